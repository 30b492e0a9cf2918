#pragma once

#include "trials.h"

#include <vector>

namespace ductus {

/// The shares of trials whose log10 likelihood ratio is `log10Lr` or more.
struct TippettPoint {
    double log10Lr = 0;
    double same = 0;
    double different = 0;
};

/// In rising order, thinned for plotting. Each share holds back to the point before it: draw steps.
std::vector<TippettPoint> tippettCurves(const ScoreTable& log10Lrs);

/// The shares of trials whose evidence points the wrong way.
struct MisleadingEvidence {
    double falseLinks = 0;      ///< of different-author trials
    double falseExclusions = 0; ///< of same-author trials
};

/// Counts ratios of at least 10^strength, and of at most its reciprocal. A ratio of 1 never misleads.
MisleadingEvidence misleadingEvidence(const ScoreTable& log10Lrs, double strength = 0);

} // namespace ductus
