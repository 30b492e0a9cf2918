#include "project.h"

#include "audit_log.h"
#include "case_text.h"
#include "folder_walk.h"
#include "project_state.h"
#include "project_tables.h"

#include <algorithm>

namespace ductus {
namespace {

QJsonObject noteAsJson(const Note& note) {
    QJsonObject json{{QStringLiteral("note"), static_cast<qint64>(note.id)},
                     {QStringLiteral("text"), note.text},
                     {QStringLiteral("bookmark"), note.bookmark}};
    if (note.exhibit)
        json.insert(u"exhibit", static_cast<qint64>(*note.exhibit));
    if (note.line)
        json.insert(u"line", static_cast<qint64>(*note.line));
    return json;
}

QJsonObject runAsJson(const QString& fingerprint, const QJsonObject& settings) {
    return {{QStringLiteral("fingerprint"), fingerprint}, {QStringLiteral("settings"), settings}};
}

} // namespace

Project::Project(std::unique_ptr<State> state) : state_(std::move(state)) {}
Project::~Project() = default;

EvidencePtr Project::evidence() const {
    return state_->snapshot()->evidence;
}

CaseDetails Project::details() const {
    return state_->snapshot()->details;
}

std::vector<Note> Project::notes() const {
    return state_->snapshot()->notes;
}

QString Project::file() const {
    return state_->snapshot()->file;
}

bool Project::isReadOnly() const {
    return state_->snapshot()->readOnly;
}

QStringList Project::warnings() const {
    return state_->warnings;
}

void Project::setDetails(const CaseDetails& details) {
    state_->change(AuditAction::DetailsChanged, SealedTable::Details,
                   [&](CaseSnapshot& draft) -> std::optional<QJsonObject> {
                       if (std::exchange(draft.details, details) == details)
                           return std::nullopt;
                       writeDetails(*state_->database, details);
                       return QJsonObject{{QStringLiteral("details"), detailsAsJson(details)}};
                   });
}

Note Project::saveNote(Note note) {
    state_->change(AuditAction::NoteWritten, SealedTable::Notes, [&](CaseSnapshot& draft) {
        Database& database = *state_->database;
        const QString counter = QStringLiteral("note");
        if (note.id <= 0 || note.id > lastNumber(database, counter))
            note.id = takeNumbers(database, counter);
        note.written = QDateTime::currentDateTimeUtc();
        writeNote(database, note);
        draft.notes = readNotes(database);
        return noteAsJson(note);
    });
    return note;
}

void Project::removeNote(std::int64_t id) {
    state_->change(
        AuditAction::NoteRemoved, SealedTable::Notes, [&](CaseSnapshot& draft) -> std::optional<QJsonObject> {
            if (std::erase_if(draft.notes, [id](const Note& note) { return note.id == id; }) == 0)
                return std::nullopt;
            state_->database->run(QStringLiteral("DELETE FROM notes WHERE id = ?"), {sqlNumber(id)});
            return QJsonObject{{QStringLiteral("note"), static_cast<qint64>(id)}};
        });
}

void Project::logRun(const QJsonObject& settings) {
    // Taken before the turn, in which another instance's changes may come in that the run never saw.
    const QString fingerprint = evidence()->fingerprint();
    state_->change(AuditAction::Analysed, std::nullopt,
                   [&](CaseSnapshot& /*draft*/) { return runAsJson(fingerprint, settings); });
}

void Project::storeResults(const StoredResults& results, const QJsonObject& settings) {
    state_->change(AuditAction::Analysed, SealedTable::Results, [&](CaseSnapshot& /*draft*/) {
        state_->database->run(QStringLiteral("DELETE FROM results"));
        state_->database->run(QStringLiteral("INSERT INTO results VALUES (?, ?)"),
                              {results.fingerprint, results.json});
        return runAsJson(results.fingerprint, settings);
    });
}

void Project::logExport(const QString& file, const QString& sha256) {
    state_->change(AuditAction::Exported, std::nullopt, [&](CaseSnapshot& /*draft*/) {
        return QJsonObject{{QStringLiteral("file"), absoluteSource(file)},
                           {QStringLiteral("sha256"), sha256}};
    });
}

void Project::storeDescriptors(const DescriptorRows& descriptors) {
    const std::scoped_lock lock(state_->turn);
    if (descriptors.empty() || state_->database->readOnly())
        return;
    Transaction transaction(*state_->database, Transaction::Mode::Write);
    checkSchema(*state_->database);
    writeDescriptors(*state_->database, descriptors);
    transaction.commit();
}

std::optional<StoredResults> Project::results() const {
    return state_->reading([this](Database& database) -> std::optional<StoredResults> {
        Progress unwatched;
        state_->takeInOutsideChanges(unwatched);
        Statement row(database, QStringLiteral("SELECT json, fingerprint FROM results"));
        if (!row.run().next())
            return std::nullopt;
        return StoredResults{row.bytes(0), row.text(1)};
    });
}

DescriptorRows Project::descriptors() const {
    std::int64_t damaged = 0;
    return state_->reading([&damaged](Database& database) { return readDescriptors(database, damaged); });
}

QByteArray Project::originalBytes(ExhibitId exhibit) const {
    return state_->reading(
        [exhibit](Database& database) { return readContents(database, exhibit).value_or(QByteArray()); });
}

std::vector<AuditEntry> Project::auditLog() const {
    return state_->reading(readAuditLog);
}

} // namespace ductus
