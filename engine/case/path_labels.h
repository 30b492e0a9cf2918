#pragma once

#include "import_plan.h"

namespace ductus {

/// One file, as its path places it.
struct PlacedFile {
    QStringList segments;
    /// Only files that can be analysed decide what the layout is.
    bool counts = false;
    /// Nothing where the layout has no place for the file.
    std::optional<Label> label;
    /// The leading segments that say whose the file is. The rest are the author's own folders.
    qsizetype labelSegments = 0;
};

// Each labels the files and returns true if the paths show its layout. If they don't, it changes nothing,
// unless `insist` is set: then it labels what it can.

bool labelCaseFolder(std::vector<PlacedFile>& files, bool insist);
/// `layout` is Moodle or Canvas.
bool labelDownload(std::vector<PlacedFile>& files, Layout layout, bool insist);
bool labelFolderPerAuthor(std::vector<PlacedFile>& files, bool insist);

} // namespace ductus
