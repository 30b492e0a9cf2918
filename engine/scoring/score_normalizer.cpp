#include "score_normalizer.h"

#include <numeric>

namespace ductus {

CohortCentring::CohortCentring(const Cohort& cohort, const Matrix& descriptors)
    : mean_(descriptors.columns()), weight_(cohort.weight) {
    for (const auto& member : cohort.members)
        for (const std::size_t sample : member)
            addScaled(mean_, descriptors.row(sample),
                      1 / static_cast<float>(member.size() * cohort.members.size()));
}

float CohortCentring::centre(std::span<float> descriptor) const {
    if (weight_ == 0)
        return 0;
    // Members' projections scatter around 1, so half of the mean counts as all of it.
    const float relevance = std::clamp(2 * dot(descriptor, mean_) / (dot(mean_, mean_) + 1e-6F), 0.0F, 1.0F);
    addScaled(descriptor, mean_, -weight_ * relevance);
    return relevance;
}

CohortStatistics CohortStatistics::compute(std::span<float> scores) {
    if (scores.empty())
        return {};
    const auto count = static_cast<float>(scores.size());
    const float mean = std::reduce(scores.begin(), scores.end()) / count;
    float secondMoment = 0;
    float thirdMoment = 0;
    for (const float score : scores) {
        secondMoment += (score - mean) * (score - mean);
        thirdMoment += (score - mean) * (score - mean) * (score - mean);
    }
    const float standardDeviation = std::sqrt(secondMoment / count);
    const auto keepHighest = [&](std::size_t keptCount) {
        keptCount = std::min(keptCount, scores.size());
        std::ranges::nth_element(scores, scores.begin() + static_cast<std::ptrdiff_t>(keptCount - 1),
                                 std::greater());
        scores = scores.first(keptCount);
        return std::reduce(scores.begin(), scores.end()) / static_cast<float>(keptCount);
    };
    constexpr std::size_t nearestCount = 7;
    const float topKCohortMean = keepHighest(std::max(scores.size() / 10, nearestCount + 1));
    return {topKCohortMean, keepHighest(nearestCount), standardDeviation,
            thirdMoment / count / std::pow(standardDeviation + 0.01F, 3.0F)};
}

std::vector<float> computeCompetitorLogMeanExp(std::span<const float> scores, double sharpness) {
    std::vector<double> terms(scores.size());
    std::ranges::transform(scores, terms.begin(),
                           [&](double score) { return std::isnan(score) ? 0 : std::exp(sharpness * score); });
    // Sums on both sides of each term, because subtracting a dominant term from the total would cancel.
    std::vector<double> sumsAfter(terms.size());
    std::exclusive_scan(terms.rbegin(), terms.rend(), sumsAfter.rbegin(), 0.0);
    const auto totalCount = std::ranges::count_if(terms, [](double term) { return term > 0; });
    std::vector<float> results(scores.size());
    double sumBefore = 0;
    for (std::size_t index = 0; index < terms.size(); sumBefore += terms[index++]) {
        const auto competitorCount = static_cast<double>(totalCount - (terms[index] > 0 ? 1 : 0));
        results[index] =
            static_cast<float>(std::log((sumBefore + sumsAfter[index]) / competitorCount) / sharpness);
    }
    return results;
}

} // namespace ductus
