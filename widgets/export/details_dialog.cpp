#include "details_dialog.h"

#include "prompts.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace ductus {
namespace {

class DetailsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ductus::DetailsDialog)

public:
    DetailsDialog(QWidget* parent, CaseDetails initial) : QDialog(parent), details_(std::move(initial)) {
        setWindowTitle(tr("Case details"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(520);
        auto* form = new QFormLayout(this);
        const auto field = [&](const QString& name, QString& value) {
            auto* edit = new QLineEdit(value);
            connect(edit, &QLineEdit::textChanged, this,
                    [&value](const QString& text) { value = text.trimmed(); });
            form->addRow(name, edit);
        };
        field(tr("&Title:"), details_.title);
        field(tr("Case &number:"), details_.caseNumber);
        field(tr("&Laboratory:"), details_.laboratory);
        field(tr("&Examiner:"), details_.examiner);
        field(tr("&Requested by:"), details_.requester);
        auto* scope = new QPlainTextEdit(details_.scope);
        scope->setTabChangesFocus(true);
        scope->setPlaceholderText(tr("What you were asked to examine"));
        connect(scope, &QPlainTextEdit::textChanged, this,
                [this, scope] { details_.scope = scope->toPlainText().trimmed(); });
        form->addRow(tr("&Scope:"), scope);
        form->addRow(dialogButtons(*this, tr("Save details")));
    }

    [[nodiscard]] const CaseDetails& details() const { return details_; }

private:
    CaseDetails details_;
};

} // namespace

CaseDetails usualDetails(const QString& title) {
    const QSettings settings;
    return {.title = title,
            .laboratory = settings.value("details/laboratory").toString(),
            .examiner = settings.value("details/examiner").toString()};
}

void askForDetails(QWidget* parent, const CaseDetails& details,
                   std::function<void(const CaseDetails&)> chosen) {
    auto* dialog = new DetailsDialog(parent, details);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, details, chosen = std::move(chosen)] {
        const CaseDetails& entered = dialog->details();
        QSettings settings;
        // A colleague's name in a case that was only opened must not become one's own.
        if (entered.laboratory != details.laboratory)
            settings.setValue("details/laboratory", entered.laboratory);
        if (entered.examiner != details.examiner)
            settings.setValue("details/examiner", entered.examiner);
        chosen(entered);
    });
    dialog->open();
}

} // namespace ductus
