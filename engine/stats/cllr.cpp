#include "cllr.h"

#include "pav.h"
#include "softplus.h"

#include <limits>
#include <numbers>

namespace ductus {

double cllr(const ScoreTable& log10Lrs) {
    if (!log10Lrs.hasBothKinds())
        return std::numeric_limits<double>::quiet_NaN();
    double sameCost = 0;
    double differentCost = 0;
    for (const ScoreLevel& level : log10Lrs.levels()) {
        const double logLr = level.score * std::numbers::ln10;
        if (level.same > 0)
            sameCost += level.same * softplus(-logLr);
        if (level.different > 0)
            differentCost += level.different * softplus(logLr);
    }
    return (sameCost / log10Lrs.same() + differentCost / log10Lrs.different()) / (2 * std::numbers::ln2);
}

double minimumCllr(const ScoreTable& scores) {
    return cllr(poolAdjacentViolators(scores));
}

} // namespace ductus
