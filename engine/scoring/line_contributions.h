#pragma once

#include "sample_batch.h"

namespace ductus {

/// One column of TrialFeatures, with what the fusion and the calibrator made of it.
struct FusedTrial {
    const TrialFeatures& features;
    const Fusion::Activations& activations;
    std::size_t index;
    float calibratedScore;
};

/// For each member of set `side` (0 or 1) of `sides`, each line's part of the trial's score. The n-gram and
/// rare-feature cosines are sums over features, so their part is traced with this trial's fusion weights. The
/// rest of the score, which is the LSTM's part and the bias, is spread over the lines by their length.
std::vector<std::vector<float>> computeLineContributions(const SampleSpace& space,
                                                         const NgramEmbedding& embedding,
                                                         const SampleBatch& sides, std::size_t side,
                                                         const FusedTrial& trial, const Progress& progress);

} // namespace ductus
