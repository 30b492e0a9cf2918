#include "project_tables.h"

#include "case_text.h"
#include "hashing.h"

#include <QtEndian>

namespace ductus {
namespace {

constexpr auto detailFields =
    std::to_array<std::pair<const char*, QString CaseDetails::*>>({{"title", &CaseDetails::title},
                                                                   {"laboratory", &CaseDetails::laboratory},
                                                                   {"case_number", &CaseDetails::caseNumber},
                                                                   {"examiner", &CaseDetails::examiner},
                                                                   {"requester", &CaseDetails::requester},
                                                                   {"scope", &CaseDetails::scope}});

std::int64_t descriptorChecksum(const QByteArray& key, const QByteArray& floats) {
    return static_cast<std::int64_t>(stableHash(viewOf(floats), stableHash(viewOf(key))));
}

} // namespace

QJsonObject detailsAsJson(const CaseDetails& details) {
    QJsonObject json{{QStringLiteral("synthetic"), details.synthetic}};
    for (const auto& [name, field] : detailFields)
        json.insert(QLatin1String(name), details.*field);
    return json;
}

void writeDetails(Database& database, const CaseDetails& details) {
    Statement write(database, QStringLiteral("REPLACE INTO details VALUES (?, ?)"));
    for (const auto& [name, field] : detailFields)
        write.run({QLatin1String(name), details.*field});
    write.run({QStringLiteral("synthetic"), details.synthetic});
}

CaseDetails readDetails(Database& database) {
    const auto read = [&database](const char* name) {
        return database.value(QStringLiteral("SELECT value FROM details WHERE name = ?"),
                              {QLatin1String(name)});
    };
    CaseDetails details{.synthetic = read("synthetic").toBool()};
    for (const auto& [name, field] : detailFields)
        details.*field = read(name).toString();
    return details;
}

void writeNote(Database& database, const Note& note) {
    database.run(QStringLiteral("REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)"),
                 {sqlNumber(note.id), note.exhibit ? sqlNumber(*note.exhibit) : QVariant(),
                  note.line ? sqlNumber(*note.line) : QVariant(), note.text, note.bookmark,
                  note.written.toString(Qt::ISODateWithMs)});
}

std::vector<Note> readNotes(Database& database) {
    std::vector<Note> notes;
    Statement rows(database, QStringLiteral("SELECT * FROM notes ORDER BY id"));
    for (rows.run(); rows.next();) {
        Note note{.id = rows.number(0),
                  .text = rows.text(3),
                  .bookmark = rows.number(4) != 0,
                  .written = QDateTime::fromString(rows.text(5), Qt::ISODateWithMs)};
        if (!rows.value(1).isNull())
            note.exhibit = rows.number(1);
        if (!rows.value(2).isNull())
            note.line = rows.value(2).toUInt();
        notes.push_back(std::move(note));
    }
    return notes;
}

void writeDescriptors(Database& database, const DescriptorRows& descriptors) {
    Statement write(database, QStringLiteral("REPLACE INTO descriptors VALUES (?, ?, ?)"));
    for (const auto& [name, values] : descriptors) {
        const QByteArray key = QByteArray::fromStdString(name);
        QByteArray floats(static_cast<qsizetype>(values.size() * sizeof(float)), Qt::Uninitialized);
        if (!values.empty())
            qToLittleEndian<float>(values.data(), std::ssize(values), floats.data());
        write.run({key, floats, sqlNumber(descriptorChecksum(key, floats))});
    }
}

DescriptorRows readDescriptors(Database& database, std::int64_t& damaged) {
    DescriptorRows descriptors;
    Statement rows(database, QStringLiteral("SELECT * FROM descriptors"));
    for (rows.run(); rows.next();) {
        const QByteArray key = rows.bytes(0);
        const QByteArray floats = rows.bytes(1);
        if (descriptorChecksum(key, floats) != rows.number(2)) {
            ++damaged;
            continue;
        }
        std::vector<float> values(static_cast<std::size_t>(floats.size()) / sizeof(float));
        if (!values.empty())
            qFromLittleEndian<float>(floats.constData(), std::ssize(values), values.data());
        descriptors.emplace(key.toStdString(), std::move(values));
    }
    return descriptors;
}

} // namespace ductus
