#include "audit_log.h"

#include "case_text.h"
#include "digest.h"

#include <QJsonArray>
#include <QJsonDocument>

#ifdef Q_OS_UNIX
#include <pwd.h>
#include <unistd.h>
#endif

namespace ductus {
namespace {

constexpr FixedNames<AuditAction, 13> auditActionNames{
    {"created", "saved", "imported", "relabelled", "removed", "excluded", "included", "encoding-changed",
     "details-changed", "note-written", "note-removed", "analysed", "exported"}};

/// Sequence, time, user, action, detail and seal, as they are stored.
using AuditFields = std::array<QByteArray, 6>;

QString chainHash(const QString& previous, const AuditFields& fields) {
    Digest digest;
    digest.add(previous.toLatin1());
    for (const QByteArray& field : fields)
        digest.add(field);
    return digest.hex();
}

QByteArray accountName() {
#ifdef Q_OS_UNIX
    static const QByteArray name = [] {
        const passwd* account = getpwuid(geteuid());
        return account != nullptr ? QByteArray(account->pw_name) : QByteArray::number(geteuid());
    }();
    return name;
#else
    return qEnvironmentVariable("USERNAME").toUtf8();
#endif
}

QString numbersOfExhibits(const QJsonArray& exhibits) {
    constexpr qsizetype mostShown = 12;
    QStringList numbers;
    for (qsizetype index = 0; index < qMin(exhibits.size(), mostShown); ++index)
        numbers.append(QString::number(exhibits[index][u"exhibit"].toInteger()));
    const QString list = numbers.join(QStringLiteral(", "));
    return exhibits.size() > mostShown
               ? CaseText::tr("%1 and %2 more").arg(list, countText(exhibits.size() - mostShown))
               : list;
}

} // namespace

QString auditActionName(AuditAction action) {
    return auditActionNames.of(action);
}

QString auditSummary(const AuditEntry& entry) {
    const QString exhibits = numbersOfExhibits(entry.detail[u"exhibits"].toArray());
    const auto number = [&entry](QStringView key) { return QString::number(entry.detail[key].toInteger()); };
    switch (entry.action) {
    case AuditAction::Created:
        return CaseText::tr("The case was created.");
    case AuditAction::Saved:
        return CaseText::tr("The case was saved as a project file.");
    case AuditAction::Imported:
        return number(u"first") == number(u"last")
                   ? CaseText::tr("Exhibit %1 was imported.").arg(number(u"first"))
                   : CaseText::tr("Exhibits %1 to %2 were imported.").arg(number(u"first"), number(u"last"));
    case AuditAction::Relabelled:
        return CaseText::tr("Exhibits relabelled: %1.").arg(exhibits);
    case AuditAction::Removed:
        return CaseText::tr("Exhibits removed: %1.").arg(exhibits);
    case AuditAction::Excluded:
        return CaseText::tr("Exhibits excluded from analysis: %1.").arg(exhibits);
    case AuditAction::Included:
        return CaseText::tr("Exhibits taken into analysis: %1.").arg(exhibits);
    case AuditAction::EncodingChanged:
        return CaseText::tr("Exhibit %1 is now read as %2.").arg(exhibits, entry.detail[u"to"].toString());
    case AuditAction::DetailsChanged:
        return CaseText::tr("The case details were changed.");
    case AuditAction::NoteWritten:
        return CaseText::tr("Note %1 was written.").arg(number(u"note"));
    case AuditAction::NoteRemoved:
        return CaseText::tr("Note %1 was removed.").arg(number(u"note"));
    case AuditAction::Analysed:
        return CaseText::tr("Findings were made on the evidence with the fingerprint %1.")
            .arg(entry.detail[u"fingerprint"].toString());
    case AuditAction::Exported:
        return CaseText::tr("A file with the SHA-256 %1 was exported.")
            .arg(entry.detail[u"sha256"].toString());
    }
    return {};
}

void appendAudit(Database& database, AuditAction action, const QJsonObject& detail, Seal& seal) {
    const std::int64_t sequence = takeNumbers(database, QStringLiteral("entry"));
    seal.update(database, SealedTable::Counters, Progress());
    const QString previous =
        database.value(QStringLiteral("SELECT hash FROM audit ORDER BY sequence DESC LIMIT 1")).toString();
    const AuditFields fields{QByteArray::number(static_cast<qlonglong>(sequence)),
                             QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toLatin1(),
                             accountName(),
                             auditActionName(action).toLatin1(),
                             QJsonDocument(detail).toJson(QJsonDocument::Compact),
                             seal.hash().toLatin1()};
    database.run(
        QStringLiteral("INSERT INTO audit VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), CAST(? AS TEXT), "
                       "?, CAST(? AS TEXT), ?)"),
        {sqlNumber(sequence), fields[1], fields[2], fields[3], fields[4], fields[5],
         chainHash(previous, fields)});
}

std::vector<AuditEntry> readAuditLog(Database& database) {
    std::vector<AuditEntry> entries;
    Statement rows(database,
                   QStringLiteral("SELECT sequence, time, user, action, detail, hash FROM audit ORDER BY 1"));
    for (rows.run(); rows.next();) {
        const std::optional<AuditAction> action = auditActionNames.find(rows.text(3));
        if (!action)
            database.refuseDamaged(
                CaseText::tr("Entry %1 of the audit log has been changed.").arg(rows.number(0)));
        entries.push_back({rows.number(0), QDateTime::fromString(rows.text(1), Qt::ISODateWithMs),
                           rows.text(2), *action, QJsonDocument::fromJson(rows.bytes(4)).object(),
                           rows.text(5)});
    }
    if (entries.empty())
        database.refuseDamaged(CaseText::tr("The end of the audit log is missing."));
    return entries;
}

void checkAuditLog(Database& database, const Seal& seal, Verification& verification) {
    Statement rows(database,
                   QStringLiteral("SELECT sequence, time, CAST(user AS BLOB), action, detail, seal, hash "
                                  "FROM audit ORDER BY 1"));
    std::int64_t sequence = 0;
    QString lastSeal;
    for (rows.run(); rows.next(); ++verification.entriesChecked) {
        AuditFields fields;
        for (std::size_t column = 0; column < fields.size(); ++column)
            fields.at(column) = rows.bytes(static_cast<int>(column));
        if (rows.number(0) <= sequence || rows.number(0) - 1 != sequence)
            verification.problems.append(
                CaseText::tr("The audit log has a gap before entry %1.").arg(rows.number(0)));
        else if (chainHash(verification.lastHash, fields) != rows.text(6))
            verification.problems.append(
                CaseText::tr("Entry %1 of the audit log has been changed.").arg(rows.number(0)));
        sequence = rows.number(0);
        lastSeal = rows.text(5);
        verification.lastHash = rows.text(6);
    }
    if (sequence == 0 || sequence < lastNumber(database, QStringLiteral("entry")))
        verification.problems.append(CaseText::tr("The end of the audit log is missing."));
    else if (lastSeal != seal.hash())
        verification.problems.append(CaseText::tr("The exhibits' records, the labels, notes, case details or "
                                                  "results are not as the audit log left them."));
}

} // namespace ductus
