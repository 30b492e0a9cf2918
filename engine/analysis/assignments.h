#pragma once

#include "evidence.h"

#include <span>

namespace ductus {

struct AssignmentLabel {
    /// Empty if none was found.
    QString name;
    /// It stands in assignments.csv.
    bool isDeclared = false;
};

/// For each exhibit, its assignment: the one in assignments.csv, or else a directory or file name that
/// several people have. In a case with known files, only known authors count as those people.
std::vector<AssignmentLabel> findAssignments(const Evidence& evidence,
                                             std::span<const Exhibit* const> exhibits);

/// The directory that the exhibit was handed in with; empty for a file on its own.
QString getSubmissionName(const Exhibit& exhibit);

} // namespace ductus
