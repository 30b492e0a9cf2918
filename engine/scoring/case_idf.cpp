#include "case_idf.h"

#include "parallel.h"

#include <ranges>

namespace ductus {
namespace {

std::vector<std::vector<std::uint32_t>> extractKeys(const IdfModel& model, RareFamily family,
                                                    std::span<const NormalizedSource* const> sources,
                                                    const Progress& progress) {
    std::vector<std::vector<std::uint32_t>> keys(sources.size());
    parallelFor(sources.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        keys[index] = model.extractFeatures(*sources[index], family).keys;
        keys[index].shrink_to_fit();
    });
    return keys;
}

InvertedIndex buildCohortIndex(const IdfModel& model, RareFamily family, std::span<const Sample> samples,
                               const CohortSelection& cohorts, const Progress& progress) {
    // An author who has a habit shows it in about a third of their files.
    constexpr double filesPerUse = 3;
    // Pseudo-counts of other people, which keep a small cohort from making anything common.
    constexpr double priorAuthorCount = 10;
    constexpr double priorFileCount = 30;

    std::vector<const NormalizedSource*> sources;
    std::vector<std::size_t> authors;
    for (const std::size_t index : cohorts.getSamples()) {
        sources.push_back(&samples[index].source);
        authors.push_back(samples[index].author.value_or(0));
    }
    std::vector<std::uint64_t> lastKeyByAuthor(samples.size(), UINT64_MAX);
    const auto computeWeight = [&](std::uint32_t key, std::span<const std::uint32_t> postings) {
        const Cohort& cohort = cohorts.getCohort(sources[postings.front()]->language);
        if (cohort.weight == 0 || postings.size() <= 2)
            return model.getWeight(key);
        double share = filesPerUse * static_cast<double>(postings.size() - 2) /
                       (static_cast<double>(cohort.samples.size()) + priorFileCount);
        if (cohorts.isLabelled()) {
            // One author's many files do not make a feature common.
            const auto authorCount = std::ranges::count_if(postings, [&](std::uint32_t document) {
                return std::exchange(lastKeyByAuthor[authors[document]], key) != key;
            });
            share = std::min(share, static_cast<double>(authorCount - 1) /
                                        (static_cast<double>(cohort.members.size()) + priorAuthorCount));
        }
        return std::min(model.getWeight(key), computeIdfWeight(share));
    };
    return {extractKeys(model, family, sources, progress), computeWeight, progress};
}

} // namespace

CaseIdf::CaseIdf(const IdfModel& model, RareFamily family, std::span<const Sample> samples,
                 const CohortSelection& cohorts, Progress& progress)
    : model_(model), family_(family),
      cohortIndex_(buildCohortIndex(model, family, samples, cohorts, progress)) {}

SparseVector CaseIdf::extractFeatures(const NormalizedSource& source) const {
    SparseVector vector = model_.extractFeatures(source, family_);
    for (auto [key, weight] : std::views::zip(vector.keys, vector.weights))
        weight = cohortIndex_.findWeight(key).value_or(weight);
    vector.normalize();
    return vector;
}

InvertedIndex CaseIdf::buildIndex(std::span<const NormalizedSource* const> sources,
                                  const Progress& progress) const {
    const auto getWeight = [&](std::uint32_t key, std::span<const std::uint32_t> /*postings*/) {
        return cohortIndex_.findWeight(key).value_or(model_.getWeight(key));
    };
    return {extractKeys(model_, family_, sources, progress), getWeight, progress};
}

void CaseIdf::traceCosine(const NormalizedSource& source, const NormalizedSource& other, float scale,
                          std::span<float> contributions) const {
    const SparseVector own = extractFeatures(source);
    const SparseVector others = extractFeatures(other);
    const KeyIndex ownIndex(own.keys);
    const KeyIndex otherIndex(others.keys);
    const auto features = rareFeatures(source.text, source.language, family_);
    std::vector<float> occurrenceCounts(own.keys.size());
    for (const Feature& feature : features)
        if (const std::uint32_t position = ownIndex.find(feature.key); position != KeyIndex::absent)
            ++occurrenceCounts[position];
    for (const Feature& feature : features) {
        const std::uint32_t position = ownIndex.find(feature.key);
        const std::uint32_t otherPosition = otherIndex.find(feature.key);
        if (position != KeyIndex::absent && otherPosition != KeyIndex::absent)
            contributions[feature.offset] +=
                scale * own.weights[position] * others.weights[otherPosition] / occurrenceCounts[position];
    }
}

} // namespace ductus
