#pragma once

#include "key_index.h"
#include "labelled_code.h"
#include "ngram_features.h"
#include "sparse_vector.h"

namespace ductus {

class TensorFile;

/// The weight of a feature that this share of a population uses. Common habits, which the embedding
/// covers, weigh nothing, and that keeps matching sparse.
float computeIdfWeight(double share);

/// Inverse document frequencies of features, with the training authors as documents.
class IdfModel {
public:
    explicit IdfModel(const TensorFile& file);
    static void write(TensorFile& file, const LabelledCode& code);

    [[nodiscard]] float getWeight(std::uint32_t key) const { return getWeightAt(index_.find(key)); }
    /// The features whose weight is above zero, not normalized.
    [[nodiscard]] SparseVector extractFeatures(const NormalizedSource& source, RareFamily family) const;
    /// The share of the file's token n-grams that hardly any training author used.
    [[nodiscard]] float computeOutOfVocabularyRate(const NormalizedSource& source) const;

private:
    [[nodiscard]] float getWeightAt(std::uint32_t position) const;

    KeyIndex index_;
    std::vector<std::uint8_t> quantizedWeights_;
};

} // namespace ductus
