#include "report_form.h"

#include "number_words.h"
#include "parts.h"
#include "safe_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

#include <set>

namespace ductus {
namespace {

// Nobody ticks their way through more, and the report lists the rest in its tables.
constexpr std::size_t mostItemsOffered = 500;

} // namespace

ReportForm::ReportForm()
    : subject_(new QComboBox), list_(new QListWidget),
      pseudonymise_(new QCheckBox(tr("Replace names by &pseudonyms"))), paper_(new QComboBox),
      replaces_(new QComboBox), reason_(new QLineEdit) {
    subject_->setAccessibleName(tr("Subject of the report"));
    list_->setAccessibleName(tr("Findings to set out in full"));
    list_->setWordWrap(true);
    list_->setSpacing(3);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    paper_->setAccessibleName(tr("Paper"));
    paper_->addItems({tr("A4"), tr("Letter")});
    paper_->setCurrentIndex(localPaper() == Paper::A4 ? 0 : 1);
    replaces_->setAccessibleName(tr("Earlier report"));
    reason_->setPlaceholderText(tr("Why the report is amended"));
    reason_->setAccessibleName(reason_->placeholderText());
    for (QComboBox* box : {subject_, replaces_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout* above =
        hbox({plainLabel(list_->accessibleName()), pushButton(tr("All"), [this] { tickAll(true); }),
              pushButton(tr("None"), [this] { tickAll(false); })},
             4);
    above->setStretch(0, 1);
    setLayout(vbox(
        {subject_, boxed(above), list_, boxed(hbox({pseudonymise_, nullptr, paper_})), replaces_, reason_}));
    subject_->hide();
    setEarlierReports({});

    connect(subject_, &QComboBox::activated, this, [this] { listItems(); });
    connect(replaces_, &QComboBox::currentIndexChanged, this,
            [this](int index) { reason_->setVisible(index > 0); });
    for (QComboBox* box : {subject_, paper_, replaces_})
        connect(box, &QComboBox::activated, this, &ReportForm::changed);
    connect(list_, &QListWidget::itemChanged, this, &ReportForm::changed);
    connect(pseudonymise_, &QCheckBox::toggled, this, &ReportForm::changed);
    connect(reason_, &QLineEdit::textEdited, this, &ReportForm::changed);
}

void ReportForm::setFindings(std::shared_ptr<const CaseFindings> findings, const QString& author,
                             std::optional<ReportItem> only) {
    findings_ = std::move(findings);
    std::set<QString> authors;
    for (const FileFinding& file : findings_->files)
        if (!file.author.isEmpty())
            authors.insert(file.author);
    if (!author.isEmpty())
        authors.insert(author);
    subject_->clear();
    subject_->addItem(tr("On the whole case"));
    for (const QString& name : authors)
        subject_->addItem(tr("On %1 alone, naming nobody else").arg(visibleText(name)), name);
    subject_->setCurrentIndex(author.isEmpty() ? 0 : subject_->findData(author));
    subject_->setVisible(!authors.empty());
    listItems(only);
}

void ReportForm::setEarlierReports(std::vector<AuditEntry> reports) {
    earlier_ = std::move(reports);
    std::ranges::reverse(earlier_);
    replaces_->clear();
    replaces_->addItem(tr("A new report"));
    for (const AuditEntry& report : earlier_)
        replaces_->addItem(tr("Amends the report of %1").arg(timeText(report.time)));
    replaces_->setVisible(!earlier_.empty());
    reason_->hide();
}

void ReportForm::listItems(std::optional<ReportItem> only) {
    items_ = reportItems(*findings_, subject_->currentData().toString());
    if (only) {
        std::erase(items_, *only);
        items_.insert(items_.begin(), *only);
    }
    items_.resize(std::min(items_.size(), mostItemsOffered));
    const QSignalBlocker quiet(list_);
    list_->clear();
    list_->addItems(reportItemTitles(*findings_, items_));
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setCheckState(std::cmp_less(row, only ? 1 : usualReportItems) ? Qt::Checked
                                                                                        : Qt::Unchecked);
}

void ReportForm::tickAll(bool ticked) {
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
}

ReportOptions ReportForm::options() const {
    std::vector<ReportItem> ticked;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            ticked.push_back(items_[static_cast<std::size_t>(row)]);
    ReportOptions options{.paper = paper_->currentIndex() == 0 ? Paper::A4 : Paper::Letter,
                          .items = ticked,
                          .onlyAuthor = subject_->currentData().toString(),
                          .pseudonymise = pseudonymise_->isChecked()};
    if (const int earlier = replaces_->currentIndex() - 1; earlier >= 0)
        options.amendment = Amendment{earlier_[static_cast<std::size_t>(earlier)], reason_->text().trimmed()};
    return options;
}

} // namespace ductus
