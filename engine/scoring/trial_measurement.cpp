#include "trial_measurement.h"

#include "parallel.h"

#include <ranges>

namespace ductus {
namespace {

/// A range of rows in a batch.
struct SetRange {
    const SampleBatch& batch;
    std::size_t first;
    std::size_t count;
};

/// The cosines between set means, as tables with a row per row set.
class MeanCosines {
public:
    MeanCosines(const DescriptorLayout& layout, const SetRange& rows, const SetRange& columns) {
        using enum DescriptorStage;
        const auto multiplyStage = [&](DescriptorStage stage, std::size_t offset, std::size_t size) {
            const Matrix& left = rows.batch.means[stage];
            const Matrix& right = columns.batch.means[stage];
            Matrix products(rows.count, columns.count);
            if (!left.empty() && !right.empty())
                multiply(rows.count, columns.count, size, {&left.row(rows.first)[offset], left.columns()},
                         {&right.row(columns.first)[offset], right.columns(), true}, products.values().data(),
                         columns.count);
            return products;
        };
        for (const auto& [stage, ngramScore] : {std::pair(Centred, SubsystemScore::CentredNgram),
                                                {Assignment, SubsystemScore::AssignmentNgram},
                                                {Content, SubsystemScore::ContentNgram}})
            for (const auto& [subsystem, offset, size] : layout.segments)
                scores_.emplace_back(static_cast<SubsystemScore>(std::to_underlying(ngramScore) +
                                                                 std::to_underlying(subsystem)),
                                     multiplyStage(stage, offset, size));
        scores_.emplace_back(SubsystemScore::Expanded, multiplyStage(Expanded, 0, layout.getSize()));
        topicCosines_ = multiplyStage(Topic, 0, ContentModel::descriptorSize);
    }

