#pragma once

#include "trial_features.h"

namespace ductus {

class TensorFile;

/// A weighted sum of the subsystem scores. One hidden layer computes the weights and the bias from the
/// quality measures; the weights are squares, so no score can count against the author that it favours.
struct Fusion {
    static constexpr std::size_t hiddenUnitCount = 24;
    /// A constant 1 follows the quality measures and the hidden units, in place of biases.
    static constexpr std::size_t inputCount = qualityMeasureCount + 1;
    static constexpr std::size_t outputCount = subsystemScoreCount + 1;

    /// A row per quality measure: the lowest and the highest value in training. Inputs are clamped to that
    /// range, which is mapped to [-1, 1].
    Matrix inputRanges{qualityMeasureCount, 2};
    Matrix hiddenWeights{hiddenUnitCount, inputCount};
    /// A row per subsystem score, then one for the bias.
    Matrix outputWeights{outputCount, hiddenUnitCount + 1};

    /// The values of each layer, a column per trial.
    struct Activations {
        Matrix inputs;
        Matrix hidden;
        Matrix outputs;
        /// In log10 units.
        std::vector<float> fusedScores;

        [[nodiscard]] float getWeight(SubsystemScore score, std::size_t trial) const {
            const float root = outputs(std::to_underlying(score), trial);
            return root * root;
        }
    };

    /// Constant weights, for engines and networks that have no fitted fusion.
    static Fusion makeUnfitted();
    static Fusion read(const TensorFile& file);
    void write(TensorFile& file) const;

    [[nodiscard]] Activations evaluate(const TrialFeatures& features) const;
};

} // namespace ductus
