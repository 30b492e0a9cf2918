#pragma once

#include "matrix.h"
#include "tsne_affinities.h"

#include <span>

namespace ductus {

/// The two parts of t-SNE's gradient, a row a point, with w = 1 / (1 + distance^2).
struct TsneForces {
    Matrix attraction;    ///< the sum of p * w * difference over the point's neighbours
    Matrix repulsion;     ///< the sum of w^2 * difference over all points
    double kernelSum = 0; ///< the sum of w over all ordered pairs, which turns w into q
};

TsneForces tsneForces(const Matrix& points, std::span<const AffinityRow> affinities);

} // namespace ductus
