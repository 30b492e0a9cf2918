#pragma once

#include "roc.h"

#include <span>
#include <vector>

namespace ductus {

/// Both error rates as normal deviates.
struct DetPoint {
    double threshold = 0;
    double falsePositive = 0;
    double falseNegative = 0;
};

/// The detection error trade-off. Points with a rate of 0 or 1 lie at infinity and are left out.
std::vector<DetPoint> detCurve(std::span<const RocPoint> roc);

/// The standard normal quantile of a share in (0, 1): where that rate lies on a DET axis.
double probit(double share);

} // namespace ductus
