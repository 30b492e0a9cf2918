#include "case_text.h"
#include "exhibit_text.h"
#include "export_file.h"
#include "parallel.h"
#include "project_tables.h"
#include "safe_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ductus {
namespace {

constexpr FixedNames<LineEnds, 5> storedLineEnds{{"none", "lf", "crlf", "cr", "mixed"}};
constexpr FixedNames<Language, 4> storedLanguages{{"other", "cpp", "java", "python"}};

/// What can change in an exhibit's life, then its id.
QVariantList changeableValues(const Exhibit& exhibit) {
    return {roleName(exhibit.label.role),
            exhibit.label.author,
            exhibit.label.submission,
            exhibit.encoding,
            exhibit.encodingChosen,
            storedLineEnds.of(exhibit.lineEnds),
            storedLanguages.of(exhibit.language),
            exhibit.setAside ? setAsideName(*exhibit.setAside) : QString(),
            exhibit.setAsideDetail,
            sqlNumber(exhibit.id)};
}

QString changeableColumns() {
    return QStringLiteral("role, author, submission, encoding, encoding_chosen, line_ends, language, "
                          "set_aside, set_aside_detail");
}

struct StoredExhibit {
    Exhibit exhibit;
    QByteArray origin;
    QByteArray bytes;
    bool kept = false;
    bool present = false;
    bool recordSound = false;
    QString problem;
};

StoredExhibit storedExhibit(const Statement& row) {
    const std::optional<Role> role = roleNamed(row.text(0));
    StoredExhibit stored{.exhibit = {.id = row.number(9),
                                     .path = row.text(10),
                                     .archiveSha256 = row.text(12),
                                     .label = {role.value_or(Role::Questioned), row.text(1), row.text(2)},
                                     .sha256 = row.text(13),
                                     .size = row.number(14),
                                     .encoding = row.text(3),
                                     .encodingChosen = row.number(4) != 0,
                                     .lineEnds = storedLineEnds.find(row.text(5)).value_or(LineEnds::None),
                                     .language = storedLanguages.find(row.text(6)).value_or(Language::Other),
                                     .setAside = setAsideNamed(row.text(7)),
                                     .setAsideDetail = row.text(8)},
                         .origin = row.bytes(11),
                         .bytes = row.bytes(17),
                         .kept = row.number(15) != 0,
                         .present = row.number(16) != 0};
    stored.recordSound = role && (role == Role::Known) != stored.exhibit.label.author.isEmpty() &&
                         (stored.kept || stored.exhibit.setAside);
    return stored;
}

/// Language and the rest stay as they were recorded, whatever a later version would detect.
bool restoreText(Exhibit& exhibit, const QByteArray& bytes) {
    if (exhibit.setAside && !keepsText(*exhibit.setAside))
        return true;
    Exhibit decoded{.path = exhibit.path};
    try {
        readText(decoded, bytes, exhibit.encoding);
    } catch (const Error&) {
        return false;
    }
    exhibit.text = decoded.text;
    return exhibit.text != nullptr;
}

void restore(StoredExhibit& stored) {
    Exhibit& exhibit = stored.exhibit;
    const QJsonArray origin = QJsonDocument::fromJson(stored.origin).array();
    for (const QJsonValue step : origin)
        exhibit.origin.append(step.toString());
    if (stored.kept != stored.present || (stored.kept && sha256(stored.bytes) != exhibit.sha256))
        stored.problem = CaseText::tr("The bytes of exhibit %1, %2, do not match its SHA-256.");
    else if (!stored.recordSound || exhibit.origin.isEmpty() ||
             (stored.kept && !restoreText(exhibit, stored.bytes)))
        stored.problem = CaseText::tr("The record of exhibit %1, %2, makes no sense.");
}

} // namespace

ExhibitWriter::ExhibitWriter(Database& database)
    : insert_(database,
              QStringLiteral("INSERT INTO exhibits (%1, id, path, origin, archive_sha256, sha256, size, "
                             "kept) VALUES (?,?,?,?,?,?,?,?,?,?,?,CAST(? AS TEXT),?,?,?,?)")
                  .arg(changeableColumns())),
      insertBytes_(database, QStringLiteral("INSERT INTO contents VALUES (?, ?)")),
      update_(database, QStringLiteral("UPDATE exhibits SET (%1) = (?,?,?,?,?,?,?,?,?) WHERE id = ?")
                            .arg(changeableColumns())) {}

void ExhibitWriter::add(const Exhibit& exhibit, const QByteArray& bytes) {
    const QByteArray origin =
        QJsonDocument(QJsonArray::fromStringList(exhibit.origin)).toJson(QJsonDocument::Compact);
    insert_.run(changeableValues(exhibit) << exhibit.path << origin << exhibit.archiveSha256 << exhibit.sha256
                                          << sqlNumber(exhibit.size) << !bytes.isNull());
    if (!bytes.isNull())
        insertBytes_.run({sqlNumber(exhibit.id), bytes});
}

void ExhibitWriter::update(const Exhibit& exhibit) {
    update_.run(changeableValues(exhibit));
}

std::vector<Exhibit> readExhibits(Database& database, Verification& verification, Progress& progress) {
    constexpr std::size_t batchSize = 1024;
    progress.begin(Stage::Verifying,
                   database.value(QStringLiteral("SELECT count(*) FROM exhibits")).toULongLong());
    Statement rows(database,
                   QStringLiteral("SELECT %1, id, path, CAST(origin AS BLOB), archive_sha256, sha256, "
                                  "size, kept, exhibit IS NOT NULL, bytes FROM exhibits "
                                  "LEFT JOIN contents ON exhibit = id ORDER BY id")
                       .arg(changeableColumns()));
    std::vector<Exhibit> exhibits;
    rows.run();
    for (bool more = rows.next(); more;) {
        std::vector<StoredExhibit> batch;
        for (; more && batch.size() < batchSize; more = rows.next())
            batch.push_back(storedExhibit(rows));
        parallelFor(batch.size(), [&batch](std::size_t index) { restore(batch[index]); });
        for (StoredExhibit& stored : batch) {
            if (!stored.problem.isEmpty())
                verification.problems.append(
                    stored.problem.arg(QString::number(stored.exhibit.id), visibleText(stored.exhibit.path)));
            exhibits.push_back(std::move(stored.exhibit));
        }
        progress.advance(batch.size());
    }
    verification.exhibitsChecked = exhibits.size();
    return exhibits;
}

std::optional<QByteArray> readContents(Database& database, ExhibitId exhibit) {
    Statement row(database, QStringLiteral("SELECT bytes FROM contents WHERE exhibit = ?"));
    return row.run({sqlNumber(exhibit)}).next() ? std::optional(row.bytes(0)) : std::nullopt;
}

} // namespace ductus
