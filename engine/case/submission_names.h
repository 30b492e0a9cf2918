#pragma once

#include "import_plan.h"

namespace ductus {

/// What Moodle or Canvas wrote into the name of a downloaded file or folder.
struct SubmissionName {
    Layout layout = Layout::Moodle;
    QString student;
    /// Moodle numbers students afresh for each assignment; Canvas keeps a student's number.
    QString number;
};

std::optional<SubmissionName> parseSubmissionName(const QString& name);

} // namespace ductus
