#include "inverted_index.h"

#include <hwy/contrib/sort/vqsort.h>

namespace ductus {

InvertedIndex::InvertedIndex(std::span<const std::vector<std::uint32_t>> keysByDocument,
                             const WeightFunction& computeWeight, const Progress& progress)
    : inverseLengths_(keysByDocument.size()) {
    std::size_t entryCount = 0;
    for (const auto& keys : keysByDocument)
        entryCount += keys.size();
    postings_.reserve(entryCount);

    // One range of keys at a time bounds both the memory and the latency of a cancellation.
    const std::uint64_t rangeCount = std::bit_ceil(entryCount / 2'000'000 + 1);
    std::vector<std::size_t> cursors(keysByDocument.size());
    std::vector<double> squaredLengths(keysByDocument.size());
    std::vector<std::uint64_t> entries;
    std::vector<std::uint32_t> keys;
    const hwy::Sorter sort;
    for (std::uint64_t range = 1; range <= rangeCount; ++range) {
        progress.throwIfCancelled();
        entries.clear();
        const std::uint64_t keyLimit = (range << 32U) / rangeCount;
        for (std::size_t document = 0; document < keysByDocument.size(); ++document) {
            const std::vector<std::uint32_t>& documentKeys = keysByDocument[document];
            for (std::size_t& cursor = cursors[document];
                 cursor < documentKeys.size() && documentKeys[cursor] < keyLimit; ++cursor)
                entries.push_back(std::uint64_t{documentKeys[cursor]} << 32U | document);
        }
        sort(entries.data(), entries.size(), hwy::SortAscending());
        for (auto entry = entries.begin(); entry != entries.end();) {
            const auto key = static_cast<std::uint32_t>(*entry >> 32U);
            const std::size_t offset = postings_.size();
            for (; entry != entries.end() && *entry >> 32U == key; ++entry)
                postings_.push_back(static_cast<std::uint32_t>(*entry));
            const auto postings = std::span(postings_).subspan(offset);
            const float weight = computeWeight(key, postings);
            for (const std::uint32_t document : postings)
                squaredLengths[document] += static_cast<double>(weight * weight);
            if (weight == 0)
                postings_.resize(offset);
            keys.push_back(key);
            weights_.push_back(weight);
            postingOffsets_.push_back(offset);
        }
    }
    postingOffsets_.push_back(postings_.size());
    index_ = KeyIndex(keys);
    std::ranges::transform(squaredLengths, inverseLengths_.begin(), [](double square) {
        return square > 0 ? static_cast<float>(1 / std::sqrt(square)) : 0.0F;
    });
}

std::vector<float> InvertedIndex::computeCosines(const SparseVector& vector) const {
    std::vector<float> sums(inverseLengths_.size());
    index_.findEach(vector.keys, [&](std::size_t index, std::uint32_t position) {
        if (position == KeyIndex::absent)
            return;
        const float product = vector.weights[index] * weights_[position];
        for (std::size_t offset = postingOffsets_[position]; offset < postingOffsets_[position + 1]; ++offset)
            sums[postings_[offset]] += product;
    });
    std::ranges::transform(sums, inverseLengths_, sums.begin(), std::multiplies());
    return sums;
}

} // namespace ductus
