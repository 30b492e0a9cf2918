#pragma once

#include "matrix.h"

#include <cstddef>
#include <span>

namespace ductus {

struct WordCount {
    std::size_t word; ///< a row of the model's word probabilities
    float count;
};

/// The expected number of one document's words in each topic, with the topics held fixed. It iterates the
/// Gibbs update on expectations in place of draws (CVB0), so the result holds no sampling noise.
void inferTopicCounts(std::span<const WordCount> words, const Matrix& wordProbabilities, float alpha,
                      std::span<float> topicCounts);

} // namespace ductus
