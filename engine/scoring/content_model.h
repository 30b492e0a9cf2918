#pragma once

#include "cohort.h"
#include "idf_model.h"
#include "progress.h"

namespace ductus {

/// Describes what a file is about: TF-IDF of its words and word pairs, hashed into a dense vector.
class ContentModel {
public:
    static constexpr std::size_t descriptorSize = 512;

    /// Keeps the references to `model` and `cohorts`.
    ContentModel(const IdfModel& model, std::span<const Sample> samples, const CohortSelection& cohorts,
                 const Progress& progress);

    /// A unit-length row per source.
    [[nodiscard]] Matrix extractDescriptors(std::span<const NormalizedSource* const> sources,
                                            const Progress& progress) const;

private:
    const IdfModel& model_;
    const CohortSelection& cohorts_;
    /// By the low bits of the key: how many cohort files have the feature.
    std::vector<std::uint32_t> fileCounts_;
};

} // namespace ductus
