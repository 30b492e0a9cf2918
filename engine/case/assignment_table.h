#pragma once

#include "evidence.h"

#include <QHash>

namespace ductus {

struct AssignmentTable {
    /// By the exhibit's path.
    QHash<QString, QString> assignments;
    /// Translated sentences about rows that name no file.
    QStringList warnings;
};

bool hasAssignmentTableName(const Exhibit& exhibit);

/// Reads the columns "file" and "assignment". A row names a file, or a directory of files, relative to the
/// table. Throws Error if a column is missing, or a file is given two assignments.
AssignmentTable readAssignmentTable(const Exhibit& table, const QStringList& paths);

/// From all tables that were imported as such. A later table overrides an earlier one.
QHash<QString, QString> readDeclaredAssignments(const Evidence& evidence);

} // namespace ductus
