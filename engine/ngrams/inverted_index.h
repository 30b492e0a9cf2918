#pragma once

#include "key_index.h"
#include "progress.h"
#include "sparse_vector.h"

#include <functional>
#include <optional>

namespace ductus {

/// For each feature, its weight and the documents that have it.
class InvertedIndex {
public:
    /// `postings` holds the indices of the documents with that key, in rising order.
    using WeightFunction = std::function<float(std::uint32_t key, std::span<const std::uint32_t> postings)>;

    /// Each document's keys are sorted and distinct.
    InvertedIndex(std::span<const std::vector<std::uint32_t>> keysByDocument,
                  const WeightFunction& computeWeight, const Progress& progress);

    /// Empty if no document has the key.
    [[nodiscard]] std::optional<float> findWeight(std::uint32_t key) const {
        const std::uint32_t position = index_.find(key);
        return position == KeyIndex::absent ? std::nullopt : std::optional(weights_[position]);
    }
    /// The cosine of a unit-length vector with each document.
    [[nodiscard]] std::vector<float> computeCosines(const SparseVector& vector) const;

private:
    KeyIndex index_;
    std::vector<float> weights_;
    std::vector<std::size_t> postingOffsets_;
    std::vector<std::uint32_t> postings_;
    std::vector<float> inverseLengths_;
};

} // namespace ductus
