#pragma once

#include "language.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ductus {

/// One occurrence of an n-gram. Models store the keys, so a change to them needs new models.
struct Feature {
    std::uint32_t key;
    /// A place in the text near its middle, by which a score is traced to the code.
    std::uint32_t offset;
};

/// What the learned embedding reads: runs of characters, of the text's shape (each word or number reduced
/// to its class), of tokens, and of tokens with the author's own names reduced to their class.
std::vector<Feature> styleFeatures(std::string_view text, Language language);

/// The families of rare-feature matching.
enum class RareFamily : std::uint8_t {
    Layout,  ///< runs of characters and whole lines, white space included
    Words,   ///< names and runs of tokens, which a formatter leaves alone
    Shape,   ///< runs of the text's shape: layout whatever the names
    Content, ///< words and word pairs, without case or underscores: what the file is about
};

/// Those that are evidence of style.
inline constexpr std::array rareFamilies{RareFamily::Layout, RareFamily::Words, RareFamily::Shape};

/// Keys differ by language, since what is rare in one is common in another.
std::vector<Feature> rareFeatures(std::string_view text, Language language, RareFamily family);

/// Sorted.
std::vector<std::uint32_t> distinctKeys(const std::vector<Feature>& features);

} // namespace ductus
