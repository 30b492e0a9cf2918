#pragma once

#include "exhibit.h"

#include <map>

namespace ductus {

struct TableLabels {
    /// By index into the paths.
    std::map<qsizetype, Label> labels;
    QStringList warnings;
};

/// Reads CSV text that maps files or folders to authors, with commas, semicolons or tabs.
/// Returns nothing if it names none of the paths. Throws Error, with `name` and the line, if it does and
/// is unclear.
std::optional<TableLabels> readAuthorTable(const QString& text, const QString& name,
                                           const QStringList& paths);

} // namespace ductus
