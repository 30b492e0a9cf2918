#include "project_format.h"

#include "case_text.h"
#include "digest.h"
#include "safe_text.h"

namespace ductus {
namespace {

struct TableDefinition {
    const char* name;
    const char* columns;

    [[nodiscard]] QString creation() const {
        return QStringLiteral("CREATE TABLE %1 (%2)").arg(QLatin1String(name), QLatin1String(columns));
    }
    [[nodiscard]] QStringList columnNames() const {
        QStringList names = QString::fromLatin1(columns).split(QStringLiteral(", "));
        for (QString& column : names)
            column = column.section(u' ', 0, 0);
        return names;
    }
};

// Files are checked against this text, so any change to it needs a new format version.
// The sealed tables come first, in the order of SealedTable.
constexpr auto projectTables = std::to_array<TableDefinition>({
    {"counters", "name TEXT PRIMARY KEY, last INTEGER"},
    {"details", "name TEXT PRIMARY KEY, value TEXT"},
    {"exhibits",
     "id INTEGER PRIMARY KEY, path TEXT, origin TEXT, archive_sha256 TEXT, role TEXT, author TEXT, "
     "submission TEXT, sha256 TEXT, size INTEGER, kept INTEGER, encoding TEXT, "
     "encoding_chosen INTEGER, line_ends TEXT, language TEXT, set_aside TEXT, set_aside_detail TEXT"},
    {"notes",
     "id INTEGER PRIMARY KEY, exhibit INTEGER, line INTEGER, text TEXT, bookmark INTEGER, written TEXT"},
    {"results", "fingerprint TEXT, json BLOB"},
    {"contents", "exhibit INTEGER PRIMARY KEY, bytes BLOB"},
    {"descriptors", "key BLOB PRIMARY KEY, floats BLOB, checksum INTEGER"},
    {"audit",
     "sequence INTEGER PRIMARY KEY, time TEXT, user TEXT, action TEXT, detail BLOB, seal TEXT, hash TEXT"},
});

QStringList appendOnlyTriggers() {
    const QString trigger = QStringLiteral(
        "CREATE TRIGGER audit_no_%1 BEFORE %2 ON audit BEGIN SELECT RAISE(ABORT, 'append only'); END");
    return {trigger.arg(u"update", u"UPDATE"), trigger.arg(u"delete", u"DELETE")};
}

} // namespace

void Seal::update(Database& database, SealedTable table, const Progress& progress) {
    const auto index = static_cast<std::size_t>(table);
    const TableDefinition& definition = projectTables.at(index);
    // The stored bytes are hashed, so that no conversion of text can unseal a project.
    QStringList columns = definition.columnNames();
    const QString order = columns.front();
    QStringList types;
    for (QString& column : columns) {
        types.append(QStringLiteral("typeof(%1)").arg(column));
        column = QStringLiteral("CAST(%1 AS BLOB)").arg(column);
    }
    columns.append(QStringLiteral("CAST(%1 AS BLOB)").arg(types.join(QStringLiteral("||"))));
    Statement rows(database, QStringLiteral("SELECT %1 FROM %2 ORDER BY %3")
                                 .arg(columns.join(u','), QLatin1String(definition.name), order));
    Digest digest;
    for (rows.run(); rows.next();) {
        progress.throwIfCancelled();
        for (int column = 0; column < columns.size(); ++column)
            digest.add(rows.bytes(column));
    }
    digests_.at(index) = digest.hex();
}

QString Seal::hash() const {
    Digest digest;
    for (const QString& table : digests_)
        digest.add(table.toLatin1());
    return digest.hex();
}

void createSchema(Database& database) {
    database.run(QStringLiteral("PRAGMA application_id = %1").arg(projectApplicationId));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(projectFormatVersion));
    for (const TableDefinition& table : projectTables) {
        database.run(QStringLiteral("DROP TABLE IF EXISTS ") + QLatin1String(table.name));
        database.run(table.creation());
    }
    for (const QString& trigger : appendOnlyTriggers())
        database.run(trigger);
}

bool checkSchema(Database& database) {
    if (database.value(QStringLiteral("PRAGMA application_id")).toInt() != projectApplicationId)
        database.refuseForeign();
    const int version = database.value(QStringLiteral("PRAGMA user_version")).toInt();
    if (version > projectFormatVersion)
        refuse(CaseText::tr("%1 was made by a newer Ductus (format %2; this one reads format %3). It has not "
                            "been changed.")
                   .arg(visibleText(database.file()), countText(version), countText(projectFormatVersion)));

    QStringList tables;
    for (const TableDefinition& table : projectTables)
        tables.append(table.creation());
    QStringList triggers = appendOnlyTriggers();
    bool strange = version != projectFormatVersion;
    Statement objects(database, QStringLiteral("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"));
    for (objects.run(); objects.next();)
        if (!tables.removeOne(objects.text(0)) && !triggers.removeOne(objects.text(0)))
            strange = true;
    if (strange || !tables.isEmpty())
        database.refuseDamaged(CaseText::tr("Its tables are not those of a project."));
    return triggers.isEmpty();
}

void copyTables(Database& from, Database& to, Progress& progress) {
    std::size_t total = 0;
    for (const TableDefinition& table : projectTables)
        total +=
            from.value(QStringLiteral("SELECT count(*) FROM ") + QLatin1String(table.name)).toULongLong();
    progress.begin(Stage::Writing, total);
    for (const TableDefinition& table : projectTables) {
        const QLatin1String name(table.name);
        // Text travels as bytes, for the sake of the seal.
        QStringList columns = table.columnNames();
        QStringList places(columns.size(), QStringLiteral("?"));
        for (qsizetype column = 0; column < columns.size(); ++column)
            if (QLatin1String(table.columns).contains(columns[column] + QStringLiteral(" TEXT"))) {
                columns[column] = QStringLiteral("CAST(%1 AS BLOB)").arg(columns[column]);
                places[column] = QStringLiteral("CAST(? AS TEXT)");
            }
        Statement rows(from, QStringLiteral("SELECT %1 FROM %2").arg(columns.join(u','), name));
        Statement insert(to, QStringLiteral("INSERT INTO %1 VALUES (%2)").arg(name, places.join(u',')));
        for (rows.run(); rows.next(); progress.advance()) {
            QVariantList values;
            for (int column = 0; column < columns.size(); ++column)
                values.append(rows.value(column).isNull() ? QVariant() : rows.value(column));
            insert.run(values);
        }
    }
}

std::int64_t lastNumber(Database& database, const QString& counter) {
    constexpr std::int64_t mostNumbers = std::int64_t{1} << 50U;
    const std::int64_t last =
        database.value(QStringLiteral("SELECT last FROM counters WHERE name = ?"), {counter}).toLongLong();
    return qBound<std::int64_t>(0, last, mostNumbers);
}

std::int64_t takeNumbers(Database& database, const QString& counter, std::int64_t count) {
    const std::int64_t last = lastNumber(database, counter);
    database.run(QStringLiteral("REPLACE INTO counters VALUES (?, ?)"), {counter, sqlNumber(last + count)});
    return last + 1;
}

} // namespace ductus
