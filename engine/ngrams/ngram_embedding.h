#pragma once

#include "key_index.h"
#include "matrix.h"
#include "ngram_features.h"
#include "normalized_source.h"

namespace ductus {

class TensorFile;

/// The n-grams that have a row in the embedding.
class NgramVocabulary {
public:
    explicit NgramVocabulary(std::vector<std::uint32_t> keys) : keys_(std::move(keys)), index_(keys_) {}

    [[nodiscard]] const std::vector<std::uint32_t>& keys() const { return keys_; }
    [[nodiscard]] std::uint32_t rowOf(std::uint32_t key) const { return index_.find(key); }
    /// The rows that occur, each once, in rising order: a habit counts by its presence.
    [[nodiscard]] std::vector<std::uint32_t> rowsOf(const std::vector<Feature>& features) const;

private:
    std::vector<std::uint32_t> keys_;
    KeyIndex index_;
};

/// The learned style embedding: the sum of a vector for each n-gram present. Being a sum, it can be traced.
class NgramEmbedding {
public:
    explicit NgramEmbedding(const TensorFile& file);

    /// Stores a trained table at 8 bits a weight. `centre` is subtracted from each scaled sum.
    static void write(TensorFile& file, const NgramVocabulary& vocabulary, const Matrix& table,
                      const Matrix& centre);

    [[nodiscard]] const NgramVocabulary& vocabulary() const { return vocabulary_; }
    [[nodiscard]] const Matrix& centre() const { return centre_; }
    [[nodiscard]] Matrix table() const;
    [[nodiscard]] std::size_t size() const { return centre_.columns(); }

    /// Writes a descriptor of length one, and returns the length that it had.
    float describe(const NormalizedSource& style, std::span<float> descriptor) const;

    /// Adds, at each offset of the text, its share of the descriptor's dot product with `direction`.
    void trace(const NormalizedSource& style, std::span<const float> direction,
               std::span<float> shares) const;

private:
    NgramVocabulary vocabulary_;
    Matrix centre_;
    Matrix scales_;
    std::vector<std::int8_t> weights_;
};

} // namespace ductus
