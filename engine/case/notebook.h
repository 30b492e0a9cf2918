#pragma once

#include "language.h"

#include <optional>
#include <string>

namespace ductus {

struct NotebookCode {
    /// The code cells in order, with nothing put between them.
    std::string text;
    Language language = Language::Python;
};

/// Nothing if the text is not a Jupyter notebook of format 3 or 4.
std::optional<NotebookCode> notebookCode(std::string_view json);

} // namespace ductus
