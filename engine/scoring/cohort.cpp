#include "cohort.h"

#include "hashing.h"

#include <algorithm>
#include <map>

namespace ductus {
namespace {

float computeCohortWeight(std::size_t ownerCount, bool isLabelled) {
    constexpr float halfWeightAuthorCount = 5;
    constexpr float unlabelledOwnersPerAuthor = 4;
    // The two sides of a trial say nothing about other people.
    const float otherCount = std::max(static_cast<float>(ownerCount) - 2, 0.0F);
    const float authorCount = isLabelled ? otherCount : otherCount / unlabelledOwnersPerAuthor;
    return authorCount / (authorCount + halfWeightAuthorCount);
}

} // namespace

CohortSelection::CohortSelection(std::span<const Sample> samples, PopulationChoice choice)
    : isLabelled_(hasKnownSample(samples)) {
    std::vector<std::uint64_t> textHashes(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        owners_.push_back(computeOwner(samples, index));
        if (isLabelled_ && !samples[index].author)
            continue;
        samples_.push_back(index);
        textHashes[index] = stableHash(samples[index].source.text);
        cohorts_.at(std::to_underlying(samples[index].source.language)).samples.push_back(index);
    }
    for (Cohort& cohort : cohorts_) {
        std::ranges::stable_sort(cohort.samples, {}, [&](std::size_t index) { return textHashes[index]; });
        std::map<OwnerId, std::size_t> memberIndices;
        for (const std::size_t index : cohort.samples) {
            const auto entry = memberIndices.try_emplace(owners_[index], memberIndices.size()).first;
            cohort.members.resize(memberIndices.size());
            cohort.members[entry->second].push_back(index);
        }
        if (choice == PopulationChoice::Automatic)
            cohort.weight = computeCohortWeight(cohort.members.size(), isLabelled_);
    }
}

std::optional<std::size_t> CohortSelection::findPosition(std::size_t sample) const {
    const auto found = std::ranges::lower_bound(samples_, sample);
    if (found == samples_.end() || *found != sample)
        return std::nullopt;
    return static_cast<std::size_t>(found - samples_.begin());
}

} // namespace ductus
