#include "style_engine.h"

#include "line_contributions.h"

#include <ranges>

namespace ductus {
namespace {

const BackEnd& selectBackEnd(EngineKind kind, const ModelStore& models) {
    static const BackEnd unfitted;
    const BackEnd* fitted = kind == EngineKind::Fused ? models.findBackEnd() : nullptr;
    return fitted != nullptr ? *fitted : unfitted;
}

} // namespace

StyleEngine::StyleEngine(EngineKind kind, const ModelStore& models, const CaseModel& caseModel,
                         DescriptorExtractor& extractor, Progress& progress)
    : models_(models), backEnd_(selectBackEnd(kind, models)),
      space_(kind, caseModel, extractor, backEnd_.cohorts, progress) {}

const Matrix& StyleEngine::getDescriptors() const {
    return space_.getProjectedSamples()[DescriptorStage::Assignment];
}

std::vector<StyleEngine::SideStatus> StyleEngine::assessSides(const SampleBatch& batch) const {
    using enum InconclusiveReason;
    std::vector<SideStatus> sides;
    for (std::size_t set = 0; set < batch.getSetCount(); ++set) {
        const Language language =
            space_.getCase().getSamples()[batch.getMembers(set).front().reference.index].source.language;
        const auto maxRate = backEnd_.maxOutOfVocabularyRates.find(language);
        InconclusiveReason reason = None;
        if (maxRate == backEnd_.maxOutOfVocabularyRates.end())
            reason = language == Language::Other && !backEnd_.cohorts.empty() ? LanguageNotValidated
                                                                              : NotCalibrated;
        else if (batch.means.getMeasure(set, QualityMeasure::OutOfVocabularyRate) > maxRate->second)
            reason = UnfamiliarCode;
        sides.push_back({language, reason});
    }
    return sides;
}

TrialScore StyleEngine::calibrate(float fusedScore, SideStatus first, SideStatus second) const {
    const float score = backEnd_.calibrator.applyMonotoneSpline(fusedScore);
    if (first.reason != InconclusiveReason::None)
        return {score, std::unexpected(first.reason)};
    if (first.language != second.language)
        return {score, std::unexpected(InconclusiveReason::DifferentLanguages)};
    if (second.reason != InconclusiveReason::None)
        return {score, std::unexpected(second.reason)};
    return {score, backEnd_.bounder.applyBounds(score)};
}

std::shared_ptr<const StyleEngine::CachedColumns>
StyleEngine::prepareColumns(std::span<const SampleSet> columns, Progress& progress) const {
    const auto build = [&] {
        return std::make_shared<const CachedColumns>(std::ranges::to<std::vector>(columns),
                                                     IndexedBatch(space_, columns, progress));
    };
    // An excerpt's address may be reused for another text.
    if (std::ranges::any_of(columns | std::views::join, &SampleReference::excerpt))
        return build();
    const std::scoped_lock lock(columnsMutex_);
    if (!lastColumns_ || !std::ranges::equal(lastColumns_->sets, columns))
        lastColumns_ = build();
    return lastColumns_;
}

Scores StyleEngine::scorePairs(std::span<const SampleSet> rows, std::span<const SampleSet> columns,
                               Progress& progress) const {
    const SampleBatch rowBatch(space_, rows, progress);
    const auto prepared = prepareColumns(columns, progress);
    const std::vector<SideStatus> rowSides = assessSides(rowBatch);
    const std::vector<SideStatus> columnSides = assessSides(prepared->batch);
    Scores scores(rows.size(), columns.size());
    measureTrials(space_, rowBatch, prepared->batch, progress,
                  [&](std::size_t row, const TrialFeatures& features, const MemberScores& /*scores*/) {
                      const std::vector<float> fused = backEnd_.fusion.evaluate(features).fusedScores;
                      for (std::size_t column = 0; column < fused.size(); ++column)
                          scores[row, column] = calibrate(fused[column], rowSides[row], columnSides[column]);
                  });
    return scores;
}

const EnrollmentSet& StyleEngine::getEnrollment(Progress& progress) const {
    return enrollment_.get([&] { return EnrollmentSet(space_, progress); });
}

Scores StyleEngine::scoreCandidates(std::span<const SampleSet> rows, Progress& progress) const {
    const EnrollmentSet& enrollment = getEnrollment(progress);
    const SampleBatch rowBatch(space_, rows, progress);
    const std::vector<SideStatus> rowSides = assessSides(rowBatch);
    const std::vector<SideStatus> setSides = assessSides(enrollment.getBatch());
    Scores scores(rows.size(), enrollment.getAuthorCount());
    enrollment.measureTrials(
        rows, rowBatch, progress,
        [&](std::size_t row, const TrialFeatures& features, std::optional<std::size_t> emptySet) {
            const std::vector<float> fused = backEnd_.fusion.evaluate(features).fusedScores;
            for (std::size_t author = 0; author < enrollment.getAuthorCount(); ++author) {
                const std::size_t set = enrollment.findSet(author, rowSides[row].language);
                scores[row, author] = set == emptySet
                                          ? TrialScore{NAN, std::unexpected(InconclusiveReason::NoKnownFiles)}
                                          : calibrate(fused[set], rowSides[row], setSides[set]);
            }
        });
    return scores;
}

CodeKind StyleEngine::inferCodeKind(Language language) const {
    constexpr std::size_t maxVoterCount = 500;
    constexpr std::size_t neighbourCount = 10;
    const auto cohort = backEnd_.cohorts.find(language);
    if (cohort == backEnd_.cohorts.end())
        return CodeKind::Unspecified;
    const std::vector<std::size_t>& samples = space_.getCase().getCohorts().getCohort(language).samples;
    Matrix cosines = dotProducts(space_.getProjectedSamples()[DescriptorStage::Raw].selectRows(
                                     std::span(samples).first(std::min(samples.size(), maxVoterCount))),
                                 cohort->second.descriptors);
    const std::vector<CodeKind>& kinds = cohort->second.kinds;
    std::array<float, allCodeKinds.size()> votes{};
    for (std::size_t row = 0; row < cosines.rows(); ++row) {
        for (std::size_t rank = 0; rank < neighbourCount; ++rank) {
            const auto nearest = std::ranges::max_element(cosines.row(row));
            *nearest = -1;
            const CodeKind kind = kinds[static_cast<std::size_t>(nearest - cosines.row(row).begin())];
            votes.at(std::to_underlying(kind)) += 1 / static_cast<float>(std::ranges::count(kinds, kind));
        }
    }
    return allCodeKinds.at(static_cast<std::size_t>(std::ranges::max_element(votes) - votes.begin()));
}

LineContributions StyleEngine::explainTrial(const SampleSet& first, const SampleSet& second,
                                            const TrialFeatures& features, std::size_t trial,
                                            Progress& progress) const {
    const Fusion::Activations activations = backEnd_.fusion.evaluate(features);
    const FusedTrial fused{features, activations, trial,
                           backEnd_.calibrator.applyMonotoneSpline(activations.fusedScores[trial])};
    const SampleBatch sides(space_, std::array{first, second}, progress);
    return {computeLineContributions(space_, models_.getEmbedding(), sides, 0, fused, progress),
            computeLineContributions(space_, models_.getEmbedding(), sides, 1, fused, progress), second};
}

LineContributions StyleEngine::explainPair(const SampleSet& first, const SampleSet& second,
                                           Progress& progress) const {
    TrialFeatures measured(0);
    measureTrials(
        space_, SampleBatch(space_, {&first, 1}, progress), IndexedBatch(space_, {&second, 1}, progress),
        progress,
        [&](std::size_t, const TrialFeatures& features, const MemberScores&) { measured = features; });
    return explainTrial(first, second, measured, 0, progress);
}

LineContributions StyleEngine::explainCandidate(const SampleSet& row, std::size_t author,
                                                Progress& progress) const {
    const EnrollmentSet& enrollment = getEnrollment(progress);
    TrialFeatures measured(0);
    enrollment.measureTrials({&row, 1}, SampleBatch(space_, {&row, 1}, progress), progress,
                             [&](std::size_t, const TrialFeatures& features, auto) { measured = features; });
    const std::size_t set =
        enrollment.findSet(author, space_.getCase().getSamples()[row.front().index].source.language);
    return explainTrial(row, enrollment.excludeRow(set, row), measured, set, progress);
}

} // namespace ductus
