#include "trials.h"

#include <algorithm>
#include <cmath>

namespace ductus {

namespace {

std::vector<float> scoresOfKind(std::span<const Trial> trials, bool sameAuthor) {
    std::vector<float> scores;
    for (const Trial& trial : trials)
        if (trial.sameAuthor() == sameAuthor)
            scores.push_back(trial.score);
    return scores;
}

std::vector<ScoreLevel> mergeIntoLevels(std::vector<float> same, std::vector<float> different) {
    for (auto* scores : {&same, &different}) {
        std::erase_if(*scores, [](float score) { return std::isnan(score); });
        std::sort(scores->begin(), scores->end());
    }
    std::vector<ScoreLevel> levels;
    auto nextSame = same.begin();
    auto nextDifferent = different.begin();
    while (nextSame != same.end() || nextDifferent != different.end()) {
        const bool takeSame =
            nextDifferent == different.end() || (nextSame != same.end() && *nextSame < *nextDifferent);
        const float score = takeSame ? *nextSame++ : *nextDifferent++;
        if (levels.empty() || levels.back().score != score)
            levels.push_back({.score = score});
        ++(takeSame ? levels.back().same : levels.back().different);
    }
    return levels;
}

} // namespace

ScoreTable::ScoreTable(std::vector<float> same, std::vector<float> different)
    : ScoreTable(mergeIntoLevels(std::move(same), std::move(different))) {}

ScoreTable::ScoreTable(std::span<const Trial> trials)
    : ScoreTable(scoresOfKind(trials, true), scoresOfKind(trials, false)) {}

ScoreTable::ScoreTable(std::vector<ScoreLevel> levels) : levels_(std::move(levels)) {
    for (const ScoreLevel& level : levels_) {
        same_ += level.same;
        different_ += level.different;
    }
}

} // namespace ductus
