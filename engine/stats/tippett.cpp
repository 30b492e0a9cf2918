#include "tippett.h"

#include "roc.h"

#include <limits>

namespace ductus {

std::vector<TippettPoint> tippettCurves(const ScoreTable& log10Lrs) {
    std::vector<TippettPoint> curves;
    for (const RocPoint& point : rocCurve(log10Lrs))
        curves.push_back({point.threshold, 1 - point.falseNegativeRate, point.falsePositiveRate});
    return curves;
}

MisleadingEvidence misleadingEvidence(const ScoreTable& log10Lrs, double strength) {
    if (!log10Lrs.hasBothKinds())
        return {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::quiet_NaN()};
    const auto limit = static_cast<float>(strength);
    double links = 0;
    double exclusions = 0;
    for (const ScoreLevel& level : log10Lrs.levels()) {
        if (level.score > 0 && level.score >= limit)
            links += level.different;
        if (level.score < 0 && level.score <= -limit)
            exclusions += level.same;
    }
    return {links / log10Lrs.different(), exclusions / log10Lrs.same()};
}

} // namespace ductus
