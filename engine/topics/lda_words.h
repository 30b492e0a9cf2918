#pragma once

#include "lda_settings.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace ductus {

/// The stableHash of each word of the text, in order. A nesting word is "n" for a block at the top level,
/// "nn" for a block within it, and so on. A block opens at a brace, or at a deeper line after a colon.
std::vector<std::uint64_t> ldaWordsOf(std::string_view text, LdaWords kind);

} // namespace ductus
