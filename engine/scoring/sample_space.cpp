#include "sample_space.h"

#include "ascii.h"
#include "language_blocks.h"

#include <numeric>
#include <ranges>

namespace ductus {
namespace {

/// 1 for about twenty short lines.
float computeInverseSqrtLength(std::string_view text) {
    const auto characterCount = std::ssize(text) - std::ranges::count_if(text, ascii::isSpace);
    return std::sqrt(300 / std::max(static_cast<float>(characterCount), 80.0F));
}

float computeMeanWordLength(std::string_view text) {
    float characterCount = 0;
    float wordCount = 1;
    for (bool isInWord = false; const char character : text) {
        const bool wasInWord = std::exchange(isInWord, ascii::isWordPart(character));
        characterCount += isInWord ? 1 : 0;
        wordCount += isInWord && !wasInWord ? 1 : 0;
    }
    return characterCount / wordCount;
}

} // namespace

SampleSpace::SampleSpace(EngineKind engine, const CaseModel& caseModel, DescriptorExtractor& extractor,
                         const std::map<Language, BuiltInCohort>& builtInCohorts, Progress& progress)
    : engine_(engine), case_(caseModel), extractor_(extractor), builtInCohorts_(builtInCohorts),
      layout_(extractor.getLayout(engine)) {
    using enum DescriptorStage;
    const std::span<const Sample> samples = case_.getSamples();
    std::vector<SampleReference> references(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index)
        references[index].index = index;

    // Each step is fitted on the case's own samples as the step before left them.
    samples_ = extractStages(references, true, progress);
    for (const Language language : allLanguages)
        languages_.at(std::to_underlying(language))
            .centring.emplace(case_.getCohorts().getCohort(language), samples_[Raw]);
    applyCentring(samples_, references);
    assignmentCompensator_.emplace(samples, case_.getCohorts(), samples_[Centred]);
    applyAssignments(samples_, references);
    for (auto [language, state] : std::views::zip(allLanguages, languages_)) {
        state.memberMeans = averageMembers(language, Assignment);
        for (const auto& member :
             case_.getCohorts().getCohort(language).members | std::views::take(state.memberMeans.rows()))
            state.memberOwners.push_back(case_.getCohorts().getOwner(member.front()));
    }
    if (engine == EngineKind::Fused)
        contentCompensator_.emplace(samples, case_.getCohorts(), samples_[Topic], samples_[Assignment]);
    applyNeighbours(samples_, references, progress);
    if (!case_.getCohorts().isLabelled())
        for (auto [language, state] : std::views::zip(allLanguages, languages_))
            state.expandedMemberMeans = averageMembers(language, Expanded);
    if (engine != EngineKind::Lstm)
        rareFamilies_ = case_.getRareFamilies(progress);
}

ProjectedSamples SampleSpace::projectExcerpts(std::span<const SampleReference> references,
                                              Progress& progress) const {
    ProjectedSamples rows = extractStages(references, false, progress);
    applyCentring(rows, references);
    applyAssignments(rows, references);
    applyNeighbours(rows, references, progress);
    return rows;
}

ProjectedSamples SampleSpace::extractStages(std::span<const SampleReference> references, bool isStored,
                                            Progress& progress) const {
    std::vector<const NormalizedSource*> sources;
    sources.reserve(references.size());
    for (const SampleReference reference : references)
        sources.push_back(&getSource(case_.getSamples(), reference));
    ProjectedSamples rows{.measures = Matrix(sources.size(), sideMeasureCount)};
    rows[DescriptorStage::Raw] = extractor_.extractDescriptors(engine_, sources, isStored, progress);
    if (engine_ == EngineKind::Fused)
        rows[DescriptorStage::Topic] = case_.getContent().extractDescriptors(sources, progress);
    parallelFor(sources.size(), [&](std::size_t row) {
        progress.throwIfCancelled();
        using enum QualityMeasure;
        layout_.normalize(rows[DescriptorStage::Raw].row(row));
        rows.getMeasure(row, InverseSqrtLength) = computeInverseSqrtLength(sources[row]->text);
        if (engine_ == EngineKind::Fused) {
            rows.getMeasure(row, MeanWordLength) = computeMeanWordLength(sources[row]->text);
            rows.getMeasure(row, OutOfVocabularyRate) =
                case_.getIdf().computeOutOfVocabularyRate(*sources[row]);
        }
    });
    return rows;
}

void SampleSpace::applyCentring(ProjectedSamples& rows, std::span<const SampleReference> references) const {
    using enum QualityMeasure;
    Matrix& centred = rows[DescriptorStage::Centred] = rows[DescriptorStage::Raw];
    for (std::size_t row = 0; row < references.size(); ++row) {
        const Language language = case_.getSamples()[references[row].index].source.language;
        const CohortCentring& centring = *languages_.at(std::to_underlying(language)).centring;
        const float cohortWeight = case_.getCohorts().getCohort(language).weight;
        rows.getMeasure(row, CohortRelevance) = cohortWeight * centring.centre(centred.row(row));
        rows.getMeasure(row, CohortHomogeneity) = centring.getHomogeneity();
        rows.getMeasure(row, CohortWeight) = cohortWeight;
        rows.getMeasure(row, LabelledCohortWeight) = case_.getCohorts().isLabelled() ? cohortWeight : 0;
        layout_.normalize(centred.row(row));
    }
}

void SampleSpace::storeCompensated(ProjectedSamples& rows, DescriptorStage stage, QualityMeasure measure,
                                   CompensatedDescriptors compensated) const {
    rows[stage] = std::move(compensated.descriptors);
    for (std::size_t row = 0; row < rows[stage].rows(); ++row) {
        layout_.normalize(rows[stage].row(row));
        rows.getMeasure(row, measure) = compensated.shrinkage[row];
    }
}

void SampleSpace::applyAssignments(ProjectedSamples& rows,
                                   std::span<const SampleReference> references) const {
    storeCompensated(rows, DescriptorStage::Assignment, QualityMeasure::AssignmentShrinkage,
                     assignmentCompensator_->compensate(references, rows[DescriptorStage::Centred]));
}

void SampleSpace::applyNeighbours(ProjectedSamples& rows, std::span<const SampleReference> references,
                                  const Progress& progress) const {
    using enum DescriptorStage;
    if (contentCompensator_)
        storeCompensated(
            rows, Content, QualityMeasure::ContentShrinkage,
            contentCompensator_->compensate(references, rows[Topic], rows[Assignment], progress));
    if (!case_.getCohorts().isLabelled())
        expandQueries(rows, references, progress);
}

void SampleSpace::expandQueries(ProjectedSamples& rows, std::span<const SampleReference> references,
                                const Progress& progress) const {
    constexpr std::size_t neighbourCount = 5;
    Matrix& expanded = rows[DescriptorStage::Expanded] = rows[DescriptorStage::Assignment];
    forEachLanguageBlock(case_.getSamples(), references, [&](Language language, auto blockRows) {
        progress.throwIfCancelled();
        const LanguageState& state = languages_.at(std::to_underlying(language));
        const float cohortWeight = case_.getCohorts().getCohort(language).weight;
        Matrix cosines = dotProducts(expanded.selectRows(blockRows), state.memberMeans);
        for (const auto [blockRow, row] : std::views::enumerate(blockRows)) {
            const std::span<float> scores = cosines.row(blockRow);
            const OwnerId owner = case_.getCohorts().getOwner(references[row].index);
            for (std::size_t member = 0; member < scores.size(); ++member)
                if (state.memberOwners[member] == owner)
                    scores[member] = 0;
            std::vector<float> sum(expanded.columns());
            float totalWeight = 0.5F;
            for (std::size_t rank = 0; rank < std::min(neighbourCount, scores.size()); ++rank) {
                const auto best = std::ranges::max_element(scores);
                const float weight = std::max(std::exchange(*best, 0), 0.0F);
                addScaled(sum, state.memberMeans.row(best - scores.begin()), weight);
                totalWeight += weight;
            }
            addScaled(expanded.row(row), sum, cohortWeight / totalWeight);
            layout_.normalize(expanded.row(row));
        }
    });
}

Matrix SampleSpace::averageMembers(Language language, DescriptorStage stage) const {
    // Keeps the cost linear in the size of the case.
    constexpr std::size_t maxMemberCount = 3000;
    const Cohort& cohort = case_.getCohorts().getCohort(language);
    Matrix means(cohort.weight == 0 ? 0 : std::min(cohort.members.size(), maxMemberCount), layout_.getSize());
    for (std::size_t member = 0; member < means.rows(); ++member) {
        for (const std::size_t sample : cohort.members[member])
            addScaled(means.row(member), samples_[stage].row(sample), 1);
        layout_.normalize(means.row(member));
    }
    return means;
}

std::vector<CohortStatistics> SampleSpace::compareWithMembers(const Matrix& descriptors,
                                                              const Matrix& memberMeans, Language language,
                                                              std::span<const OwnerId> owners) const {
    const std::vector<OwnerId>& memberOwners = languages_.at(std::to_underlying(language)).memberOwners;
    const Matrix cosines = dotProducts(descriptors, memberMeans);
    std::vector<CohortStatistics> statistics;
    std::vector<float> nonTargetScores;
    for (std::size_t row = 0; row < owners.size(); ++row) {
        nonTargetScores.clear();
        for (std::size_t member = 0; member < memberMeans.rows(); ++member)
            if (memberOwners[member] != owners[row])
                nonTargetScores.push_back(cosines(row, member));
        statistics.push_back(CohortStatistics::compute(nonTargetScores));
    }
    return statistics;
}

void SampleSpace::measureAgainstCohorts(ProjectedSamples& rows, std::span<const SampleReference> references,
                                        const Progress& progress) const {
    using enum QualityMeasure;
    forEachLanguageBlock(case_.getSamples(), references, [&](Language language, auto blockRows) {
        progress.throwIfCancelled();
        const LanguageState& state = languages_.at(std::to_underlying(language));
        std::vector<OwnerId> owners;
        for (const std::size_t row : blockRows)
            owners.push_back(case_.getCohorts().getOwner(references[row].index));
        const auto compare = [&](DescriptorStage stage, const Matrix& memberMeans) {
            return std::views::zip(blockRows, compareWithMembers(rows[stage].selectRows(blockRows),
                                                                 memberMeans, language, owners));
        };
        for (const auto& [row, statistics] : compare(DescriptorStage::Assignment, state.memberMeans)) {
            rows.getMeasure(row, TopKCohortMean) = statistics.topKCohortMean;
            rows.getMeasure(row, LocalScalingOffset) = statistics.localScalingOffset;
            rows.getMeasure(row, CohortStandardDeviation) = statistics.standardDeviation;
            rows.getMeasure(row, CohortSkewness) = statistics.skewness;
        }
        if (!state.expandedMemberMeans.empty())
            for (const auto& [row, statistics] :
                 compare(DescriptorStage::Expanded, state.expandedMemberMeans))
                rows.getMeasure(row, ExpandedScalingOffset) =
                    rows.getMeasure(row, CohortWeight) * statistics.localScalingOffset;
        const auto builtIn = builtInCohorts_.find(language);
        if (engine_ != EngineKind::Fused || builtIn == builtInCohorts_.end())
            return;
        Matrix builtInCosines =
            dotProducts(rows[DescriptorStage::Raw].selectRows(blockRows), builtIn->second.descriptors);
        for (const auto [blockRow, row] : std::views::enumerate(blockRows))
            rows.getMeasure(row, BuiltInCohortMean) =
                CohortStatistics::compute(builtInCosines.row(blockRow)).topKCohortMean;
    });
}

} // namespace ductus
