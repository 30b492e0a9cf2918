#pragma once

#include "case_records.h"
#include "evidence.h"
#include "job_runner.h"
#include "results.h"
#include "selection.h"

#include <QUndoStack>

namespace ductus {

struct ImportPlan;

/// The open case as the views see it. Every change goes to the project on a worker, in order.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    JobRunner& runner() { return runner_; }
    Results& results() { return results_; }
    Selection& selection() { return selection_; }
    Requests& requests() { return requests_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// Null without a case.
    [[nodiscard]] const std::shared_ptr<Project>& project() const { return project_; }
    /// Never null.
    [[nodiscard]] const EvidencePtr& evidence() const { return evidence_; }
    /// Safe to show.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString pathOf(ExhibitId exhibit) const;
    /// What the last import added to a case that had exhibits already.
    [[nodiscard]] const std::vector<ExhibitId>& lastAdded() const { return lastAdded_; }
    /// Whether closing the case would lose the analyst's work.
    [[nodiscard]] bool holdsUnsavedWork() const;

    void open(const QString& projectFile);
    void create(const QString& projectFile, const CaseDetails& details);
    /// Opens the plan as a case in memory, and analyses it.
    void start(const CaseDetails& details, ImportPlan plan);
    void close();
    void saveAs(const QString& projectFile, std::function<void()> saved = {});
    /// Adds to the open case, and analyses it.
    void import(ImportPlan plan);

    // These can be undone.
    void relabel(const std::vector<ExhibitId>& exhibits, Role role, const QString& author = {});
    void setExcluded(std::vector<ExhibitId> exhibits, bool excluded);
    void setEncoding(ExhibitId exhibit, const QString& encoding);
    void setDetails(const CaseDetails& details);
    void saveNote(const Note& note);
    void removeNote(const Note& note);

    void remove(const std::vector<ExhibitId>& exhibits);
    void logExport(const QString& path, const QString& sha256);
    /// Writes the bytes, made on a worker, to a file, and logs the export.
    void exportFile(const QString& path, std::function<QByteArray()> bytes);
    /// Tells the views of a change that was made to the project directly.
    void noticeChange();

signals:
    /// Another case, or none, is open.
    void caseReplaced();
    void evidenceChanged();
    /// Anything in the project has changed: labels, notes, details, its file or its log.
    void recordChanged();
    void announced(const QString& message);
    void failed(const QString& message);

private:
    using Change = std::function<void(Project&)>;

    void load(std::function<std::shared_ptr<Project>(Progress&)> make);
    void adopt(std::shared_ptr<Project> project, const EarlierFindings& earlier);
    void submit(std::function<void(Project&, Progress&)> work, std::function<void()> done = {});
    void edit(const QString& name, Change forward, Change back);

    JobRunner runner_;
    Results results_{runner_};
    Selection selection_;
    Requests requests_;
    QUndoStack undoStack_;
    Job* loading_;
    std::shared_ptr<Project> project_;
    EvidencePtr evidence_;
    std::vector<ExhibitId> lastAdded_;
    bool worked_ = false;
};

} // namespace ductus
