#pragma once

#include "matrix.h"

#include <array>
#include <cstdint>
#include <mdspan>
#include <utility>

namespace ductus {

/// Evidence for one author: the fused score never falls as one of these rises. The model file stores weights
/// in this order.
enum class SubsystemScore : std::uint8_t {
    CentredNgram, ///< cosines of the two sets' mean descriptors
    CentredLstm,
    AssignmentNgram, ///< the same after AssignmentCompensator
    AssignmentLstm,
    ContentNgram, ///< the same after ContentCompensator too
    ContentLstm,
    RareLayout, ///< root of the mean cosine of rare features, over pairs of files on different tasks
    RareWords,
    RareShape,
    BestMatch,  ///< the highest cosine of any pair of files
    BestRare,   ///< the same for rare features
    Normalized, ///< mean adaptive z-score against the case's cohort
    Expanded,   ///< in an unlabelled case, the cosine after query expansion, less its local scaling offset
    // Only against known authors:
    CompetitorMargin,
    Regression,
    Count,
};

/// Conditions of a trial, which decide how far each score counts. Each is symmetric in the two sides.
enum class QualityMeasure : std::uint8_t {
    // The mean over the two sides:
    InverseSqrtLength,
    InverseSqrtSetSize,
    SetCoherence,
    OutOfVocabularyRate,
    MeanWordLength,
    BuiltInCohortMean,
    CohortRelevance,
    TopKCohortMean,
    LocalScalingOffset,
    ExpandedScalingOffset,
    CohortStandardDeviation,
    CohortSkewness,
    AssignmentShrinkage,
    ContentShrinkage,
    CohortHomogeneity,
    CohortWeight,
    LabelledCohortWeight,
    // Of the pair:
    LengthDifference,
    SetSizeDifference,
    OutOfVocabularyDifference,
    ContentSimilarity,
    LogCompetitorCount,
    Count,
};

/// In the order of rareFamilies.
inline constexpr std::array rareScores{SubsystemScore::RareLayout, SubsystemScore::RareWords,
                                       SubsystemScore::RareShape};

inline constexpr std::size_t subsystemScoreCount = std::to_underlying(SubsystemScore::Count);
inline constexpr std::size_t qualityMeasureCount = std::to_underlying(QualityMeasure::Count);
inline constexpr std::size_t sideMeasureCount = std::to_underlying(QualityMeasure::LengthDifference);

/// The inputs of the fusion for many trials: a row per feature and a column per trial.
class TrialFeatures {
public:
    static constexpr std::size_t featureCount = subsystemScoreCount + qualityMeasureCount;

    explicit TrialFeatures(std::size_t trialCount) : values_(featureCount, trialCount) {}

    [[nodiscard]] std::size_t getTrialCount() const { return values_.columns(); }

    auto operator[](this auto& self, SubsystemScore score) {
        return self.values_.row(std::to_underlying(score));
    }
    auto operator[](this auto& self, QualityMeasure measure) {
        return self.values_.row(subsystemScoreCount + std::to_underlying(measure));
    }
    /// Indexed by [feature, trial], with the scores before the quality measures.
    auto getView(this auto& self) {
        return std::mdspan(
            self.values_.values().data(),
            std::extents<std::size_t, featureCount, std::dynamic_extent>(self.getTrialCount()));
    }

private:
    Matrix values_;
};

} // namespace ductus
