#pragma once

#include "evidence.h"
#include "intake_limits.h"
#include "progress.h"

#include <QByteArray>

namespace ductus {

/// How the paths of the files say who wrote them.
enum class Layout : std::uint8_t {
    CaseFolder,      ///< known/AUTHOR/**, questioned/**, base/**
    AuthorTable,     ///< a CSV file maps files to authors
    Moodle,          ///< NAME_123_assignsubmission_file...
    Canvas,          ///< name_123_456_file
    FolderPerAuthor, ///< AUTHOR/**, or an archive an author
    Unlabelled,      ///< they don't say, so every file is questioned
};

struct ImportOptions {
    /// Recognised from the paths if not given.
    std::optional<Layout> layout;
    /// A CSV file that maps files to authors. One that lies at the top of a source is found without this.
    QString authorTable;
    /// Given to every file whatever the layout, as when files are dropped on an author.
    std::optional<Label> label;
    IntakeLimits limits;
};

struct ImportItem {
    /// Its id is given on import. The analyst corrects the plan by changing `exhibit.label`.
    Exhibit exhibit;
    /// The original bytes, if they are to be kept.
    QByteArray bytes;
};

/// What an import would add. All is read already, so what was previewed is what gets imported.
struct ImportPlan {
    QStringList sources;
    /// In order of path, those set aside included. Erase one to leave it out.
    std::vector<ImportItem> items;
    Layout layout = Layout::Unlabelled;
    /// Translated sentences about what the analyst should check, such as a table row without a file.
    QStringList warnings;
};

/// Reads files, folders and archives, and labels what it finds. Nothing is written anywhere.
/// Throws Error for a missing source, or for evidence past the limits of a whole import.
ImportPlan scanSources(const QStringList& sources, const ImportOptions& options, Progress& progress);

/// Labels the items afresh, for an analyst who picks another layout or table in the preview.
void applyLayout(ImportPlan& plan, const ImportOptions& options);

/// Translated, for the preview.
QString layoutName(Layout layout);
/// The layouts that are recognised, as translated lines, for when a plan turns out Unlabelled.
QString expectedLayouts();

/// Evidence without a project. Layout::Unlabelled reads a plain folder or archive, and
/// Layout::FolderPerAuthor reads SET/AUTHOR/FILE. The same folder name in two sources is one author.
EvidencePtr readEvidence(const QStringList& sources, Layout layout, Progress& progress);

/// Each source, be it a file, a directory or an archive, as one questioned submission under its name.
ImportPlan scanSubmissions(const QStringList& sources, Progress& progress);

/// The plan's exhibits, numbered in its order.
EvidencePtr makeEvidence(ImportPlan plan);

/// Exactly one questioned exhibit for each path, in the order given, set aside if it can't be analysed.
EvidencePtr readFiles(const QStringList& paths, Progress& progress);

} // namespace ductus
