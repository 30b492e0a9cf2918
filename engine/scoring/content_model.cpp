#include "content_model.h"

#include "hashing.h"
#include "parallel.h"

#include <atomic>
#include <ranges>

namespace ductus {

ContentModel::ContentModel(const IdfModel& model, std::span<const Sample> samples,
                           const CohortSelection& cohorts, const Progress& progress)
    : model_(model), cohorts_(cohorts), fileCounts_(std::bit_ceil(1024 * cohorts.getSamples().size() + 1)) {
    parallelFor(cohorts.getSamples().size(), [&](std::size_t position) {
        progress.throwIfCancelled();
        const NormalizedSource& source = samples[cohorts.getSamples()[position]].source;
        if (cohorts.getCohort(source.language).weight > 0)
            for (const std::uint32_t key : model.extractFeatures(source, RareFamily::Content).keys)
                ++std::atomic_ref(fileCounts_[key & (fileCounts_.size() - 1)]);
    });
}

Matrix ContentModel::extractDescriptors(std::span<const NormalizedSource* const> sources,
                                        const Progress& progress) const {
    // A task's words recur across many files, whereas those of a few files tend to be one author's.
    constexpr float halfWeightFileCount = 10;
    Matrix descriptors(sources.size(), descriptorSize);
    parallelFor(sources.size(), [&](std::size_t row) {
        progress.throwIfCancelled();
        const Cohort& cohort = cohorts_.getCohort(sources[row]->language);
        const float cohortSize = cohort.weight > 0 ? static_cast<float>(cohort.samples.size()) : 0;
        const SparseVector features = model_.extractFeatures(*sources[row], RareFamily::Content);
        for (const auto [key, builtInWeight] : std::views::zip(features.keys, features.weights)) {
            const float fileCount =
                std::max(static_cast<float>(fileCounts_[key & (fileCounts_.size() - 1)]), 1.0F);
            const float idf = std::min(builtInWeight, std::log1p((cohortSize + 100) / fileCount));
            const std::uint64_t hash = mixBits(key);
            descriptors(row, hash % descriptorSize) +=
                (hash >> 63U == 0 ? idf : -idf) * fileCount / (fileCount + halfWeightFileCount);
        }
    });
    descriptors.normaliseRows();
    return descriptors;
}

} // namespace ductus
