#pragma once

#include "matrix.h"

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

struct LogisticModel {
    std::vector<double> weights;
    double bias = 0;

    /// Natural log odds. After a fit with balanced weights, this is the natural log likelihood ratio.
    [[nodiscard]] double logOdds(std::span<const float> features) const;
};

/// Minimises the weighted mean log loss + ridge / 2 * |weights|^2 by Newton's method. `features` has a row a
/// trial, and `labels` is 1 for the same author. The bias is not penalised. Throws Error for a feature
/// that is not finite, or where one label has no weight.
LogisticModel fitLogisticRegression(const Matrix& features, std::span<const std::uint8_t> labels,
                                    std::span<const double> trialWeights, double ridge);

/// Weights that give label 1 the total `prior`, and label 0 the rest. Away from 0.5, subtract
/// log(prior / (1 - prior)) from the log odds to get the log likelihood ratio.
std::vector<double> balancedWeights(std::span<const std::uint8_t> labels, double prior = 0.5);

} // namespace ductus
