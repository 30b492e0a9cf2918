#include "author_table.h"

#include "case_text.h"
#include "csv_rows.h"
#include "labels.h"
#include "safe_text.h"

#include <QHash>

#include <algorithm>

namespace ductus {
namespace {

constexpr qsizetype mostTableColumns = 64;

QString comparablePath(const QString& path) {
    return tidyName(path).replace(u'\\', u'/');
}

/// Finds what a cell names: a file by the end of its path, or all files of a folder or archive.
class PathIndex {
public:
    struct Match {
        std::vector<qsizetype> files;
        bool ambiguous = false;
        bool folder = false;
    };

    explicit PathIndex(const QStringList& paths) {
        for (qsizetype file = 0; file < paths.size(); ++file) {
            const QString path = comparablePath(paths[file]);
            for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf(u'/', end - 1))
                if (end == path.size() || places_.size() < mostPlaces)
                    addPlace(path.first(end), end < path.size(), file);
        }
    }

    [[nodiscard]] Match find(const QString& cell) const {
        QStringList segments = comparablePath(cell).split(u'/', Qt::SkipEmptyParts);
        segments.removeAll(QStringLiteral("."));
        if (segments.isEmpty() || segments.size() > mostSegments)
            return {};
        const QString wanted = segments.join(u'/');
        if (const auto exact = places_.constFind(wanted); exact != places_.cend())
            return *exact;
        if (const auto end = ends_.constFind(wanted.toCaseFolded()); end != ends_.cend())
            return end->isEmpty() ? Match{.ambiguous = true} : places_.value(*end);
        // The table may spell out folders above the evidence.
        for (qsizetype first = 1; first < segments.size(); ++first)
            if (Match match = places_.value(segments.sliced(first).join(u'/'));
                !match.files.empty() && !match.folder)
                return match;
        return {};
    }

private:
    static constexpr qsizetype mostPlaces = 500000;
    static constexpr qsizetype mostSegments = 100;
    static constexpr int mostEndSegments = 6;

    void addPlace(const QString& place, bool folder, qsizetype file) {
        Match& match = places_[place];
        match.folder = folder;
        match.files.push_back(file);
        if (match.files.size() > 1)
            return;
        const QString folded = u'/' + place.toCaseFolded();
        qsizetype slash = folded.size();
        for (int segments = 0; segments < mostEndSegments && slash > 0; ++segments) {
            slash = folded.lastIndexOf(u'/', slash - 1);
            const QString end = folded.sliced(slash + 1);
            ends_.insert(end, ends_.contains(end) ? QString() : place);
        }
    }

