#pragma once

#include "sample_batch.h"

namespace ductus {

/// One row set against each member of the columns: sums and maxima over the row's members. All but
/// meanCosines are scaled by each pair's weight, which falls toward zero where the two files solve one task.
struct MemberScores {
    std::vector<float> meanCosines;
    std::vector<float> meanPairWeights;
    std::vector<float> maxPairWeights;
    std::vector<float> maxCosines;
    std::array<std::vector<float>, rareFamilies.size()> meanRareCosines;
    std::vector<float> maxRareCosines;
};

/// Receives one row's trials against all columns, from any thread.
using TrialSink = std::function<void(std::size_t row, TrialFeatures& features, const MemberScores& scores)>;

/// Computes the features of each row set against each column set.
void measureTrials(const SampleSpace& space, const SampleBatch& rows, const IndexedBatch& columns,
                   const Progress& progress, const TrialSink& sink);

/// Replaces one trial's features with those against `subsets[subset]`, whose members are these columns'.
void remeasureTrial(const SampleSpace& space, const SampleBatch& rows, std::size_t row,
                    const SampleBatch& subsets, std::size_t subset,
                    std::span<const std::size_t> columnMembers, const MemberScores& scores,
                    TrialFeatures& features, std::size_t trial);

} // namespace ductus
