#include "roc.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ductus {

namespace {

/// Calls visit with each point of the full curve, until it returns false.
template <typename Visit>
void walkCurve(const ScoreTable& scores, Visit visit) {
    double sameBelow = 0;
    double differentBelow = 0;
    for (const ScoreLevel& level : scores.levels()) {
        if (!visit(RocPoint{level.score, 1 - differentBelow / scores.different(), sameBelow / scores.same()}))
            return;
        sameBelow += level.same;
        differentBelow += level.different;
    }
    visit(
        RocPoint{std::nextafter(scores.levels().back().score, std::numeric_limits<float>::infinity()), 0, 1});
}

/// Whether the eye could tell two rates apart, on a linear axis or in a tail of a normal-deviate one.
bool visiblyApart(double rate, double other) {
    return std::abs(rate - other) > std::min(0.005, 0.1 * std::min(rate, 1 - rate));
}

} // namespace

std::vector<RocPoint> rocCurve(const ScoreTable& scores) {
    if (!scores.hasBothKinds())
        return {};
    const auto apart = [](const RocPoint& from, const RocPoint& to) {
        return visiblyApart(from.falsePositiveRate, to.falsePositiveRate) ||
               visiblyApart(from.falseNegativeRate, to.falseNegativeRate);
    };
    // The last point floats along the curve, and is fixed once the next one would be too far from the rest.
    std::vector<RocPoint> curve;
    walkCurve(scores, [&](const RocPoint& point) {
        if (curve.size() < 2 || apart(curve[curve.size() - 2], point))
            curve.push_back(point);
        else
            curve.back() = point;
        return true;
    });
    return curve;
}

double equalErrorRate(const ScoreTable& scores) {
    double rate = std::numeric_limits<double>::quiet_NaN();
    if (!scores.hasBothKinds())
        return rate;
    RocPoint last;
    walkCurve(scores, [&](const RocPoint& point) {
        const double past = point.falseNegativeRate - point.falsePositiveRate;
        if (past < 0) {
            last = point;
            return true;
        }
        const double before = last.falsePositiveRate - last.falseNegativeRate;
        rate = std::lerp(last.falseNegativeRate, point.falseNegativeRate, before / (before + past));
        return false;
    });
    return rate;
}

double areaUnderCurve(const ScoreTable& scores) {
    if (!scores.hasBothKinds())
        return std::numeric_limits<double>::quiet_NaN();
    double wins = 0;
    double differentBelow = 0;
    for (const ScoreLevel& level : scores.levels()) {
        wins += level.same * (differentBelow + level.different / 2);
        differentBelow += level.different;
    }
    return wins / (scores.same() * scores.different());
}

} // namespace ductus
