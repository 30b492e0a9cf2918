#include "det.h"

#include <cmath>
#include <numbers>

namespace ductus {

std::vector<DetPoint> detCurve(std::span<const RocPoint> roc) {
    const auto inside = [](double rate) { return rate > 0 && rate < 1; };
    std::vector<DetPoint> curve;
    for (const RocPoint& point : roc)
        if (inside(point.falsePositiveRate) && inside(point.falseNegativeRate))
            curve.push_back(
                {point.threshold, probit(point.falsePositiveRate), probit(point.falseNegativeRate)});
    return curve;
}

double probit(double share) {
    double deviate = 0;
    for (int halvings = 0; halvings < 50; ++halvings) {
        const double step = std::ldexp(16.0, -halvings);
        deviate += std::erfc(-deviate / std::numbers::sqrt2) / 2 < share ? step : -step;
    }
    return deviate;
}

} // namespace ductus
