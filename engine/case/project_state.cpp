#include "project_state.h"

#include "audit_log.h"
#include "case_text.h"
#include "project_tables.h"

namespace ductus {

CaseSnapshot loadCase(Database& database, Verification& verification, Progress& progress) {
    const bool appendOnly = checkSchema(database);
    CaseSnapshot loaded{.evidence =
                            std::make_shared<const Evidence>(readExhibits(database, verification, progress)),
                        .details = readDetails(database),
                        .notes = readNotes(database),
                        .file = database.file(),
                        .readOnly = database.readOnly()};
    for (const SealedTable table : sealedTables)
        loaded.seal.update(database, table, progress);
    checkAuditLog(database, loaded.seal, verification);
    if (!appendOnly)
        verification.problems.append(CaseText::tr("The audit log's protection against changes was removed."));
    return loaded;
}

void Project::State::takeInOutsideChanges(Progress& progress) {
    const std::int64_t version = database->value(QStringLiteral("PRAGMA data_version")).toLongLong();
    if (version == dataVersion)
        return;
    Verification verification;
    CaseSnapshot loaded = loadCase(*database, verification, progress);
    // Going on would have the next audit entry vouch for the damage.
    if (!verification.intact())
        database->refuseDamaged(verification.problems.front());
    publish(std::move(loaded));
    dataVersion = version;
}

void Project::State::change(AuditAction action, std::optional<SealedTable> table, const Edit& edit,
                            const Progress& progress) {
    const std::scoped_lock lock(turn);
    Transaction transaction(*database, Transaction::Mode::Write);
    Progress unwatched;
    takeInOutsideChanges(unwatched);
    CaseSnapshot draft = *snapshot();
    const std::optional<QJsonObject> detail = edit(draft);
    if (!detail)
        return;
    if (table)
        draft.seal.update(*database, *table, progress);
    appendAudit(*database, action, *detail, draft.seal);
    transaction.commit();
    publish(std::move(draft));
}

std::shared_ptr<const CaseSnapshot> Project::State::snapshot() const {
    const std::scoped_lock lock(snapshotGuard_);
    return snapshot_;
}

void Project::State::publish(CaseSnapshot next) {
    // The old snapshot is freed after the lock, so that no reader waits for that.
    auto swapped = std::make_shared<const CaseSnapshot>(std::move(next));
    const std::scoped_lock lock(snapshotGuard_);
    snapshot_.swap(swapped);
}

} // namespace ductus
