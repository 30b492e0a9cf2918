#pragma once

#include "cohort.h"
#include "descriptor_layout.h"

namespace ductus {

/// Subtracts what the whole cohort shares, such as a taught style or a formatter.
class CohortCentring {
public:
    /// `descriptors` has a row per sample.
    CohortCentring(const Cohort& cohort, const Matrix& descriptors);

    /// Subtracts the cohort's mean only as far as the descriptor contains it: otherwise any two files of
    /// another kind would come to share its negative. Returns that relevance, from 0 to 1.
    float centre(std::span<float> descriptor) const;
    /// The mean cosine between the cohort's members before centring, scaled by the cohort's weight.
    [[nodiscard]] float getHomogeneity() const { return weight_ * dot(mean_, mean_); }

private:
    std::vector<float> mean_;
    float weight_;
};

/// The distribution of one descriptor's scores against a cohort, for adaptive score normalization.
struct CohortStatistics {
    /// Of the highest tenth.
    float topKCohortMean = 0;
    /// The mean of the few highest.
    float localScalingOffset = 0;
    float standardDeviation = 0;
    float skewness = 0;

    /// Reorders `scores`. All zero if it is empty.
    static CohortStatistics compute(std::span<float> scores);

    /// The adaptive z-score.
    [[nodiscard]] float normalize(float score) const {
        constexpr float minStandardDeviation = 0.05F;
        return (score - topKCohortMean) / (standardDeviation + minStandardDeviation);
    }
};

/// For each score, the logarithm of the mean of exp(sharpness * score) over the others, divided by
/// `sharpness`. A NaN is no competitor. The result is NaN where a score has no competitor.
std::vector<float> computeCompetitorLogMeanExp(std::span<const float> scores, double sharpness);

} // namespace ductus
