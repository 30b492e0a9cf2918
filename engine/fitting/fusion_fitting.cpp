#include "fusion_fitting.h"

#include "logistic_regression.h"
#include "quantile.h"
#include "random.h"

#include <cmath>
#include <numbers>
#include <ranges>
#include <set>

namespace ductus {
namespace {

constexpr float ln10 = std::numbers::ln10_v<float>;

/// AdamW on one matrix.
class AdamState {
public:
    explicit AdamState(const Matrix& weights) : means_(weights.values().size()), squares_(means_) {}

    /// The decay pulls toward `anchor`, the initial weights.
    void update(Matrix& weights, const Matrix& gradient, const Matrix& anchor, float rate) {
        constexpr float weightDecay = 0.05F;
        ++stepCount_;
        const float meanCorrection = 1 - std::pow(0.9F, stepCount_);
        const float squareCorrection = 1 - std::pow(0.99F, stepCount_);
        for (auto [weight, slope, initial, mean, square] :
             std::views::zip(weights.values(), gradient.values(), anchor.values(), means_, squares_)) {
            mean = std::lerp(mean, slope, 0.1F);
            square = std::lerp(square, slope * slope, 0.01F);
            weight -= rate * (mean / meanCorrection / (std::sqrt(square / squareCorrection) + 1e-8F) +
                              weightDecay * (weight - initial));
        }
    }

private:
    std::vector<float> means_;
    std::vector<float> squares_;
    float stepCount_ = 0;
};

Fusion initializeFusion(std::span<const LabelledTrial> trials, Random& random) {
    Fusion fusion;
    std::vector<float> values(trials.size());
    for (std::size_t measure = 0; measure < qualityMeasureCount; ++measure) {
        std::ranges::transform(trials, values.begin(), [&](const LabelledTrial& trial) {
            return trial.features[subsystemScoreCount + measure];
        });
        fusion.inputRanges(measure, 0) = quantile(values, 0.001);
        fusion.inputRanges(measure, 1) = quantile(values, 0.999);
    }
    for (float& weight : fusion.hiddenWeights.values())
        weight = static_cast<float>(0.6 * (random.uniform() - 0.5));
    for (std::size_t score = 0; score < subsystemScoreCount; ++score)
        fusion.outputWeights(score, Fusion::hiddenUnitCount) = 0.7F;
    fusion.outputWeights(subsystemScoreCount, Fusion::hiddenUnitCount) = -1;
    return fusion;
}

/// Trials are drawn in proportion to their weight in the loss.
std::vector<double> accumulateWeights(std::span<const LabelledTrial> trials) {
    std::vector<double> sums;
    double sum = 0;
    for (const LabelledTrial& trial : trials) {
        const double prior = trial.prior;
        const double entropy = -prior * std::log(prior) - (1 - prior) * std::log1p(-prior);
        sums.push_back(sum += trial.weight * (trial.isTarget() ? prior : 1 - prior) / entropy);
    }
    return sums;
}

struct FusionGradient {
    Matrix hidden;
    Matrix output;
};

FusionGradient computeGradient(const Fusion& fusion, std::span<const LabelledTrial* const> batch) {
    const TrialFeatures features = gatherFeatures(batch, [](const auto* trial) -> auto& { return *trial; });
    const auto [inputs, hidden, outputs, fusedScores] = fusion.evaluate(features);
    Matrix outputSlopes(Fusion::outputCount, batch.size());
    for (const auto [index, trial] : std::views::enumerate(batch)) {
        const float odds =
            std::exp(std::min(ln10 * fusedScores[index], 30.0F)) * trial->prior / (1 - trial->prior);
        const float slope = odds / (1 + odds) - (trial->isTarget() ? 1.0F : 0.0F);
        for (std::size_t score = 0; score < subsystemScoreCount; ++score)
            outputSlopes(score, index) = slope * 2 * outputs(score, index) * trial->features[score];
        outputSlopes(subsystemScoreCount, index) = slope;
    }
    Matrix hiddenSlopes(Fusion::hiddenUnitCount, batch.size());
    multiply(hiddenSlopes.rows(), batch.size(), Fusion::outputCount,
             {fusion.outputWeights.values().data(), fusion.outputWeights.columns(), true},
             {outputSlopes.values().data(), batch.size()}, hiddenSlopes.values().data(), batch.size());
    for (auto [slope, activation] : std::views::zip(hiddenSlopes.values(), hidden.values()))
        slope = activation > 0 ? slope : 0;
    return {dotProducts(hiddenSlopes, inputs), dotProducts(outputSlopes, hidden)};
}

} // namespace

Fusion fitFusion(std::span<const LabelledTrial> trials, std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t batchSize = 1024;
    constexpr std::size_t maxStepCount = 10'000;
    constexpr double learningRate = 0.006;

    Random random(seed);
    const Fusion initial = initializeFusion(trials, random);
    Fusion fusion = initial;
    AdamState hiddenState(fusion.hiddenWeights);
    AdamState outputState(fusion.outputWeights);
    const std::vector<double> cumulativeWeights = accumulateWeights(trials);
    const std::size_t stepCount = std::min(maxStepCount, 300 + 10 * trials.size() / batchSize);
    std::vector<const LabelledTrial*> batch(batchSize);
    for (std::size_t step = 0; step < stepCount; ++step) {
        progress.throwIfCancelled();
        for (const LabelledTrial*& trial : batch)
            trial = &trials[static_cast<std::size_t>(
                std::ranges::lower_bound(cumulativeWeights, random.uniform() * cumulativeWeights.back()) -
                cumulativeWeights.begin())];
        const FusionGradient gradient = computeGradient(fusion, batch);
        const auto rate = static_cast<float>(
            learningRate * (1 - static_cast<double>(step) / static_cast<double>(stepCount)));
        hiddenState.update(fusion.hiddenWeights, gradient.hidden, initial.hiddenWeights, rate);
        outputState.update(fusion.outputWeights, gradient.output, initial.outputWeights, rate);
    }
    return fusion;
}

std::vector<float> computeFusedScores(const Fusion& fusion, std::span<const LabelledTrial> trials) {
    std::vector<float> scores;
    for (const auto block : trials | std::views::chunk(4096))
        scores.append_range(fusion.evaluate(gatherFeatures(block)).fusedScores);
    return scores;
}

Calibrator fitCalibrator(std::span<const LabelledTrial> trials, std::span<const float> fusedScores) {
    Calibrator calibrator;
    // The first column gives every segment its slope, so the ridge pulls the spline toward a straight line.
    constexpr float lineScale = 10;
    Matrix design(trials.size(), 1 + calibrator.slopes.size());
    std::vector<std::uint8_t> labels;
    std::vector<double> weights;
    for (const auto [index, trial] : std::views::enumerate(trials)) {
        design(index, 0) = lineScale * fusedScores[index];
        std::ranges::copy(Calibrator::buildDesignRow(fusedScores[index]), &design(index, 1));
        labels.push_back(trial.isTarget() ? 1 : 0);
        weights.push_back(trial.weight);
    }
    const LogisticModel model = fitLogisticRegression(design, labels, weights, 2e-4);
    constexpr double minSlope = 0.1;
    for (const auto [segment, slope] : std::views::enumerate(calibrator.slopes))
        slope = static_cast<float>(
            std::max((lineScale * model.weights.front() + model.weights[segment + 1]) / ln10, minSlope));
    calibrator.offset = static_cast<float>(model.bias / ln10);
    return calibrator;
}

LlrBounder fitBounder(std::span<const Trial> trials, const Progress& progress) {
    // A pair of authors tried many times is still one pair, so their number limits the bounds too.
    std::set<std::pair<std::uint32_t, std::uint32_t>> authorPairs;
    for (const Trial& trial : trials)
        authorPairs.insert(std::minmax(trial.author, trial.otherAuthor));
    const double limit = std::log10(static_cast<double>(authorPairs.size()));
    const LrBounds bounds = elubOverAuthors(trials, progress);
    return {{std::max(bounds.lower, -limit), std::min(bounds.upper, limit)}};
}

} // namespace ductus
