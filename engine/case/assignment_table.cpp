#include "assignment_table.h"

#include "case_text.h"
#include "csv_rows.h"
#include "labels.h"
#include "safe_text.h"

#include <QDir>

namespace ductus {
namespace {

struct TableRows {
    std::vector<CsvRow> rows;
    qsizetype fileColumn = -1;
    qsizetype assignmentColumn = -1;
};

TableRows readRows(const Exhibit& table) {
    const QString text = QString::fromStdString(*table.text);
    for (const QChar separator : QStringView(u",;\t")) {
        std::vector<CsvRow> rows = csvRows(text, separator);
        for (auto header = rows.begin(); header != rows.end(); ++header) {
            QStringList headings = header->cells;
            for (QString& heading : headings)
                heading = heading.toLower();
            if (headings.contains(u"file") && headings.contains(u"assignment"))
                return {{header + 1, rows.end()}, headings.indexOf(u"file"), headings.indexOf(u"assignment")};
        }
    }
    refuse(CaseText::tr("%1 needs a header with the columns \"file\" and \"assignment\".")
               .arg(visibleText(table.path)));
}

} // namespace

bool hasAssignmentTableName(const Exhibit& exhibit) {
    return exhibit.fileName().compare(u"assignments.csv", Qt::CaseInsensitive) == 0;
}

AssignmentTable readAssignmentTable(const Exhibit& table, const QStringList& paths) {
    constexpr qsizetype maxWarningCount = 20;
    const QString directory = table.path.chopped(table.fileName().size());
    QMultiHash<QString, QString> filesByPrefix;
    for (const QString& path : paths)
        if (path.startsWith(directory))
            for (qsizetype end = path.size(); end > directory.size(); end = path.lastIndexOf(u'/', end - 1))
                filesByPrefix.insert(tidyName(path.sliced(directory.size(), end - directory.size())), path);

    const auto [rows, fileColumn, assignmentColumn] = readRows(table);
    AssignmentTable result;
    for (const CsvRow& row : rows) {
        const QString location =
            CaseText::tr("%1, line %2").arg(visibleText(table.path), countText(row.line));
        const QString cell = row.cells.value(fileColumn);
        const QString assignment = tidyName(row.cells.value(assignmentColumn));
        const QStringList files = filesByPrefix.values(QDir::cleanPath(tidyName(cell).replace(u'\\', u'/')));
        if (files.isEmpty() && result.warnings.size() < maxWarningCount)
            result.warnings.append(
                CaseText::tr("%1: there is no file \"%2\".").arg(location, visibleText(cell)));
        for (const QString& file : assignment.isEmpty() ? QStringList() : files) {
            if (result.assignments.value(file, assignment) != assignment)
                refuse(CaseText::tr("%1: an earlier line gives %2 another assignment.")
                           .arg(location, visibleText(file)));
            result.assignments.insert(file, assignment);
        }
    }
    return result;
}

QHash<QString, QString> readDeclaredAssignments(const Evidence& evidence) {
    QStringList paths;
    for (const Exhibit& exhibit : evidence.exhibits())
        paths.append(exhibit.path);
    QHash<QString, QString> assignments;
    for (const Exhibit& exhibit : evidence.exhibits())
        if (exhibit.setAside == SetAside::AssignmentTable && exhibit.text)
            assignments.insert(readAssignmentTable(exhibit, paths).assignments);
    return assignments;
}

} // namespace ductus
