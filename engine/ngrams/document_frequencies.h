#pragma once

#include "labelled_code.h"
#include "ngram_features.h"

#include <functional>

namespace ductus {

struct KeyCount {
    std::uint32_t key;
    std::uint32_t authorCount;
};

/// How many authors use each feature.
struct DocumentFrequencies {
    std::size_t authorCount = 0;
    /// In order of key.
    std::vector<KeyCount> counts;
};

using FeatureExtractor = std::function<std::vector<Feature>(const NormalizedSource&)>;

/// Reads a few files of each author, so that the prolific do not seem to use everything.
DocumentFrequencies countAuthorFrequencies(const LabelledCode& code, std::uint32_t minAuthorCount,
                                           const std::function<bool(const LabelledSource&)>& isCounted,
                                           const FeatureExtractor& extractFeatures);

/// The sorted keys of the most used style features. Use across collections counts for more than use within
/// one, so that the words of one course's tasks do not fill the vocabulary.
std::vector<std::uint32_t> chooseVocabulary(const LabelledCode& code, std::size_t size);

} // namespace ductus
