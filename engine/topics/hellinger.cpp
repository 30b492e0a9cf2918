#include "hellinger.h"

#include "parallel.h"

#include <algorithm>
#include <cmath>

namespace ductus {

Matrix rootMixtures(Matrix topicCounts, double alpha) {
    for (float& value : topicCounts.values())
        value = std::sqrt(value + static_cast<float>(alpha));
    topicCounts.normaliseRows();
    return topicCounts;
}

float hellingerDistance(std::span<const float> left, std::span<const float> right) {
    // One minus the dot product would be quicker, but loses half the digits between close mixtures.
    float squares = 0;
    for (std::size_t topic = 0; topic < left.size(); ++topic)
        squares += (left[topic] - right[topic]) * (left[topic] - right[topic]);
    return std::min(std::sqrt(squares / 2), 1.0F);
}

Matrix hellingerSimilarities(const Matrix& left, const Matrix& right) {
    Matrix similarities(left.rows(), right.rows());
    parallelFor(left.rows(), [&](std::size_t row) {
        for (std::size_t column = 0; column < right.rows(); ++column)
            similarities(row, column) = 1 - hellingerDistance(left.row(row), right.row(column));
    });
    return similarities;
}

} // namespace ductus
