#pragma once

#include "case_records.h"
#include "import_plan.h"

#include <map>
#include <utility>

namespace ductus {

struct ImportOutcome {
    std::vector<ExhibitId> added;
    /// Files that the case already held with the same bytes, and the same origin or the same path and label.
    std::size_t alreadyPresent = 0;
};

/// A case: one SQLite file, or the same in memory until it is saved.
///
/// Threads: call anything from any thread. The functions under "Snapshots" never wait, so the window's
/// thread may call them. The others take turns and may wait for the disk: call those from a worker.
///
/// Each change is one transaction with its audit entry. When it returns it is on the disk; when it
/// throws, Error or Cancelled, nothing has changed. What another instance did is taken in first.
class Project {
public:
    /// Like saveAs(), never replaces a file that exists.
    static std::shared_ptr<Project> create(const QString& file, const CaseDetails& details = {});
    static std::shared_ptr<Project> inMemory(const CaseDetails& details = {});
    /// Opens a project file, or reads a case folder or archive into a project in memory. Throws Error for
    /// a damaged, altered, foreign or newer file, and for a folder whose layout is not recognised.
    static std::shared_ptr<Project> open(const QString& path, Progress& progress);
    /// By its extension or its first bytes.
    static bool isProjectFile(const QString& path);

    ~Project();
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    // Snapshots

    [[nodiscard]] EvidencePtr evidence() const;
    [[nodiscard]] CaseDetails details() const;
    [[nodiscard]] std::vector<Note> notes() const;
    /// Empty while the project is in memory.
    [[nodiscard]] QString file() const;
    [[nodiscard]] bool isSaved() const { return !file().isEmpty(); }
    /// On read-only media a project opens, and every change throws Error.
    [[nodiscard]] bool isReadOnly() const;
    /// What the analyst should know after open(): ImportPlan::warnings of a folder.
    [[nodiscard]] QStringList warnings() const;

    // Changes

    /// Writes the whole case to a new file, which is the project from then on.
    void saveAs(const QString& file, Progress& progress);
    ImportOutcome import(const ImportPlan& plan, Progress& progress);
    /// To undo, call it again with the old labels.
    void relabel(const std::vector<std::pair<ExhibitId, Label>>& labels);
    /// Sets exhibits aside, or takes back in those that have text. Unlike remove(), it can be undone.
    void setExcluded(const std::vector<ExhibitId>& exhibits, bool excluded);
    /// Erases the exhibits and their bytes. Their hashes stay in the audit log, and their notes in the case.
    void remove(const std::vector<ExhibitId>& exhibits);
    /// An empty name returns to the detected encoding.
    void setEncoding(ExhibitId exhibit, const QString& encoding);
    void setDetails(const CaseDetails& details);
    /// Adds the note if its id is zero, or else writes it under that id. Returns it as saved.
    Note saveNote(Note note);
    void removeNote(std::int64_t id);

    /// Logs a run. `settings` is what it takes to repeat it: version, model hashes, settings and seed.
    void logRun(const QJsonObject& settings);
    /// Logs a run, and keeps its results in place of the earlier ones.
    void storeResults(const StoredResults& results, const QJsonObject& settings);
    /// `sha256` is what writeExport() returned.
    void logExport(const QString& file, const QString& sha256);
    /// Adds to the descriptor cache. It is not logged, and does nothing in a read-only project.
    void storeDescriptors(const std::map<std::string, std::vector<float>>& descriptors);

    // Reading

    [[nodiscard]] std::optional<StoredResults> results() const;
    [[nodiscard]] std::map<std::string, std::vector<float>> descriptors() const;
    [[nodiscard]] QByteArray originalBytes(ExhibitId exhibit) const;
    /// Oldest first. It is never empty, and the last entry's hash is the one that a report prints.
    [[nodiscard]] std::vector<AuditEntry> auditLog() const;

    /// Checks the file's structure, every exhibit's bytes, the chain, and that labels, notes, details and
    /// results are as the log left them.
    [[nodiscard]] Verification verify(Progress& progress) const;
    /// The same for a file that may be too damaged to open. It throws Error for a foreign or newer file.
    static Verification verifyFile(const QString& file, Progress& progress);

private:
    struct State;
    explicit Project(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

} // namespace ductus
