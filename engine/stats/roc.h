#pragma once

#include "trials.h"

#include <vector>

namespace ductus {

/// The errors of calling "same author" at `threshold` and above, as shares from 0 to 1.
struct RocPoint {
    double threshold = 0;
    double falsePositiveRate = 0;
    double falseNegativeRate = 0;
};

/// The receiver operating characteristic, in rising order of threshold, from (1, 0) to (0, 1), where the
/// threshold is just above the highest score. It is thinned to a few hundred exact points, which lie closer
/// in the tails, so that the same points draw the DET curve and the Tippett plot.
std::vector<RocPoint> rocCurve(const ScoreTable& scores);

/// Where the curve crosses the diagonal, as a share. A run of tied scores is a straight segment.
double equalErrorRate(const ScoreTable& scores);

/// The chance that a same-author score beats a different-author one. A tie counts half.
double areaUnderCurve(const ScoreTable& scores);

} // namespace ductus
