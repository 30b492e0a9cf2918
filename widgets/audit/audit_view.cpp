#include "audit_view.h"

#include "finding_words.h"
#include "number_words.h"
#include "safe_text.h"
#include "table.h"
#include "verdict_card.h"
#include "workspace.h"

#include <QLineEdit>
#include <QSplitter>

namespace ductus {
namespace {

std::size_t flaggedFiles(const AuthorAudit& author) {
    return static_cast<std::size_t>(std::ranges::count(author.files, true, &AuditedFile::flagged));
}

Cell flaggedCell(const QString& text, bool flagged) {
    return flagged ? Cell{text, Tone::Different, themedIcon("warning", Tone::Different)} : Cell{text};
}

Cell authorCell(const AuthorAudit& author, int column) {
    switch (column) {
    case 0:
        return flaggedCell(visibleText(author.author), flaggedFiles(author) > 0);
    case 1:
        return countCell(author.files.size());
    case 2:
        return countCell(flaggedFiles(author));
    default:
        return author.files.empty() ? Cell{} : weightCell(author.files.front().ownAuthor);
    }
}

Cell auditedCell(const CaseFindings& findings, const AuditedFile& file, int column) {
    switch (column) {
    case 0:
        return flaggedCell(pathIn(findings, file.file), file.flagged);
    case 1:
        return weightCell(file.ownAuthor);
    case 2:
        return {file.bestOther ? visibleText(file.bestOther->author) : QString()};
    default:
        return file.bestOther ? weightCell(file.bestOther->weight) : Cell{};
    }
}

} // namespace

AuditView::AuditView(Workspace& workspace)
    : FindingsView(workspace, "audit", Part::Audit),
      authors_(new Table(tr("Authors"),
                         {{tr("Author")}, {tr("Files"), 6}, {tr("Flagged"), 6}, {tr("Worst fit"), 11}})),
      files_(new Table(tr("Files of the author"),
                       {{tr("File")}, {tr("Own author"), 12}, {tr("Closest other"), 16}, {tr("Ratio"), 11}})),
      verdict_(new VerdictCard),
      other_(pushButton(tr("Compare with the other"), [this] { compareWith(false); })),
      summary_(mutedLabel()) {
    QWidget* actions = boxed(hbox({pushButton(tr("Show the reasons"), [this] { compareWith(true); }), other_,
                                   nullptr, pushButton(tr("Report on this author…"), [this] {
                                       if (const AuthorAudit* chosen = author())
                                           emit this->workspace().requests().reportOnAuthor(chosen->author);
                                   })}));
    QBoxLayout* detail = vbox({verdict_, files_, actions});
    detail->setStretchFactor(files_, 1);
    detail_ = boxed(detail);
    QBoxLayout* page =
        vbox({splitter(Qt::Horizontal, boxed(vbox({authors_->makeFilter(tr("Filter by author")), authors_})),
                       detail_, 2, 3),
              summary_});
    page->setStretch(0, 1);
    setContent(page);

    connect(authors_, &Table::chosen, this, [this] {
        showAuthor();
        shareSelection();
    });
    connect(files_, &Table::chosen, this, [this] {
        showFile();
        shareSelection();
    });
    connect(authors_, &Table::opened, this, [this] { compareWith(true); });
    connect(files_, &Table::opened, this, [this] { compareWith(true); });
}

void AuditView::present() {
    const std::optional<Audit>& audit = findings()->audit;
    if (!audit || audit->authors.empty())
        return advise(
            tr("There is nothing to audit"),
            tr("The audit checks each known file against its author's other files. It needs authors "
               "with two files or more."));
    audit_ = {findings(), &*audit};
    authors_->setRecords(audit_->authors.size(), [shown = audit_](std::size_t record, int column) {
        return authorCell(shown->authors[record], column);
    });
    const auto flagged =
        std::ranges::count_if(audit_->authors, [](const auto& one) { return flaggedFiles(one) > 0; });
    summary_->setText(tr("Authors with a flagged file: %1 of %2. %3 A flag is a reason to look closer: new "
                         "tools, a new course or a "
                         "formatter also change a style.")
                          .arg(countText(static_cast<std::size_t>(flagged)),
                               countText(audit_->authors.size()), formatAuditRule(*audit_)));
}

void AuditView::followSelection() {
    const Selection& selection = workspace().selection();
    authors_->selectWhere([&](std::size_t record) {
        return std::ranges::any_of(audit_->authors[record].files,
                                   [&](const AuditedFile& one) { return selection.contains(one.file); });
    });
    authors_->selectSomething();
    showAuthor();
    if (const AuthorAudit* chosen = author())
        files_->selectWhere(
            [&](std::size_t record) { return selection.contains(chosen->files[record].file); });
    showFile();
}

const AuthorAudit* AuditView::author() const {
    const std::optional<std::size_t> record = authors_->currentRecord();
    return record ? &audit_->authors[*record] : nullptr;
}

const AuditedFile* AuditView::file() const {
    const std::optional<std::size_t> record = files_->currentRecord();
    return record && author() ? &author()->files[*record] : nullptr;
}

void AuditView::showAuthor() {
    const AuthorAudit* chosen = author();
    files_->setRecords(chosen ? chosen->files.size() : 0,
                       [all = findings(), chosen](std::size_t record, int column) {
                           return auditedCell(*all, chosen->files[record], column);
                       });
    files_->selectSomething();
    showFile();
}

void AuditView::showFile() {
    const AuditedFile* chosen = file();
    detail_->setEnabled(author() != nullptr);
    other_->setEnabled(chosen && chosen->bestOther);
    if (chosen)
        verdict_->state(&chosen->ownAuthor, chosen->flagged ? Tone::Different : Tone::Neutral,
                        headline(*chosen, author()->author), {weightSentence(chosen->ownAuthor)});
    else
        verdict_->state(nullptr, Tone::Neutral, tr("No file is selected"), {});
}

void AuditView::shareSelection() {
    if (const AuditedFile* chosen = file())
        workspace().selection().select({chosen->file}, this, author()->author);
}

void AuditView::compareWith(bool ownAuthor) {
    const AuditedFile* chosen = file();
    if (!chosen)
        return;
    emit workspace().requests().compare(
        {.first = chosen -> file,
         .author = ownAuthor || !chosen->bestOther ? author()->author : chosen->bestOther->author});
}

} // namespace ductus
