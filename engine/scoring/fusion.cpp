#include "fusion.h"

#include "error.h"
#include "tensor_file.h"

#include <algorithm>
#include <cmath>

namespace ductus {

Fusion Fusion::makeUnfitted() {
    Fusion fusion;
    using enum SubsystemScore;
    for (const auto& [score, weight] : {std::pair(AssignmentNgram, 1.0F),
                                        {AssignmentLstm, 1.0F},
                                        {RareLayout, 0.3F},
                                        {RareWords, 0.3F},
                                        {RareShape, 0.3F},
                                        {Normalized, 0.5F},
                                        {Expanded, 3.0F},
                                        {Regression, 0.5F}})
        fusion.outputWeights(std::to_underlying(score), hiddenUnitCount) = std::sqrt(weight);
    return fusion;
}

Fusion Fusion::read(const TensorFile& file) {
    Fusion fusion{file.matrix("fusion.input_ranges", qualityMeasureCount, 2),
                  file.matrix("fusion.hidden", hiddenUnitCount, inputCount),
                  file.matrix("fusion.output", outputCount, hiddenUnitCount + 1)};
    for (std::size_t measure = 0; measure < qualityMeasureCount; ++measure)
        if (fusion.inputRanges(measure, 0) > fusion.inputRanges(measure, 1))
            throw Error("The calibration file is damaged: a range in fusion.input_ranges is reversed.");
    return fusion;
}

void Fusion::write(TensorFile& file) const {
    file.setMatrix("fusion.input_ranges", inputRanges);
    file.setMatrix("fusion.hidden", hiddenWeights);
    file.setMatrix("fusion.output", outputWeights);
}

Fusion::Activations Fusion::evaluate(const TrialFeatures& features) const {
    const std::size_t trialCount = features.getTrialCount();
    Activations activations{Matrix(inputCount, trialCount, 1),
                            Matrix(hiddenUnitCount + 1, trialCount, 1),
                            Matrix(outputCount, trialCount),
                            {}};
    auto& [inputs, hidden, outputs, fusedScores] = activations;
    for (std::size_t measure = 0; measure < qualityMeasureCount; ++measure) {
        const float low = inputRanges(measure, 0);
        const float high = inputRanges(measure, 1);
        const float scale = high > low ? 2 / (high - low) : 0;
        std::ranges::transform(
            features[static_cast<QualityMeasure>(measure)], inputs.row(measure).begin(),
            [=](float value) { return std::min(std::max((value - low) * scale, 0.0F), 2.0F) - 1; });
    }
    const auto applyLayer = [&](const Matrix& weights, const Matrix& below, Matrix& result) {
        multiply(weights.rows(), trialCount, weights.columns(), {weights.values().data(), weights.columns()},
                 {below.values().data(), trialCount}, result.values().data(), trialCount);
    };
    applyLayer(hiddenWeights, inputs, hidden);
    for (float& value : hidden.values())
        value = std::max(value, 0.0F);
    applyLayer(outputWeights, hidden, outputs);

    fusedScores.assign_range(outputs.row(subsystemScoreCount));
    for (std::size_t score = 0; score < subsystemScoreCount; ++score) {
        const std::span<const float> roots = outputs.row(score);
        const std::span<const float> values = features[static_cast<SubsystemScore>(score)];
        for (std::size_t trial = 0; trial < trialCount; ++trial)
            fusedScores[trial] += roots[trial] * roots[trial] * values[trial];
    }
    return activations;
}

} // namespace ductus
