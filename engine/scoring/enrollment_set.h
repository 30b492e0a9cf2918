#pragma once

#include "trial_measurement.h"

namespace ductus {

/// The known files of a case, as one set for each author and language.
class EnrollmentSet {
public:
    /// Keeps the reference to `space`.
    EnrollmentSet(const SampleSpace& space, Progress& progress);

    [[nodiscard]] std::size_t getAuthorCount() const { return setsByAuthor_.size(); }
    /// The author's set in the language, or else their largest.
    [[nodiscard]] std::size_t findSet(std::size_t author, Language language) const;
    [[nodiscard]] Language getLanguage(std::size_t set) const;
    [[nodiscard]] const SampleBatch& getBatch() const { return batch_; }
    /// The set without the row's own samples and their revisions.
    [[nodiscard]] SampleSet excludeRow(std::size_t set, const SampleSet& row) const;

    /// `emptySet` is the row's own set, if nothing is left of it. Called from any thread.
    using Sink = std::function<void(std::size_t row, const TrialFeatures& features,
                                    std::optional<std::size_t> emptySet)>;
    /// Each row against each set. A row of known files is excluded from its author's set.
    void measureTrials(std::span<const SampleSet> rows, const SampleBatch& rowBatch, Progress& progress,
                       const Sink& sink) const;

private:
    void addRegression(const MemberScores& scores, std::span<const std::size_t> excludedMembers,
                       TrialFeatures& features) const;
    void addCompetitors(Language language, std::optional<std::size_t> emptySet,
                        TrialFeatures& features) const;

    const SampleSpace& space_;
    std::vector<SampleSet> sets_;
    IndexedBatch batch_;
    std::vector<std::vector<std::size_t>> setsByAuthor_;
    std::vector<std::size_t> setByMember_;
};

} // namespace ductus