    void copyRow(std::size_t row, TrialFeatures& features) const {
        for (const auto& [score, table] : scores_)
            std::ranges::copy(table.row(row), features[score].begin());
        std::ranges::copy(topicCosines_.row(row), features[QualityMeasure::ContentSimilarity].begin());
    }

private:
    std::vector<std::pair<SubsystemScore, Matrix>> scores_;
    Matrix topicCosines_;
};

Matrix transposeMeasures(const SetRange& sets) {
    Matrix transposed(sideMeasureCount, sets.count);
    for (std::size_t set = 0; set < sets.count; ++set)
        for (std::size_t measure = 0; measure < sideMeasureCount; ++measure)
            transposed(measure, set) = sets.batch.means.measures(sets.first + set, measure);
    return transposed;
}

/// Call after MeanCosines::copyRow(). `columnMeasures` is from transposeMeasures().
void combineSides(std::span<const float> rowMeasures, const Matrix& columnMeasures, TrialFeatures& features) {
    using enum QualityMeasure;
    for (std::size_t measure = 0; measure < sideMeasureCount; ++measure)
        std::ranges::transform(columnMeasures.row(measure),
                               features[static_cast<QualityMeasure>(measure)].begin(),
                               [own = rowMeasures[measure]](float other) { return (own + other) / 2; });
    for (const auto& [difference, measure] : {std::pair(LengthDifference, InverseSqrtLength),
                                              {SetSizeDifference, InverseSqrtSetSize},
                                              {OutOfVocabularyDifference, OutOfVocabularyRate}})
        std::ranges::transform(
            columnMeasures.row(std::to_underlying(measure)), features[difference].begin(),
            [own = rowMeasures[std::to_underlying(measure)]](float other) { return std::abs(own - other); });

    const CohortStatistics own{.topKCohortMean = rowMeasures[std::to_underlying(TopKCohortMean)],
                               .standardDeviation = rowMeasures[std::to_underlying(CohortStandardDeviation)]};
    for (std::size_t trial = 0; trial < features.getTrialCount(); ++trial) {
        const CohortStatistics other{
            .topKCohortMean = columnMeasures(std::to_underlying(TopKCohortMean), trial),
            .standardDeviation = columnMeasures(std::to_underlying(CohortStandardDeviation), trial)};
        const float cosine = features[SubsystemScore::AssignmentNgram][trial] +
                             features[SubsystemScore::AssignmentLstm][trial];
        features[SubsystemScore::Expanded][trial] -= features[ExpandedScalingOffset][trial];
        // Scaled to about the range of a cosine.
        features[SubsystemScore::Normalized][trial] =
            features[CohortWeight][trial] * (own.normalize(cosine) + other.normalize(cosine)) / 20;
    }
}

/// Files on one task share rare features whoever wrote them, so in a trial of sets other pairs count instead.
std::vector<float> computePairWeights(const SampleBatch::Member& member, std::span<const float> topicCosines,
                                      const SampleBatch& columns) {
    // Chosen on validation authors.
    constexpr float halfWeightTopicCosine = 0.25F;
    constexpr float sameAssignmentWeight = 0.03F;
    std::vector<float> weights(columns.members.size(), 1);
    std::ranges::transform(topicCosines, weights.begin(), [](float cosine) {
        const float ratio = std::max(cosine, 0.0F) / halfWeightTopicCosine;
        return 1 / (1 + ratio * ratio * ratio * ratio);
    });
    for (std::size_t column = 0; member.assignment && column < weights.size(); ++column)
        if (columns.members[column].assignment == member.assignment)
            weights[column] *= sameAssignmentWeight;
    return weights;
}

/// The cosines between members, as tables with a row per member of the rows.
class MemberCosines {
public:
    MemberCosines(const SetRange& rows, const IndexedBatch& columns)
        : rows_(rows.batch), columns_(columns), firstMember_(rows.batch.memberOffsets[rows.first]) {
        const std::size_t memberCount = rows.batch.memberOffsets[rows.first + rows.count] - firstMember_;
        const auto indices =
            std::views::iota(firstMember_, firstMember_ + memberCount) | std::ranges::to<std::vector>();
        styleCosines_ =
            dotProducts(rows.batch.memberDescriptors.selectRows(indices), columns.memberDescriptors);
        // Between two single files a pair's weight cancels.
        const bool hasSets = memberCount > rows.count || columns.members.size() > columns.getSetCount();
        topicCosines_ = hasSets && !columns.memberTopics.empty()
                            ? dotProducts(rows.batch.memberTopics.selectRows(indices), columns.memberTopics)
                            : Matrix(memberCount, 0);
    }

