#pragma once

#include "language.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

/// What the engines read: ASCII lines, each ending in LF. Licence notices and claims are removed. Prose
/// comments keep only their lower-case words, and those above the code keep none. Each non-ASCII run is one
/// symbol. So neither a name nor a misread encoding can move a score.
struct NormalizedSource {
    std::string text;
    /// For each line of `text`, the line that it came from, counting from 0.
    std::vector<std::uint32_t> sourceLines;
    Language language = Language::Other;
};

NormalizedSource normalizeSource(std::string_view decodedText, Language language);

/// The source line of each line that is not blank.
std::vector<std::uint32_t> findWrittenLines(const NormalizedSource& source);

/// Whether there is too little here to have an opinion on.
bool isTooShort(const NormalizedSource& source);

/// The lines whose source line passes `keep`.
NormalizedSource filterLines(const NormalizedSource& style,
                             const std::function<bool(std::uint32_t sourceLine)>& keep);

} // namespace ductus
