#include "custody_view.h"

#include "number_words.h"
#include "parts.h"
#include "project.h"
#include "safe_text.h"
#include "table.h"
#include "workspace.h"

namespace ductus {
namespace {

constexpr qsizetype mostProblemsShown = 8;

Cell entryCell(const AuditEntry& entry, int column) {
    switch (column) {
    case 0:
        return countCell(static_cast<std::size_t>(entry.sequence));
    case 1:
        return {.text = timeText(entry.time), .number = entry.sequence};
    case 2:
        return {visibleText(entry.user)};
    case 3:
        return {auditSummary(entry)};
    default:
        return {entry.hash};
    }
}

} // namespace

CustodyView::CustodyView(Workspace& workspace)
    : View(workspace, "custody"), reading_(new Job(workspace.runner(), this)),
      verifying_(new Job(workspace.runner(), this)), file_(plainLabel()), lastHash_(mutedLabel()),
      result_(new Banner),
      log_(new Table(
          tr("Audit log"),
          {{tr("Entry"), 6}, {tr("Time"), 26}, {tr("Account"), 12}, {tr("Event")}, {tr("Hash"), 16}})) {
    lastHash_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    result_->setObjectName("verification");
    QBoxLayout* top =
        hbox({boxed(vbox({file_, lastHash_}, 2)), pushButton(tr("Verify now"), [this] { verify(); })});
    top->setStretch(0, 1);
    setContent(
        vbox({new Card(top), result_, log_,
              mutedLabel(
                  tr("Each entry's hash covers all before it. Someone with the file could still rebuild the "
                     "whole chain, so keep the last hash elsewhere too; every report prints it."))}));
    connect(&workspace, &Workspace::recordChanged, this, [this] { invalidate(); });
    connect(&workspace, &Workspace::caseReplaced, this, [this] {
        verifying_->abandon();
        result_->hide();
    });
    for (Job* job : {reading_, verifying_})
        connect(job, &Job::failed, this,
                [this](const QString& message) { result_->say(Tone::Different, message); });
}

void CustodyView::refresh() {
    const std::shared_ptr<Project>& project = workspace().project();
    if (!project)
        return;
    showContent();
    file_->setText(project->isSaved() ? tr("Project file: %1").arg(visibleText(project->file()))
                                      : tr("This case is not saved, so its log ends when it is closed."));
    reading_->start([project](Progress&) { return project->auditLog(); },
                    [this](std::vector<AuditEntry> entries) { showLog(std::move(entries)); });
}

void CustodyView::showLog(std::vector<AuditEntry> entries) {
    lastHash_->setText(tr("Last hash: %1").arg(entries.back().hash));
    std::ranges::reverse(entries);
    const std::size_t count = entries.size();
    log_->setRecords(count, [entries = std::move(entries)](std::size_t record, int column) {
        return entryCell(entries[record], column);
    });
}

void CustodyView::verify() {
    result_->hide();
    verifying_->start(
        [project = workspace().project()](Progress& progress) { return project->verify(progress); },
        [this](const Verification& verification) { showVerification(verification); });
}

void CustodyView::showVerification(const Verification& verification) {
    if (verification.intact())
        return result_->say(
            Tone::Same,
            tr("The case is intact. Exhibits checked: %1. Log entries checked: %2.")
                .arg(countText(verification.exhibitsChecked), countText(verification.entriesChecked)));
    QStringList lines = verification.problems.mid(0, mostProblemsShown);
    lines.prepend(tr("The case has been changed or damaged. Problems found: %1.")
                      .arg(countText(static_cast<std::size_t>(verification.problems.size()))));
    result_->say(Tone::Different, lines.join(u'\n'));
}

} // namespace ductus
