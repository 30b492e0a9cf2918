#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ductus {

/// What counts as a word. Words are always split at white space.
enum class LdaWords : std::uint8_t {
    Raw,
    Punctuation, ///< letters and digits removed
    Nesting,     ///< punctuation, and a word for the depth of each block that opens
};

inline constexpr std::array allLdaWords{LdaWords::Raw, LdaWords::Punctuation, LdaWords::Nesting};

/// The name on the command line and in files.
constexpr std::string_view ldaWordsName(LdaWords words) {
    constexpr std::array<std::string_view, allLdaWords.size()> names{"raw", "punctuation", "nesting"};
    return names.at(static_cast<std::size_t>(words));
}

constexpr std::optional<LdaWords> ldaWordsNamed(std::string_view name) {
    for (const LdaWords words : allLdaWords)
        if (ldaWordsName(words) == name)
            return words;
    return std::nullopt;
}

/// The defaults were chosen on validation authors: see docs/lda.md.
struct LdaSettings {
    static constexpr std::size_t leastTopics = 2;
    static constexpr std::size_t mostTopics = 256;
    static constexpr double leastPrior = 1e-4;
    static constexpr double mostPrior = 100;
    static constexpr std::size_t mostIterations = 100'000;

    LdaWords words = LdaWords::Punctuation;
    std::size_t topics = 48; ///< K
    double alpha = 0.1;      ///< the prior count of each topic in a document
    double beta = 0.01;      ///< the prior count of each word in a topic
    std::size_t iterations = 500;
    std::uint64_t seed = 1;

    bool operator==(const LdaSettings&) const = default;
};

} // namespace ductus
