#pragma once

#include "back_end.h"
#include "case_model.h"
#include "descriptor_extractor.h"
#include "score_normalizer.h"
#include "task_compensator.h"

namespace ductus {

/// The stages of a descriptor, each of unit length.
enum class DescriptorStage : std::uint8_t { Raw, Centred, Assignment, Content, Expanded, Topic, Count };

inline constexpr std::size_t descriptorStageCount = std::to_underlying(DescriptorStage::Count);

/// Descriptors and quality measures, a row per sample or per set.
struct ProjectedSamples {
    /// A stage that the engine or the case does not use has no columns.
    std::array<Matrix, descriptorStageCount> stages;
    /// A column per side measure.
    Matrix measures;

    auto& operator[](this auto& self, DescriptorStage stage) {
        return self.stages.at(std::to_underlying(stage));
    }
    decltype(auto) getMeasure(this auto& self, std::size_t row, QualityMeasure measure) {
        return self.measures(row, std::to_underlying(measure));
    }
};

/// The samples of one case after one engine's networks, centring and task compensation. Thread-safe.
class SampleSpace {
public:
    /// Keeps all references. `builtInCohorts` may be empty.
    SampleSpace(EngineKind engine, const CaseModel& caseModel, DescriptorExtractor& extractor,
                const std::map<Language, BuiltInCohort>& builtInCohorts, Progress& progress);

    [[nodiscard]] const CaseModel& getCase() const { return case_; }
    [[nodiscard]] const DescriptorLayout& getLayout() const { return layout_; }
    /// None for an engine without rare-feature matching.
    [[nodiscard]] std::span<const CaseIdf> getRareFamilies() const { return rareFamilies_; }
    [[nodiscard]] const ProjectedSamples& getProjectedSamples() const { return samples_; }

    /// An excerpt is projected in the context of the sample that it came from.
    [[nodiscard]] ProjectedSamples projectExcerpts(std::span<const SampleReference> references,
                                                   Progress& progress) const;
    /// Sets the measures that compare each row with the cohorts. references[i] is a member of row i.
    void measureAgainstCohorts(ProjectedSamples& rows, std::span<const SampleReference> references,
                               const Progress& progress) const;

private:
    struct LanguageState {
        std::optional<CohortCentring> centring;
        /// A row per cohort member, at the stages Assignment and Expanded.
        Matrix memberMeans;
        Matrix expandedMemberMeans;
        std::vector<OwnerId> memberOwners;
    };

    [[nodiscard]] ProjectedSamples extractStages(std::span<const SampleReference> references, bool isStored,
                                                 Progress& progress) const;
    void applyCentring(ProjectedSamples& rows, std::span<const SampleReference> references) const;
    void storeCompensated(ProjectedSamples& rows, DescriptorStage stage, QualityMeasure measure,
                          CompensatedDescriptors compensated) const;
    void applyAssignments(ProjectedSamples& rows, std::span<const SampleReference> references) const;
    void applyNeighbours(ProjectedSamples& rows, std::span<const SampleReference> references,
                         const Progress& progress) const;
    void expandQueries(ProjectedSamples& rows, std::span<const SampleReference> references,
                       const Progress& progress) const;
    [[nodiscard]] Matrix averageMembers(Language language, DescriptorStage stage) const;
    [[nodiscard]] std::vector<CohortStatistics> compareWithMembers(const Matrix& descriptors,
                                                                   const Matrix& memberMeans,
                                                                   Language language,
                                                                   std::span<const OwnerId> owners) const;

    EngineKind engine_;
    const CaseModel& case_;
    DescriptorExtractor& extractor_;
    const std::map<Language, BuiltInCohort>& builtInCohorts_;
    DescriptorLayout layout_;
    std::span<const CaseIdf> rareFamilies_;
    std::array<LanguageState, allLanguages.size()> languages_;
    std::optional<AssignmentCompensator> assignmentCompensator_;
    std::optional<ContentCompensator> contentCompensator_;
    ProjectedSamples samples_;
};

} // namespace ductus
