#pragma once

#include "exhibit.h"

namespace ductus {

/// One spelling for a name, however a system composed its accents or a person spaced it.
QString tidyName(const QString& name);

/// A known file's label; a questioned file's if the name is empty.
Label labelOfAuthor(const QString& author, const QString& submission = {});

/// The label as a project stores it. Throws Error for a known exhibit without an author.
Label checkedLabel(const Label& label, const QString& path);

} // namespace ductus
