#include "elub.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ductus {

namespace {

constexpr double elubStepsPerDecade = 100;

/// The normalised Bayes error rate of deciding at any threshold.
class BayesError {
public:
    explicit BayesError(const ScoreTable& log10Lrs) : log10Lrs_(log10Lrs), atOrBelow_(1) {
        atOrBelow_.reserve(log10Lrs.levels().size() + 1);
        for (const ScoreLevel& level : log10Lrs.levels())
            atOrBelow_.push_back({level.score, atOrBelow_.back().same + level.same,
                                  atOrBelow_.back().different + level.different});
    }

    [[nodiscard]] bool beatsIgnorance(double log10Threshold) const {
        const auto& levels = log10Lrs_.levels();
        const auto accepted = std::ranges::upper_bound(levels, log10Threshold, {}, &ScoreLevel::score);
        const ScoreLevel& rejected = atOrBelow_[static_cast<std::size_t>(accepted - levels.begin())];
        const double misses = (rejected.same + 1) / (log10Lrs_.same() + 1);
        const double falseLinks =
            (log10Lrs_.different() - rejected.different + 1) / (log10Lrs_.different() + 1);
        const double threshold = std::pow(10.0, log10Threshold);
        return misses + threshold * falseLinks <= std::min(1.0, threshold);
    }

    /// The last threshold of the unbroken run from 0 that beats ignorance, going up (1) or down (-1).
    [[nodiscard]] double reach(int direction) const {
        int steps = 0;
        while (steps <= strongestLog10Lr * elubStepsPerDecade &&
               beatsIgnorance(direction * steps / elubStepsPerDecade))
            ++steps;
        return direction * std::max(steps - 1, 0) / elubStepsPerDecade;
    }

private:
    const ScoreTable& log10Lrs_;
    std::vector<ScoreLevel> atOrBelow_;
};

} // namespace

LrBounds elub(const ScoreTable& log10Lrs) {
    if (!log10Lrs.hasBothKinds())
        return {};
    const BayesError error(log10Lrs);
    return {error.reach(-1), error.reach(1)};
}

LrBounds elubOverAuthors(std::span<const Trial> log10Lrs, const Progress& progress,
                         BootstrapSettings settings) {
    const std::array<Statistic, 2> sides{[](const ScoreTable& table) { return elub(table).lower; },
                                         [](const ScoreTable& table) { return elub(table).upper; }};
    const std::vector<Estimate> bounds = bootstrapAuthors(log10Lrs, sides, progress, settings);
    return {bounds[0].high, bounds[1].low};
}

} // namespace ductus
