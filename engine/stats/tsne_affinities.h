#pragma once

#include "matrix.h"
#include "progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// One point's row of t-SNE's joint probabilities P, which are symmetric and sum to one over all rows.
struct AffinityRow {
    std::vector<std::int32_t> neighbours;
    std::vector<float> probabilities;
};

/// Gaussian affinities to each point's 3 * perplexity nearest neighbours, which are found exactly. Needs two
/// points or more. Advances `progress` by one a point.
std::vector<AffinityRow> tsneAffinities(const Matrix& points, double perplexity, Progress& progress);

} // namespace ductus