    QHash<QString, Match> places_;
    /// The place whose path ends so, or nothing where several do.
    QHash<QString, QString> ends_;
};

/// The column whose heading comes first in `words`, apart from the column `taken`.
std::optional<qsizetype> columnHeaded(const CsvRow& row, const char* words, qsizetype taken = -1) {
    QStringList headings = row.cells.first(std::min(row.cells.size(), mostTableColumns));
    for (QString& heading : headings)
        heading = heading.toLower().removeIf([](QChar letter) { return !letter.isLetter(); });
    if (taken >= 0 && taken < headings.size())
        headings[taken].clear();
    for (const QString& word : QString::fromLatin1(words).split(u' '))
        if (const qsizetype column = headings.indexOf(word); column >= 0)
            return column;
    return std::nullopt;
}

constexpr const char* fileHeadings = "file filename filepath path files folder datei dateiname pfad ordner "
                                     "arquivo nomedoarquivo ficheiro caminho pasta";
constexpr const char* authorHeadings =
    "author authorname authors autor autorin verfasser student studentname aluno estudante owner person "
    "suspect fullname name nome user username authorid studentid";
constexpr const char* roleHeadings = "role rolle papel";

struct TableShape {
    std::vector<CsvRow> rows;
    qsizetype fileColumn = 0;
    qsizetype matches = 0;
};

/// Finds the column that names files. Folders count only under a heading, as authors are named like them.
TableShape shapeOf(std::vector<CsvRow> rows, const PathIndex& index) {
    TableShape shape{std::move(rows)};
    std::array<qsizetype, mostTableColumns> matches{};
    std::optional<qsizetype> headed;
    for (const CsvRow& row : shape.rows) {
        if (row.cells.size() < 2)
            continue;
        if (shape.matches == 0 && !headed)
            headed = columnHeaded(row, fileHeadings);
        for (qsizetype column = 0; column < std::min(row.cells.size(), mostTableColumns); ++column) {
            if (headed && column != *headed)
                continue;
            const PathIndex::Match match = index.find(row.cells[column]);
            if ((match.ambiguous || !match.files.empty()) && (headed || !match.folder) &&
                ++matches.at(column) > shape.matches) {
                shape.matches = matches.at(column);
                shape.fileColumn = column;
            }
        }
    }
    return shape;
}

struct TableColumns {
    qsizetype author = 0;
    std::optional<qsizetype> role;
    std::size_t firstRow = 0;
};

TableColumns columnsOf(const TableShape& shape, const PathIndex& index, const QString& name) {
    bool plain = shape.fileColumn < 2;
    std::size_t first = 0;
    for (; first < shape.rows.size(); ++first) {
        const CsvRow& row = shape.rows[first];
        const PathIndex::Match match = index.find(row.cells.value(shape.fileColumn));
        if (match.ambiguous || !match.files.empty())
            break;
        if (const auto author = columnHeaded(row, authorHeadings, shape.fileColumn);
            author && row.cells.size() > 1)
            return {*author, columnHeaded(row, roleHeadings), first + 1};
        // A heading that is not understood may stand over grades as well as over names.
        plain = plain && (row.cells.size() < 2 || row.cells.value(shape.fileColumn).contains(u'.'));
    }
    if (!plain || std::ranges::any_of(shape.rows, [](const CsvRow& row) { return row.cells.size() > 2; }))
        refuse(CaseText::tr("%1 names files, but not which column holds their authors. Head the columns "
                            "\"file\" and \"author\".")
                   .arg(name));
    return {.author = 1 - shape.fileColumn};
}

Label labelOfRow(const CsvRow& row, const TableColumns& columns, const QString& where) {
    static const QStringList nobody = QStringLiteral("? - n/a unknown unbekannt desconhecido").split(u' ');
    const QString author = row.cells.value(columns.author);
    const QString roleCell = columns.role ? row.cells.value(*columns.role) : QString();
    const std::optional<Role> role = roleNamed(roleCell.isEmpty() ? author : roleCell);
    if (!role && !roleCell.isEmpty())
        refuse(CaseText::tr("%1: the role is \"%2\", and must be known, questioned or base.")
                   .arg(where, visibleText(roleCell)));
    if (role && role != Role::Known)
        return {*role};
    if (author.contains(u'\n'))
        refuse(CaseText::tr("%1: the author runs over several lines. Is a quotation mark not closed?")
                   .arg(where));
    return nobody.contains(author, Qt::CaseInsensitive) ? Label() : labelOfAuthor(author);
}

} // namespace

std::optional<TableLabels> readAuthorTable(const QString& text, const QString& name,
                                           const QStringList& paths) {
    const PathIndex index(paths);
    TableShape shape;
    for (const QChar separator : QStringView(u"\t;,"))
        if (text.contains(separator))
            if (TableShape other = shapeOf(csvRows(text, separator), index); other.matches > shape.matches)
                shape = std::move(other);
    if (shape.matches == 0)
        return std::nullopt;

    const TableColumns columns = columnsOf(shape, index, visibleText(name));
    TableLabels table;
    for (std::size_t at = columns.firstRow; at < shape.rows.size(); ++at) {
        const CsvRow& row = shape.rows[at];
        const QString where = CaseText::tr("%1, line %2").arg(visibleText(name), countText(row.line));
        const QString cell = row.cells.value(shape.fileColumn);
        const PathIndex::Match match = index.find(cell);
        if (match.files.empty()) {
            table.warnings.append(
                (match.ambiguous ? CaseText::tr("%1: several files are called \"%2\". Give its folder too.")
                                 : CaseText::tr("%1: there is no file \"%2\"."))
                    .arg(where, visibleText(cell)));
            continue;
        }
        const Label label = labelOfRow(row, columns, where);
        for (const qsizetype file : match.files)
            if (table.labels.try_emplace(file, label).first->second != label)
                refuse(CaseText::tr("%1: an earlier line gives %2 another author.")
                           .arg(where, visibleText(paths[file])));
    }
    return table;
}

} // namespace ductus
