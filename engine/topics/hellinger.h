#pragma once

#include "matrix.h"

#include <span>

namespace ductus {

/// Turns rows of topic counts into the square roots of their topic mixtures, smoothed by alpha. The rows
/// have length one, so they serve as descriptors.
Matrix rootMixtures(Matrix topicCounts, double alpha);

/// Between two rows of rootMixtures(): 0 for equal mixtures, 1 for no topic in common.
float hellingerDistance(std::span<const float> left, std::span<const float> right);

/// One minus the distance, for each row of `left` against each row of `right`.
Matrix hellingerSimilarities(const Matrix& left, const Matrix& right);

} // namespace ductus
