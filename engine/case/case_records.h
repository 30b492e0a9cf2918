#pragma once

#include "exhibit.h"

#include <QByteArray>
#include <QDateTime>
#include <QJsonObject>

namespace ductus {

struct CaseDetails {
    QString title;
    QString laboratory;
    QString caseNumber;
    QString examiner;
    QString requester;
    QString scope;
    /// The evidence was made up to show the program, and nothing may be concluded from it.
    bool synthetic = false;

    bool operator==(const CaseDetails&) const = default;
};

/// The examiner's note on the case, an exhibit or one of its lines. A bookmark is a note that may
/// have no text.
struct Note {
    /// Zero in a note that has not been saved.
    std::int64_t id = 0;
    std::optional<ExhibitId> exhibit;
    /// Counting from 0.
    std::optional<std::uint32_t> line;
    QString text;
    bool bookmark = false;
    /// Set by the project, in UTC.
    QDateTime written;

    bool operator==(const Note&) const = default;
};

struct StoredResults {
    QByteArray json;
    /// Evidence::fingerprint() of what was analysed.
    QString fingerprint;
};

enum class AuditAction : std::uint8_t {
    Created,
    Saved,
    Imported,
    Relabelled,
    Removed,
    Excluded,
    Included,
    EncodingChanged,
    DetailsChanged,
    NoteWritten,
    NoteRemoved,
    Analysed,
    Exported,
};

struct AuditEntry {
    /// From 1, without gaps.
    std::int64_t sequence = 0;
    /// UTC, by this computer's clock.
    QDateTime time;
    /// The account that ran the program.
    QString user;
    AuditAction action = AuditAction::Created;
    /// The full record, which can name authors and paths.
    QJsonObject detail;
    /// SHA-256 over this entry, the state of the case after it, and the previous entry's hash.
    QString hash;
};

/// A fixed name for files, such as "imported".
QString auditActionName(AuditAction action);
/// One translated sentence. It gives exhibit numbers and hashes, and never an author, path or note,
/// so a pseudonymised report can print it.
QString auditSummary(const AuditEntry& entry);

struct Verification {
    /// Translated sentences; none if the project is intact.
    QStringList problems;
    std::size_t exhibitsChecked = 0;
    std::size_t entriesChecked = 0;
    QString lastHash;

    [[nodiscard]] bool intact() const { return problems.isEmpty(); }
};

} // namespace ductus
