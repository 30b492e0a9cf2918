#pragma once

#include "lda_settings.h"
#include "progress.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ductus {

/// One occurrence of a word, and the topic that it is assigned to.
struct LdaToken {
    std::uint32_t document;
    std::uint32_t word;
    std::int32_t topic;
};

/// The words that a fit samples, numbered and shuffled by their content and the seed alone.
struct LdaCorpus {
    /// Past this many words, whole texts are drawn from each document in turn, which bounds the fit's cost.
    static constexpr std::size_t mostWords = 400'000;
    /// A text gives at most this many, drawn at random, so that one huge file can't crowd out the rest.
    static constexpr std::size_t mostWordsOfText = 20'000;

    std::vector<LdaToken> tokens;
    std::vector<std::uint64_t> vocabulary; ///< in rising order
    std::size_t documents = 0;
    std::size_t wordsInTexts = 0;
};

/// Each token starts in a random topic.
LdaCorpus sampleLdaCorpus(std::span<const std::string_view> texts, std::span<const std::size_t> documents,
                          const LdaSettings& settings, const Progress& progress);

} // namespace ductus
