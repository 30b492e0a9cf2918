#pragma once

#include "project.h"
#include "project_format.h"

#include <functional>
#include <mutex>

namespace ductus {

/// The case as the last transaction left it.
struct CaseSnapshot {
    EvidencePtr evidence = std::make_shared<const Evidence>();
    CaseDetails details;
    std::vector<Note> notes;
    Seal seal;
    QString file;
    bool readOnly = false;
};

struct Project::State {
    /// Edits the tables and the draft alike. Returns the audit entry's detail, or nothing if nothing changed.
    using Edit = std::function<std::optional<QJsonObject>(CaseSnapshot& draft)>;

    /// Runs `edit`, which writes to `table` if any, as one transaction with its audit entry.
    void change(AuditAction action, std::optional<SealedTable> table, const Edit& edit,
                const Progress& progress = Progress());
    /// Inside a transaction: reads the file again if another instance has written to it.
    void takeInOutsideChanges(Progress& progress);

    /// Runs `read` in its turn, on one consistent view of the file.
    template <typename Read>
    auto reading(const Read& read) {
        const std::scoped_lock lock(turn);
        const Transaction transaction(*database, Transaction::Mode::Read);
        // Another program may have put a view that never ends in a table's place.
        checkSchema(*database);
        return read(*database);
    }

    [[nodiscard]] std::shared_ptr<const CaseSnapshot> snapshot() const;
    void publish(CaseSnapshot next);

    /// Held for the whole of any use of `database`.
    std::mutex turn;
    std::unique_ptr<Database> database;
    std::optional<std::int64_t> dataVersion;
    QStringList warnings;

private:
    mutable std::mutex snapshotGuard_;
    std::shared_ptr<const CaseSnapshot> snapshot_ = std::make_shared<const CaseSnapshot>();
};

/// Reads the whole case inside a transaction, and notes what is wrong with it.
CaseSnapshot loadCase(Database& database, Verification& verification, Progress& progress);

} // namespace ductus
