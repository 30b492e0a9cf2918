#include "author_bootstrap.h"

#include "hashing.h"
#include "parallel.h"
#include "random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

namespace ductus {

namespace {

/// Neighbouring scores taken as one, so that a resample of millions of trials is quick to judge.
struct ScoreBin {
    float highest = 0;
    float mean = 0;
    std::vector<std::uint32_t> sameAuthors;
    std::vector<std::array<std::uint32_t, 2>> differentAuthors;
};

/// How many trials of a kind one bin may hold: a thousandth of them, and fewer in the tails.
double binCapacity(double below, double total) {
    return std::min(total / 1000, std::min(below, total - below) / 100);
}

std::vector<ScoreBin> emptyBins(const ScoreTable& table) {
    std::vector<ScoreBin> bins;
    ScoreLevel below;
    ScoreLevel open;
    double sum = 0;
    for (const ScoreLevel& level : table.levels()) {
        if (bins.empty() || open.same + level.same > binCapacity(below.same, table.same()) ||
            open.different + level.different > binCapacity(below.different, table.different())) {
            below.same += open.same;
            below.different += open.different;
            open = {};
            sum = 0;
            bins.emplace_back();
        }
        open.same += level.same;
        open.different += level.different;
        sum += level.score * (level.same + level.different);
        bins.back().highest = level.score;
        bins.back().mean = static_cast<float>(sum / (open.same + open.different));
    }
    return bins;
}

class AuthorResampler {
public:
    AuthorResampler(std::span<const Trial> trials, const ScoreTable& table) : bins_(emptyBins(table)) {
        std::map<std::uint32_t, std::uint32_t> places;
        for (const Trial& trial : trials)
            if (!std::isnan(trial.score))
                places.insert({{trial.author, 0}, {trial.otherAuthor, 0}});
        for (auto& [author, place] : places)
            place = authors_++;
        for (const Trial& trial : trials) {
            if (std::isnan(trial.score))
                continue;
            ScoreBin& bin = *std::ranges::lower_bound(bins_, trial.score, {}, &ScoreBin::highest);
            if (trial.sameAuthor())
                bin.sameAuthors.push_back(places[trial.author]);
            else
                bin.differentAuthors.push_back({places[trial.author], places[trial.otherAuthor]});
        }
    }

    /// An author drawn twice counts as two people who write alike and are never compared with each other.
    [[nodiscard]] ScoreTable draw(Random random) const {
        std::vector<std::uint64_t> copies(authors_);
        for (std::size_t drawn = 0; drawn < authors_; ++drawn)
            ++copies[random.below(authors_)];
        std::vector<ScoreLevel> levels;
        for (const ScoreBin& bin : bins_) {
            std::uint64_t same = 0;
            std::uint64_t different = 0;
            for (const std::uint32_t author : bin.sameAuthors)
                same += copies[author];
            for (const auto& [author, other] : bin.differentAuthors)
                different += copies[author] * copies[other];
            if (same + different > 0)
                levels.push_back({bin.mean, static_cast<double>(same), static_cast<double>(different)});
        }
        return ScoreTable(std::move(levels));
    }

private:
    std::vector<ScoreBin> bins_;
    std::uint32_t authors_ = 0;
};

Estimate percentileInterval(double value, std::vector<double> resampled, double coverage) {
    std::erase_if(resampled, [](double figure) { return std::isnan(figure); });
    if (resampled.empty())
        return {value, std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::quiet_NaN()};
    std::sort(resampled.begin(), resampled.end());
    const auto tail =
        static_cast<std::size_t>((1 - coverage) / 2 * static_cast<double>(resampled.size() - 1));
    return {value, std::min(value, resampled[tail]), std::max(value, resampled[resampled.size() - 1 - tail])};
}

} // namespace

std::vector<Estimate> bootstrapAuthors(std::span<const Trial> trials, std::span<const Statistic> statistics,
                                       const Progress& progress, BootstrapSettings settings) {
    const ScoreTable table(trials);
    progress.throwIfCancelled();
    const AuthorResampler resampler(trials, table);
    std::vector figures(statistics.size(), std::vector<double>(settings.resamples));
    parallelFor(settings.resamples, [&](std::size_t resample) {
        progress.throwIfCancelled();
        const ScoreTable drawn = resampler.draw(Random(mixBits(settings.seed) + resample));
        for (std::size_t index = 0; index < statistics.size(); ++index)
            figures[index][resample] = statistics[index](drawn);
    });
    std::vector<Estimate> estimates;
    estimates.reserve(statistics.size());
    for (std::size_t index = 0; index < statistics.size(); ++index)
        estimates.push_back(
            percentileInterval(statistics[index](table), std::move(figures[index]), settings.coverage));
    return estimates;
}

} // namespace ductus