    [[nodiscard]] MemberScores scoreRow(const SampleSpace& space, std::size_t row) const {
        const std::vector<float> zeros(columns_.members.size());
        MemberScores scores{zeros, zeros, zeros, zeros, {zeros, zeros, zeros}, zeros};
        for (std::size_t index = rows_.memberOffsets[row]; index < rows_.memberOffsets[row + 1]; ++index) {
            const SampleBatch::Member& member = rows_.members[index];
            const std::span<const float> cosines = styleCosines_.row(index - firstMember_);
            const std::vector<float> weights =
                computePairWeights(member, topicCosines_.row(index - firstMember_), columns_);
            addScaled(scores.meanCosines, cosines, member.weight);
            addScaled(scores.meanPairWeights, weights, member.weight);
            std::vector<float> meanOverFamilies = zeros;
            for (const auto [family, idf] : std::views::enumerate(space.getRareFamilies())) {
                std::vector<float> rareCosines = columns_.computeRareCosines(
                    family, idf.extractFeatures(getSource(space.getCase().getSamples(), member.reference)));
                std::ranges::transform(rareCosines, weights, rareCosines.begin(), std::multiplies());
                addScaled(scores.meanRareCosines.at(family), rareCosines, member.weight);
                addScaled(meanOverFamilies, rareCosines, 1.0F / rareFamilies.size());
            }
            for (std::size_t column = 0; column < zeros.size(); ++column) {
                scores.maxPairWeights[column] = std::max(scores.maxPairWeights[column], weights[column]);
                scores.maxCosines[column] =
                    std::max(scores.maxCosines[column], weights[column] * cosines[column]);
                scores.maxRareCosines[column] =
                    std::max(scores.maxRareCosines[column], meanOverFamilies[column]);
            }
        }
        return scores;
    }

private:
    const SampleBatch& rows_;
    const IndexedBatch& columns_;
    std::size_t firstMember_;
    Matrix styleCosines_;
    Matrix topicCosines_;
};

/// `positions` holds each member's index in `scores`.
void poolMemberScores(const MemberScores& scores, std::span<const SampleBatch::Member> members,
                      const std::ranges::random_access_range auto& positions, TrialFeatures& features,
                      std::size_t trial) {
    std::array<float, rareFamilies.size()> rareSums{};
    float totalWeight = 0;
    float maxWeight = 0;
    float bestMatch = 0;
    float bestRare = 0;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const std::size_t position = positions[index];
        for (std::size_t family = 0; family < rareSums.size(); ++family)
            rareSums[family] += members[index].weight * scores.meanRareCosines[family][position];
        totalWeight += members[index].weight * scores.meanPairWeights[position];
        maxWeight = std::max(maxWeight, scores.maxPairWeights[position]);
        bestMatch = std::max(bestMatch, scores.maxCosines[position]);
        bestRare = std::max(bestRare, scores.maxRareCosines[position]);
    }
    for (std::size_t family = 0; family < rareSums.size(); ++family)
        features[rareScores[family]][trial] = std::sqrt(rareSums[family] / totalWeight);
    features[SubsystemScore::BestMatch][trial] = bestMatch / maxWeight;
    features[SubsystemScore::BestRare][trial] = std::sqrt(bestRare / maxWeight);
}

} // namespace

void measureTrials(const SampleSpace& space, const SampleBatch& rows, const IndexedBatch& columns,
                   const Progress& progress, const TrialSink& sink) {
    const SetRange allColumns{columns, 0, columns.getSetCount()};
    const Matrix columnMeasures = transposeMeasures(allColumns);
    parallelBlocks(rows.getSetCount(), 64, [&](std::size_t first, std::size_t last) {
        const MeanCosines meanCosines(space.getLayout(), {rows, first, last - first}, allColumns);
        const MemberCosines memberCosines({rows, first, last - first}, columns);
        for (std::size_t row = first; row < last; ++row) {
            progress.throwIfCancelled();
            TrialFeatures features(allColumns.count);
            meanCosines.copyRow(row - first, features);
            combineSides(rows.means.measures.row(row), columnMeasures, features);
            const MemberScores scores = memberCosines.scoreRow(space, row);
            for (std::size_t column = 0; column < allColumns.count; ++column)
                poolMemberScores(scores, columns.getMembers(column),
                                 std::views::iota(columns.memberOffsets[column]), features, column);
            sink(row, features, scores);
        }
    });
}

void remeasureTrial(const SampleSpace& space, const SampleBatch& rows, std::size_t row,
                    const SampleBatch& subsets, std::size_t subset,
                    std::span<const std::size_t> columnMembers, const MemberScores& scores,
                    TrialFeatures& features, std::size_t trial) {
    TrialFeatures single(1);
    const SetRange column{subsets, subset, 1};
    MeanCosines(space.getLayout(), {rows, row, 1}, column).copyRow(0, single);
    combineSides(rows.means.measures.row(row), transposeMeasures(column), single);
    poolMemberScores(scores, subsets.getMembers(subset), columnMembers, single, 0);
    for (std::size_t feature = 0; feature < TrialFeatures::featureCount; ++feature)
        features.getView()[feature, trial] = single.getView()[feature, 0];
}

} // namespace ductus
