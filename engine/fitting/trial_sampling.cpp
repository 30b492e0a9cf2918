#include "trial_sampling.h"

#include "enrollment_set.h"
#include "random.h"

#include <ranges>

namespace ductus {
namespace {

struct TrialPosition {
    std::size_t row;
    std::size_t column;
};

/// The trials of one part of one case.
struct Strata {
    std::vector<TrialPosition> targets;
    std::vector<TrialPosition> nonTargets;
    /// Some of nonTargets.
    std::vector<TrialPosition> sameTask;
};

std::uint32_t getRowAuthor(const SimulatedCase& simulated, std::size_t row) {
    return simulated.authorIds[simulated.rows[row].front().index];
}

std::uint32_t getColumnAuthor(const SimulatedCase& simulated, std::size_t column) {
    return simulated.triesCandidates ? simulated.candidateIds[column] : getRowAuthor(simulated, column);
}

Strata listTrials(const SimulatedCase& simulated, const std::function<bool(std::uint32_t)>& isInPart) {
    Strata strata;
    const auto getTask = [&](std::size_t row) { return simulated.tasks[simulated.rows[row].front().index]; };
    for (std::size_t row = 0; row < simulated.rows.size(); ++row) {
        const std::uint32_t author = getRowAuthor(simulated, row);
        const std::size_t columnCount = simulated.triesCandidates ? simulated.candidateIds.size() : row;
        for (std::size_t column = 0; isInPart(author) && column < columnCount; ++column) {
            const std::uint32_t otherAuthor = getColumnAuthor(simulated, column);
            if (otherAuthor == SimulatedCase::bystanderId || !isInPart(otherAuthor))
                continue;
            (author == otherAuthor ? strata.targets : strata.nonTargets).push_back({row, column});
            if (author != otherAuthor && !simulated.triesCandidates && getTask(row) == getTask(column))
                strata.sameTask.push_back({row, column});
        }
    }
    return strata;
}

/// Appends trials without features, and their positions.
void drawTrials(const SimulatedCase& simulated, Strata strata, bool weightsUpSameTask, Random& random,
                std::vector<LabelledTrial>& trials, std::vector<TrialPosition>& positions) {
    constexpr std::size_t maxTargetCount = 500;
    constexpr std::size_t maxNonTargetCount = 2500;
    constexpr std::size_t maxSameTaskCount = 600;
    if (strata.targets.empty() || strata.nonTargets.empty())
        return;
    // Same-task pairs are few in a directory, but they are what analysts compare.
    const double sameTaskShare = weightsUpSameTask
                                     ? std::min(0.25, 5.0 * static_cast<double>(strata.sameTask.size()) /
                                                          static_cast<double>(strata.nonTargets.size()))
                                     : 0;
    const auto draw = [&](std::vector<TrialPosition>& stratum, std::size_t maxCount, double share) {
        random.shuffle(stratum);
        stratum.resize(share > 0 ? std::min(stratum.size(), maxCount) : 0);
        for (const auto [row, column] : stratum)
            trials.push_back(
                {.author = getRowAuthor(simulated, row),
                 .otherAuthor = getColumnAuthor(simulated, column),
                 .weight = static_cast<float>(simulated.weight * share / static_cast<double>(stratum.size())),
                 .prior = simulated.triesCandidates ? 0.1F : 0.25F,
                 .reportedAs = simulated.reportedAs});
        positions.append_range(stratum);
    };
    draw(strata.targets, maxTargetCount, 1);
    draw(strata.nonTargets, maxNonTargetCount, 1 - sameTaskShare);
    draw(strata.sameTask, maxSameTaskCount, sameTaskShare);
}

} // namespace

SplitTrials TrialSampler::sampleTrials(const SimulatedCase& simulated, std::uint64_t seed,
                                       Progress& progress) const {
    Random random(seed);
    std::vector<LabelledTrial> trials;
    std::vector<TrialPosition> positions;
    drawTrials(simulated, listTrials(simulated, std::not_fn(isCalibrationAuthor)), true, random, trials,
               positions);
    drawTrials(simulated, listTrials(simulated, isCalibrationAuthor), false, random, trials, positions);
    std::vector<std::vector<std::size_t>> trialsByRow(simulated.rows.size());
    for (const auto [index, position] : std::views::enumerate(positions))
        trialsByRow[position.row].push_back(index);

    const auto storeFeatures = [&](std::size_t row, const TrialFeatures& features,
                                   std::optional<std::size_t> emptySet) {
        for (const std::size_t index : trialsByRow[row]) {
            const std::size_t column = positions[index].column;
            for (std::size_t feature = 0; feature < TrialFeatures::featureCount; ++feature)
                trials[index].features[feature] = features.getView()[feature, column];
            if (column == emptySet)
                trials[index].weight = 0;
        }
    };
    const CaseModel caseModel(idf, simulated.samples, simulated.population, progress);
    const SampleSpace space(EngineKind::Fused, caseModel, extractor, builtInCohorts, progress);
    if (simulated.triesCandidates) {
        EnrollmentSet(space, progress)
            .measureTrials(simulated.rows, SampleBatch(space, simulated.rows, progress), progress,
                           storeFeatures);
    } else {
        const IndexedBatch batch(space, simulated.rows, progress);
        measureTrials(space, batch, batch, progress,
                      [&](std::size_t row, const TrialFeatures& features, const auto&) {
                          storeFeatures(row, features, std::nullopt);
                      });
    }
    SplitTrials split;
    for (const LabelledTrial& trial : trials)
        if (trial.weight > 0)
            (isCalibrationAuthor(trial.author) ? split.calibration : split.fusion).push_back(trial);
    return split;
}

} // namespace ductus
