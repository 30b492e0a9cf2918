#pragma once

#include "trials.h"

namespace ductus {

/// The log-likelihood-ratio cost, in bits: 0 is perfect, and always answering 1 costs 1.
double cllr(const ScoreTable& log10Lrs);

/// The cost after the best calibration that keeps the order of the scores, which may be on any scale.
double minimumCllr(const ScoreTable& scores);

} // namespace ductus
