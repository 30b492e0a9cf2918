#pragma once

#include <algorithm>
#include <cmath>

namespace ductus {

/// log(1 + e^x) without overflow: the log loss of odds e^x against the truth.
inline double softplus(double logOdds) {
    return std::max(logOdds, 0.0) + std::log1p(std::exp(-std::abs(logOdds)));
}

} // namespace ductus
