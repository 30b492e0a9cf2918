#pragma once

#include "engine.h"
#include "enrollment_set.h"

namespace ductus {

/// The fused, n-gram and LSTM engines: one pipeline on different subsystems. Only the first is calibrated.
class StyleEngine : public Engine {
public:
    /// Keeps all references.
    StyleEngine(EngineKind kind, const ModelStore& models, const CaseModel& caseModel,
                DescriptorExtractor& extractor, Progress& progress);

    [[nodiscard]] const Matrix& getDescriptors() const override;
    [[nodiscard]] Scores scorePairs(std::span<const SampleSet> rows, std::span<const SampleSet> columns,
                                    Progress& progress) const override;
    [[nodiscard]] Scores scoreCandidates(std::span<const SampleSet> rows, Progress& progress) const override;

    [[nodiscard]] CodeKind inferCodeKind(Language language) const;
    [[nodiscard]] LineContributions explainPair(const SampleSet& first, const SampleSet& second,
                                                Progress& progress) const;
    [[nodiscard]] LineContributions explainCandidate(const SampleSet& row, std::size_t author,
                                                     Progress& progress) const;

private:
    /// What decides whether one side of a trial can have a likelihood ratio.
    struct SideStatus {
        Language language;
        InconclusiveReason reason;
    };
    struct CachedColumns {
        std::vector<SampleSet> sets;
        IndexedBatch batch;
    };

    [[nodiscard]] std::vector<SideStatus> assessSides(const SampleBatch& batch) const;
    [[nodiscard]] TrialScore calibrate(float fusedScore, SideStatus first, SideStatus second) const;
    [[nodiscard]] std::shared_ptr<const CachedColumns> prepareColumns(std::span<const SampleSet> columns,
                                                                      Progress& progress) const;
    [[nodiscard]] const EnrollmentSet& getEnrollment(Progress& progress) const;
    [[nodiscard]] LineContributions explainTrial(const SampleSet& first, const SampleSet& second,
                                                 const TrialFeatures& features, std::size_t trial,
                                                 Progress& progress) const;

    const ModelStore& models_;
    const BackEnd& backEnd_;
    SampleSpace space_;
    Lazy<EnrollmentSet> enrollment_;
    /// A table is asked for in blocks of rows, each with the same columns.
    mutable std::mutex columnsMutex_;
    mutable std::shared_ptr<const CachedColumns> lastColumns_;
};

} // namespace ductus
