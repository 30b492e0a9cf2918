#pragma once

#include "author_bootstrap.h"

#include <span>

namespace ductus {

/// No likelihood ratio goes past 10,000 either way, however much data there is.
inline constexpr double strongestLog10Lr = 4;

/// In log10: lower <= 0 <= upper.
struct LrBounds {
    double lower = 0;
    double upper = 0;
};

/// The empirical lower and upper bound (ELUB) of Vergeer et al. 2016, for independent trials: the widest
/// range of thresholds at which deciding by the ratios costs no more than ignoring them, after one
/// misleading trial is added to each kind.
LrBounds elub(const ScoreTable& log10Lrs);

/// The cautious end of each bound's interval over resampled authors. Never wider than elub().
LrBounds elubOverAuthors(std::span<const Trial> log10Lrs, const Progress& progress,
                         BootstrapSettings settings = {});

} // namespace ductus
