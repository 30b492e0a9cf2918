#include "sample_batch.h"

#include "parallel.h"

#include <ranges>

namespace ductus {
namespace {

/// A member's row in either the case's samples or the batch's excerpts.
struct MemberRow {
    const ProjectedSamples* table;
    std::size_t row;
};

/// For each member, 1 over the number of revisions of its program in the set.
std::vector<float> computeRevisionShares(std::span<const Sample> samples,
                                         std::span<const SampleBatch::Member> members) {
    std::map<std::optional<ProgramId>, float> revisionCounts;
    for (const SampleBatch::Member& member : members)
        ++revisionCounts[samples[member.reference.index].program];
    revisionCounts[std::nullopt] = 1;
    std::vector<float> shares;
    for (const SampleBatch::Member& member : members)
        shares.push_back(1 / revisionCounts[samples[member.reference.index].program]);
    return shares;
}

void averageSet(const SampleSpace& space, std::span<SampleBatch::Member> members,
                std::span<const MemberRow> rows, ProjectedSamples& means, std::size_t set) {
    using enum QualityMeasure;
    const std::vector<float> shares = computeRevisionShares(space.getCase().getSamples(), members);
    float programCount = 0;
    float length = 0;
    float totalWeight = 0;
    for (const auto [member, row, share] : std::views::zip(members, rows, shares)) {
        const float inverseSqrtLength = row.table->getMeasure(row.row, InverseSqrtLength);
        // The inverse of a descriptor's variance: a part for the task, and a part that falls with length.
        member.weight = share / (1 + inverseSqrtLength * inverseSqrtLength);
        totalWeight += member.weight;
        programCount += share;
        length += share / (inverseSqrtLength * inverseSqrtLength);
    }
    float squaredWeightSum = 0;
    for (const auto [member, row, share] : std::views::zip(members, rows, shares)) {
        member.weight /= totalWeight;
        squaredWeightSum += member.weight * member.weight / share;
        addScaled(means.measures.row(set), row.table->measures.row(row.row), member.weight);
        for (const auto [mean, stage] : std::views::zip(means.stages, row.table->stages))
            if (!mean.empty())
                addScaled(mean.row(set), stage.row(row.row), member.weight);
    }
    const std::span<const float> mean = means[DescriptorStage::Assignment].row(set);
    // The mean cosine between programs, which falls to zero as the set nears one program.
    means.getMeasure(set, SetCoherence) = (dot(mean, mean) - squaredWeightSum) / (1.1F - squaredWeightSum);
    means.getMeasure(set, InverseSqrtLength) = 1 / std::sqrt(length);
    means.getMeasure(set, InverseSqrtSetSize) = 1 / std::sqrt(programCount);
    for (Matrix& stage : means.stages)
        if (!stage.empty() && &stage != &means[DescriptorStage::Topic])
            space.getLayout().normalize(stage.row(set));
}

} // namespace

SampleBatch::SampleBatch(const SampleSpace& space, std::span<const SampleSet> sets, Progress& progress) {
    const ProjectedSamples& samples = space.getProjectedSamples();
    ProjectedSamples excerpts;
    std::vector<SampleReference> excerptReferences;
    std::vector<SampleReference> firstMembers;
    std::vector<MemberRow> rows;
    for (const SampleSet& set : sets) {
        for (const SampleReference reference : set) {
            members.push_back({reference, 0, space.getCase().getSamples()[reference.index].assignment});
            rows.push_back(reference.excerpt == nullptr ? MemberRow{&samples, reference.index}
                                                        : MemberRow{&excerpts, excerptReferences.size()});
            if (reference.excerpt != nullptr)
                excerptReferences.push_back(reference);
        }
        memberOffsets.push_back(members.size());
        firstMembers.push_back(set.front());
    }
    if (!excerptReferences.empty())
        excerpts = space.projectExcerpts(excerptReferences, progress);

    const auto gatherStage = [&](DescriptorStage stage) {
        Matrix gathered(members.size(), samples[stage].columns());
        for (const auto [member, row] : std::views::enumerate(rows))
            if (!gathered.empty())
                std::ranges::copy((*row.table)[stage].row(row.row), gathered.row(member).begin());
        return gathered;
    };
    memberDescriptors = gatherStage(DescriptorStage::Assignment);
    memberTopics = gatherStage(DescriptorStage::Topic);
    means.measures = Matrix(sets.size(), sideMeasureCount);
    for (const auto [mean, stage] : std::views::zip(means.stages, samples.stages))
        mean = Matrix(sets.size(), stage.columns());
    parallelBlocks(sets.size(), 64, [&](std::size_t first, std::size_t last) {
        for (std::size_t set = first; set < last; ++set)
            averageSet(space, std::span(members).subspan(memberOffsets[set], sets[set].size()),
                       std::span(rows).subspan(memberOffsets[set], sets[set].size()), means, set);
    });
    means[DescriptorStage::Topic].normaliseRows();
    space.measureAgainstCohorts(means, firstMembers, progress);
}

IndexedBatch::IndexedBatch(const SampleSpace& space, std::span<const SampleSet> sets, Progress& progress)
    : SampleBatch(space, sets, progress), families_(space.getRareFamilies()) {
    std::vector<const NormalizedSource*> sources;
    for (const Member& member : members) {
        sources.push_back(&getSource(space.getCase().getSamples(), member.reference));
        const auto position = space.getCase().getCohorts().findPosition(member.reference.index);
        if (position && member.reference.excerpt == nullptr)
            cohortPositions_.push_back(*position);
    }
    if (cohortPositions_.size() == members.size())
        return;
    cohortPositions_.clear();
    for (const CaseIdf& family : families_)
        ownIndices_.push_back(family.buildIndex(sources, progress));
}

std::vector<float> IndexedBatch::computeRareCosines(std::size_t family, const SparseVector& vector) const {
    if (!ownIndices_.empty())
        return ownIndices_[family].computeCosines(vector);
    const std::vector<float> cohortCosines = families_[family].getCohortIndex().computeCosines(vector);
    std::vector<float> cosines(members.size());
    std::ranges::transform(cohortPositions_, cosines.begin(),
                           [&](std::size_t position) { return cohortCosines[position]; });
    return cosines;
}

} // namespace ductus
