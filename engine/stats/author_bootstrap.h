#pragma once

#include "progress.h"
#include "trials.h"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace ductus {

/// A figure on all the trials, and the central range of the resampled figures, widened to hold it.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Such as equalErrorRate or cllr. It is called from several threads.
using Statistic = std::function<double(const ScoreTable&)>;

struct BootstrapSettings {
    std::size_t resamples = 200;
    std::uint64_t seed = 1;
    double coverage = 0.95;
};

/// Trials that share an author are not independent, so this draws authors with replacement, not trials.
/// Returns an estimate for each statistic. `progress` is only asked whether to cancel.
std::vector<Estimate> bootstrapAuthors(std::span<const Trial> trials, std::span<const Statistic> statistics,
                                       const Progress& progress, BootstrapSettings settings = {});

} // namespace ductus
