#include "task_compensator.h"

#include "language_blocks.h"

#include <ranges>

namespace ductus {

AssignmentCompensator::AssignmentCompensator(std::span<const Sample> samples, const CohortSelection& cohorts,
                                             const Matrix& descriptors)
    : samples_(samples), cohorts_(cohorts) {
    const auto add = [](Sum& sum, std::span<const float> values, float scale) {
        sum.values.resize(values.size());
        addScaled(sum.values, values, scale);
        ++sum.count;
    };
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        if (sample.assignment && (sample.isAssignmentDeclared || cohorts.findPosition(index)))
            add(assignments_[{*sample.assignment, sample.source.language}].byOwner[cohorts.getOwner(index)],
                descriptors.row(index), 1);
    }
    // Each owner weighs the same, however many files or revisions they handed in.
    for (Assignment& assignment : assignments_ | std::views::values)
        for (const Sum& owned : assignment.byOwner | std::views::values)
            add(assignment.total, owned.values, 1 / owned.count);
}

CompensatedDescriptors AssignmentCompensator::compensate(std::span<const SampleReference> references,
                                                         Matrix descriptors) const {
    constexpr float priorOwnerCount = 2;
    std::vector<float> shrinkage(references.size());
    for (std::size_t row = 0; row < references.size(); ++row) {
        const Sample& sample = samples_[references[row].index];
        const auto found = sample.assignment ? assignments_.find({*sample.assignment, sample.source.language})
                                             : assignments_.end();
        if (found == assignments_.end())
            continue;
        const auto& [total, byOwner] = found->second;
        const auto owned = byOwner.find(cohorts_.getOwner(references[row].index));
        const float otherCount = total.count - (owned == byOwner.end() ? 0.0F : 1.0F);
        const float scale = 1 / (otherCount + priorOwnerCount);
        addScaled(descriptors.row(row), total.values, -scale);
        if (owned != byOwner.end())
            addScaled(descriptors.row(row), owned->second.values, scale / owned->second.count);
        shrinkage[row] = otherCount * scale;
    }
    return {std::move(descriptors), std::move(shrinkage)};
}

ContentCompensator::ContentCompensator(std::span<const Sample> samples, const CohortSelection& cohorts,
                                       const Matrix& content, const Matrix& descriptors)
    : samples_(samples), cohorts_(cohorts) {
    // Keeps the cost linear in the size of the case.
    constexpr std::size_t maxPoolSize = 3000;
    for (const Language language : allLanguages) {
        const Cohort& cohort = cohorts.getCohort(language);
        const auto indices = std::span(cohort.samples).first(std::min(cohort.samples.size(), maxPoolSize));
        Pool& pool = pools_.at(std::to_underlying(language));
        pool = {{}, content.selectRows(indices), descriptors.selectRows(indices)};
        for (const std::size_t index : indices)
            pool.owners.push_back(cohorts.getOwner(index));
    }
}

CompensatedDescriptors ContentCompensator::compensate(std::span<const SampleReference> references,
                                                      const Matrix& content, Matrix descriptors,
                                                      const Progress& progress) const {
    // Chosen on validation authors.
    constexpr std::size_t maxNeighbourCount = 20;
    constexpr float minSimilarity = 0.08F;
    constexpr float priorWeight = 0.5F;

    std::vector<float> shrinkage(references.size());
    forEachLanguageBlock(samples_, references, [&](Language language, std::span<const std::size_t> rows) {
        progress.throwIfCancelled();
        const float cohortWeight = cohorts_.getCohort(language).weight;
        if (cohortWeight == 0)
            return;
        const Pool& pool = pools_.at(std::to_underlying(language));
        const Matrix similarities = dotProducts(content.selectRows(rows), pool.content);
        std::vector<std::pair<float, std::size_t>> heap;
        for (const auto [blockRow, row] : std::views::enumerate(rows)) {
            heap.clear();
            for (const auto [position, similarity] : std::views::enumerate(similarities.row(blockRow)))
                if (similarity > minSimilarity)
                    heap.emplace_back(similarity - minSimilarity, position);
            std::ranges::make_heap(heap);
            std::vector<OwnerId> usedOwners{cohorts_.getOwner(references[row].index)};
            std::vector<float> sum(descriptors.columns());
            float totalWeight = 0;
            for (; !heap.empty() && usedOwners.size() <= maxNeighbourCount; heap.pop_back()) {
                std::ranges::pop_heap(heap);
                const auto [weight, position] = heap.back();
                if (std::ranges::contains(usedOwners, pool.owners[position]))
                    continue;
                usedOwners.push_back(pool.owners[position]);
                addScaled(sum, pool.descriptors.row(position), weight);
                totalWeight += weight;
            }
            const float scale = std::sqrt(cohortWeight) / (totalWeight + priorWeight);
            addScaled(descriptors.row(row), sum, -scale);
            shrinkage[row] = totalWeight * scale;
        }
    });
    return {std::move(descriptors), std::move(shrinkage)};
}

} // namespace ductus
