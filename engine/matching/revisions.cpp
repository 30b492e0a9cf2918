#include "revisions.h"

#include "disjoint_sets.h"
#include "near_copies.h"
#include "parallel.h"

#include <map>
#include <ranges>

namespace ductus {
namespace {

constexpr std::size_t revisionKGramLength = 16;
/// Of the smaller file's fingerprints: of all of them, and of those outside the owner's template.
constexpr double minContainment = 0.85;
constexpr double minOwnContainment = 0.5;
constexpr std::size_t minOwnFingerprintCount = 4;

struct FingerprintCounts {
    std::size_t all = 0;
    std::size_t outsideTemplate = 0;
};

bool areRevisions(FingerprintCounts shared, FingerprintCounts first, FingerprintCounts second) {
    const auto reaches = [](std::size_t part, std::size_t whole, double share) {
        return static_cast<double>(part) >= share * static_cast<double>(whole);
    };
    const std::size_t ownCount = std::min(first.outsideTemplate, second.outsideTemplate);
    if (ownCount >= minOwnFingerprintCount && reaches(shared.outsideTemplate, ownCount, minOwnContainment))
        return true;
    return reaches(shared.all, std::min(first.all, second.all), minContainment);
}

void groupOwnerRevisions(std::span<Sample> samples, std::span<const std::size_t> indices,
                         const Progress& progress) {
    std::vector<std::vector<std::uint32_t>> fingerprints;
    std::map<std::uint32_t, std::vector<std::size_t>> postings;
    for (const auto [position, index] : std::views::enumerate(indices)) {
        const NormalizedSource& source = samples[index].source;
        fingerprints.push_back(computeFingerprints(
            tokenSequence(source.text, source.language, Comments::Skipped), revisionKGramLength));
        for (const std::uint32_t fingerprint : fingerprints.back())
            postings[fingerprint].push_back(position);
    }
    const auto add = [&](FingerprintCounts& counts, std::size_t holderCount) {
        ++counts.all;
        counts.outsideTemplate += holderCount < 3 || 2 * holderCount <= indices.size() ? 1 : 0;
    };
    std::vector<FingerprintCounts> totals(indices.size());
    for (const auto& holders : postings | std::views::values)
        for (const std::size_t position : holders)
            add(totals[position], holders.size());

    DisjointSets programs(indices.size());
    for (std::size_t position = 0; position < indices.size(); ++position) {
        progress.throwIfCancelled();
        std::vector<FingerprintCounts> shared(position);
        for (const std::uint32_t fingerprint : fingerprints[position]) {
            const std::vector<std::size_t>& holders = postings[fingerprint];
            for (const std::size_t other :
                 holders | std::views::take_while([&](std::size_t holder) { return holder < position; }))
                add(shared[other], holders.size());
        }
        for (std::size_t other = 0; other < position; ++other)
            if (shared[other].all > 0 && areRevisions(shared[other], totals[position], totals[other]))
                programs.join(position, other);
    }
    for (std::size_t position = 0; position < indices.size(); ++position)
        if (programs.sizeOfSet(position) > 1)
            samples[indices[position]].program = static_cast<ProgramId>(indices[programs.leader(position)]);
}

} // namespace

void groupRevisions(std::span<Sample> samples, const Progress& progress) {
    std::map<std::pair<OwnerId, Language>, std::vector<std::size_t>> indicesByOwner;
    for (std::size_t index = 0; index < samples.size(); ++index)
        indicesByOwner[{computeOwner(samples, index), samples[index].source.language}].push_back(index);
    const auto groups = indicesByOwner | std::views::values | std::ranges::to<std::vector>();
    parallelFor(groups.size(), [&](std::size_t group) {
        if (groups[group].size() > 1)
            groupOwnerRevisions(samples, groups[group], progress);
    });
}

} // namespace ductus
