#pragma once

#include "cohort.h"
#include "idf_model.h"
#include "inverted_index.h"

namespace ductus {

/// The weights of one family of rare features in one case. A feature that is common in the case's cohort, as
/// the words of an assignment are, loses its weight however rare it is elsewhere.
class CaseIdf {
public:
    /// Keeps the reference to `model`.
    CaseIdf(const IdfModel& model, RareFamily family, std::span<const Sample> samples,
            const CohortSelection& cohorts, Progress& progress);

    /// Of unit length.
    [[nodiscard]] SparseVector extractFeatures(const NormalizedSource& source) const;
    /// Its documents are CohortSelection::getSamples().
    [[nodiscard]] const InvertedIndex& getCohortIndex() const { return cohortIndex_; }
    [[nodiscard]] InvertedIndex buildIndex(std::span<const NormalizedSource* const> sources,
                                           const Progress& progress) const;

    /// Adds `scale` times its share of the cosine with `other` to each offset of the source's text.
    void traceCosine(const NormalizedSource& source, const NormalizedSource& other, float scale,
                     std::span<float> contributions) const;

private:
    const IdfModel& model_;
    RareFamily family_;
    InvertedIndex cohortIndex_;
};

} // namespace ductus
