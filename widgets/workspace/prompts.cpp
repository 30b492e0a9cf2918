#include "prompts.h"

#include "parts.h"
#include "safe_text.h"
#include "workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QSettings>
#include <QShortcut>

namespace ductus {
namespace {

class Prompt : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ductus::Prompt)

public:
    Prompt(QWidget* parent, const QString& title, const QString& acceptText, QBoxLayout* content)
        : QDialog(parent) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(460);
        content->addWidget(dialogButtons(*this, acceptText));
        content->setContentsMargins(14, 14, 14, 14);
        setLayout(content);
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, [this] { accept(); });
    }
};

} // namespace

QString notePlace(const Workspace& workspace, const Note& note) {
    if (!note.exhibit)
        return Prompt::tr("The whole case");
    const QString path = workspace.pathOf(*note.exhibit);
    return note.line ? Prompt::tr("%1, line %2").arg(path, QString::number(*note.line + 1)) : path;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

void askForNote(QWidget* parent, Workspace& workspace, const Note& note) {
    auto* text = new QPlainTextEdit(note.text);
    text->setAccessibleName(Prompt::tr("Note"));
    text->setPlaceholderText(Prompt::tr("Notes are printed in the report."));
    text->setTabChangesFocus(true);
    auto* bookmark = new QCheckBox(Prompt::tr("&Bookmark this place"));
    bookmark->setChecked(note.bookmark);
    bookmark->setEnabled(note.exhibit.has_value());
    auto* prompt = new Prompt(parent, Prompt::tr("Note"), Prompt::tr("Save note"),
                              vbox({plainLabel(notePlace(workspace, note)), text, bookmark}));
    QObject::connect(prompt, &QDialog::accepted, prompt,
                     [&workspace, written = note, text, bookmark]() mutable {
                         written.text = text->toPlainText().trimmed();
                         written.bookmark = bookmark->isChecked();
                         if (!written.text.isEmpty() || written.bookmark)
                             workspace.saveNote(written);
                         else if (written.id != 0)
                             workspace.removeNote(written);
                     });
    prompt->open();
}

void askForAuthor(QWidget* parent, const QStringList& authors, std::function<void(const QString&)> chosen) {
    auto* name = new QComboBox;
    name->setEditable(true);
    name->setInsertPolicy(QComboBox::NoInsert);
    name->setAccessibleName(Prompt::tr("Author"));
    for (const QString& author : authors)
        name->addItem(visibleText(author), author);
    name->setCurrentIndex(-1);
    auto* prompt = new Prompt(parent, Prompt::tr("Assign to an author"), Prompt::tr("Assign"),
                              vbox({plainLabel(Prompt::tr("Choose the author, or type a new name.")), name}));
    QObject::connect(prompt, &QDialog::accepted, prompt, [name, chosen = std::move(chosen)] {
        const int listed = name->findText(name->currentText());
        const QString author = listed < 0 ? name->currentText().trimmed() : name->itemData(listed).toString();
        if (!author.isEmpty())
            chosen(author);
    });
    prompt->open();
}

void askToAssign(QWidget* parent, Workspace& workspace, const std::vector<ExhibitId>& exhibits) {
    askForAuthor(parent, workspace.evidence()->authors(), [&workspace, exhibits](const QString& author) {
        workspace.relabel(exhibits, Role::Known, author);
    });
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QString& filter) {
    // Kept apart from the folder last opened, which holds evidence and must not be written to.
    QSettings settings;
    QFileDialog dialog(parent, title, settings.value("folders/save", QDir::homePath()).toString(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    // A project never replaces a file, so there is nothing to confirm.
    dialog.setOption(QFileDialog::DontConfirmOverwrite, dialog.defaultSuffix() == "ductus");
    dialog.selectFile(QString(suggestedName).replace(u'/', u'-'));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    settings.setValue("folders/save", QFileInfo(path).absolutePath());
    return path;
}

} // namespace ductus
