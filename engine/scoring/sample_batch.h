#pragma once

#include "sample_space.h"

namespace ductus {

/// Sets of samples, prepared to be one side of many trials.
struct SampleBatch {
    struct Member {
        SampleReference reference;
        /// A set's weights sum to 1. Longer files weigh more, and the revisions of a program share one
        /// weight.
        float weight = 0;
        std::optional<AssignmentId> assignment;
    };
    /// All sets' members, end to end.
    std::vector<Member> members;
    std::vector<std::size_t> memberOffsets{0};
    /// A row per member, at the stages Assignment and Topic.
    Matrix memberDescriptors;
    Matrix memberTopics;
    /// A row per set: the weighted means of its members.
    ProjectedSamples means;

    /// `sets` must not hold an empty set. Its excerpts must outlive the batch.
    SampleBatch(const SampleSpace& space, std::span<const SampleSet> sets, Progress& progress);

    [[nodiscard]] std::size_t getSetCount() const { return memberOffsets.size() - 1; }
    [[nodiscard]] std::span<const Member> getMembers(std::size_t set) const {
        return std::span(members).subspan(memberOffsets[set], memberOffsets[set + 1] - memberOffsets[set]);
    }
};

/// A batch for the columns of a table of trials, whose rare features are indexed.
class IndexedBatch : public SampleBatch {
public:
    IndexedBatch(const SampleSpace& space, std::span<const SampleSet> sets, Progress& progress);

    /// The cosine of a unit-length vector of one rare family with each member.
    [[nodiscard]] std::vector<float> computeRareCosines(std::size_t family, const SparseVector& vector) const;

private:
    std::span<const CaseIdf> families_;
    /// Each member's document in the cohort's index; empty if any member is not in it.
    std::vector<std::size_t> cohortPositions_;
    std::vector<InvertedIndex> ownIndices_;
};

} // namespace ductus
