#include "assignment_table.h"
#include "author_table.h"
#include "case_text.h"
#include "file_kinds.h"
#include "import_plan.h"
#include "labels.h"
#include "path_labels.h"
#include "safe_text.h"
#include "submission_names.h"

#include <algorithm>

namespace ductus {
namespace {

/// Takes back what an earlier layout decided.
void resetPlacement(Exhibit& exhibit) {
    exhibit.label = {};
    if (exhibit.setAside == SetAside::AuthorTable || exhibit.setAside == SetAside::AssignmentTable)
        exhibit.setAside = SetAside::NotCode;
    else if (exhibit.text &&
             (exhibit.setAside == SetAside::Unplaced || exhibit.setAside == SetAside::ToolFiles))
        exhibit.setAside.reset();
}

/// How many leading folders all the code lies in.
qsizetype wrappingFolders(const std::vector<PlacedFile>& files) {
    std::optional<QStringList> shared;
    for (const PlacedFile& file : files) {
        if (!file.counts)
            continue;
        if (!shared)
            shared = file.segments;
        shared->resize(
            std::mismatch(shared->cbegin(), shared->cend(), file.segments.cbegin(), file.segments.cend() - 1)
                .first -
            shared->cbegin());
    }
    return shared ? shared->size() : 0;
}

/// Below src/, a folder named "target" or "build" is a package, and around everything it is a wrapping.
bool isBuildOutput(const PlacedFile& file, qsizetype wrapping) {
    for (qsizetype at = file.labelSegments; at + 1 < file.segments.size(); ++at) {
        if (file.segments[at] == u"src")
            return false;
        if (at >= wrapping && isBuildFolder(file.segments[at]))
            return true;
    }
    return false;
}

QStringList listPaths(const ImportPlan& plan) {
    QStringList paths;
    for (const ImportItem& item : plan.items)
        paths.append(item.exhibit.path);
    return paths;
}

std::optional<TableLabels> tableLabels(const Exhibit& table, const ImportPlan& plan) {
    return readAuthorTable(QString::fromStdString(*table.text), table.fileName(), listPaths(plan));
}

TableLabels chosenTable(const QString& path, ImportPlan& plan) {
    Progress progress;
    const Exhibit table = readFiles({path}, progress)->exhibits().front();
    if (!table.analysed())
        refuse(CaseText::tr("Could not read %1: %2").arg(visibleText(path), setAsideReason(table)));
    std::optional<TableLabels> labels = tableLabels(table, plan);
    if (!labels)
        refuse(CaseText::tr("%1 names none of the files. It needs a row for each file, with its path and its "
                            "author.")
                   .arg(visibleText(path)));
    for (ImportItem& item : plan.items)
        if (item.exhibit.sha256 == table.sha256)
            item.exhibit.setAside = SetAside::AuthorTable;
    return std::move(*labels);
}

/// Only a table above all the code counts: one inside a submission was written by its author.
bool isAboveAllCode(const QStringList& table, const std::vector<PlacedFile>& files) {
    return std::ranges::all_of(files, [&table](const PlacedFile& file) {
        return !file.counts || (file.segments.size() >= table.size() &&
                                std::equal(table.begin(), table.end() - 1, file.segments.begin()));
    });
}

void markAssignmentTables(ImportPlan& plan, const std::vector<PlacedFile>& files) {
    for (std::size_t index = 0; index < files.size(); ++index) {
        Exhibit& table = plan.items[index].exhibit;
        if (!table.text || !hasAssignmentTableName(table) || !isAboveAllCode(files[index].segments, files))
            continue;
        plan.warnings.append(readAssignmentTable(table, listPaths(plan)).warnings);
        table.setAside = SetAside::AssignmentTable;
    }
}

std::optional<TableLabels> foundTable(ImportPlan& plan, const std::vector<PlacedFile>& files) {
    constexpr int mostTablesTried = 8;
    int tried = 0;
    for (std::size_t index = 0; index < files.size() && tried < mostTablesTried; ++index) {
        Exhibit& table = plan.items[index].exhibit;
        if (!table.text || !table.path.endsWith(u".csv", Qt::CaseInsensitive) ||
            parseSubmissionName(table.fileName()) || table.setAside == SetAside::AssignmentTable ||
            !isAboveAllCode(files[index].segments, files))
            continue;
        ++tried;
        try {
            if (std::optional<TableLabels> labels = tableLabels(table, plan)) {
                table.setAside = SetAside::AuthorTable;
                return labels;
            }
        } catch (const Error& unclear) {
            plan.warnings.append(
                CaseText::tr("A table was not used. %1").arg(QString::fromUtf8(unclear.what())));
        }
    }
    return std::nullopt;
}

/// The table fills the gaps that the folders left.
void labelFromTable(const TableLabels& table, std::vector<PlacedFile>& files, QStringList& warnings) {
    constexpr qsizetype mostWarnings = 20;
    for (const auto& [index, label] : table.labels)
        if (PlacedFile& file = files[static_cast<std::size_t>(index)]; !file.label) {
            file.label = label;
            file.labelSegments = file.segments.size();
        }
    warnings.append(table.warnings.mid(0, mostWarnings));
    if (table.warnings.size() > mostWarnings)
        warnings.append(CaseText::tr("Further lines of the table that fit no file: %1.")
                            .arg(countText(table.warnings.size() - mostWarnings)));
}

bool hasUnplacedCode(const std::vector<PlacedFile>& files) {
    return std::ranges::any_of(files, [](const PlacedFile& file) { return file.counts && !file.label; });
}

Layout labelFiles(ImportPlan& plan, std::vector<PlacedFile>& files, const ImportOptions& options) {
    const bool insist = options.layout.has_value();
    const auto tries = [&options](Layout layout) { return options.layout.value_or(layout) == layout; };
    if (options.label || options.layout == Layout::Unlabelled)
        return Layout::Unlabelled;
    if (!options.authorTable.isEmpty() && tries(Layout::AuthorTable)) {
        labelFromTable(chosenTable(options.authorTable, plan), files, plan.warnings);
        return Layout::AuthorTable;
    }
    if (tries(Layout::CaseFolder) && labelCaseFolder(files, insist)) {
        if (const auto table = hasUnplacedCode(files) ? foundTable(plan, files) : std::nullopt)
            labelFromTable(*table, files, plan.warnings);
        return Layout::CaseFolder;
    }
    if (const auto table = tries(Layout::AuthorTable) ? foundTable(plan, files) : std::nullopt) {
        labelFromTable(*table, files, plan.warnings);
        return Layout::AuthorTable;
    }
    for (const Layout download : {Layout::Moodle, Layout::Canvas})
        if (tries(download) && labelDownload(files, download, insist))
            return download;
    if (tries(Layout::FolderPerAuthor) && labelFolderPerAuthor(files, insist))
        return Layout::FolderPerAuthor;
    return options.layout.value_or(Layout::Unlabelled);
}

} // namespace

void applyLayout(ImportPlan& plan, const ImportOptions& options) {
    plan.warnings.clear();
    std::vector<PlacedFile> files;
    files.reserve(plan.items.size());
    for (ImportItem& item : plan.items) {
        resetPlacement(item.exhibit);
        files.push_back({.segments = item.exhibit.path.split(u'/'), .counts = item.exhibit.analysed()});
    }
    markAssignmentTables(plan, files);
    plan.layout = labelFiles(plan, files, options);

    const qsizetype wrapping = wrappingFolders(files);
    std::int64_t unplaced = 0;
    QString example;
    for (std::size_t index = 0; index < files.size(); ++index) {
        Exhibit& exhibit = plan.items[index].exhibit;
        PlacedFile& file = files[index];
        exhibit.label =
            options.label ? checkedLabel(*options.label, exhibit.path) : file.label.value_or(Label());
        if (!exhibit.analysed())
            continue;
        if (isBuildOutput(file, wrapping)) {
            exhibit.setAside = SetAside::ToolFiles;
        } else if (!file.label && plan.layout != Layout::Unlabelled) {
            if (plan.layout == Layout::CaseFolder)
                exhibit.setAside = SetAside::Unplaced;
            if (unplaced++ == 0)
                example = visibleText(exhibit.path);
        }
    }
    if (unplaced > 0)
        plan.warnings.append(
            (plan.layout == Layout::CaseFolder
                 ? CaseText::tr(
                       "Files set aside for lying outside known/AUTHOR, questioned and base: %1, such "
                       "as %2.")
                 : CaseText::tr("Files taken as questioned, as nothing names their author: %1, such as %2."))
                .arg(countText(unplaced), example));
}

QString layoutName(Layout layout) {
    switch (layout) {
    case Layout::CaseFolder:
        return CaseText::tr("Case folder");
    case Layout::AuthorTable:
        return CaseText::tr("Table of files and authors");
    case Layout::Moodle:
        return CaseText::tr("Moodle download");
    case Layout::Canvas:
        return CaseText::tr("Canvas download");
    case Layout::FolderPerAuthor:
        return CaseText::tr("A folder for each author");
    case Layout::Unlabelled:
        break;
    }
    return CaseText::tr("No authors given");
}

QString expectedLayouts() {
    return CaseText::tr("Ductus expects one of these, as a folder or an archive:\n"
                        "- a case: known/AUTHOR/..., questioned/... and, if there is starter code, base/...\n"
                        "- a folder or an archive for each author\n"
                        "- a Moodle or Canvas download\n"
                        "- files, with a CSV table beside them that has the columns file and author");
}

} // namespace ductus
