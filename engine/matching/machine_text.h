#pragma once

#include "token_sequence.h"

namespace ductus {

/// The lines that a program wrote, going by its notices: all of them under a notice at the top of the
/// file, or those between a pair of markers.
LineMask generatedLines(std::string_view text, Language language, std::size_t lineCount);

/// The comments that an editor or a notebook service puts into a new or exported file.
LineMask findToolTemplateLines(std::string_view text, Language language, std::size_t lineCount);

/// Whether most of the code has been run together on very long lines.
bool isMinified(std::string_view text, Language language);

} // namespace ductus
