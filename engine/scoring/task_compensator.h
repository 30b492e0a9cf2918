#pragma once

#include "cohort.h"
#include "descriptor_layout.h"
#include "progress.h"

#include <map>

namespace ductus {

/// Descriptors without what other people's solutions to the same task share.
struct CompensatedDescriptors {
    Matrix descriptors;
    /// Per row, from 0 to 1: how much of the task's mean was subtracted.
    std::vector<float> shrinkage;
};

/// Subtracts the mean of the other owners' files of the same assignment, shrunk by their number.
class AssignmentCompensator {
public:
    /// `descriptors` has a row per sample. Keeps the references to `samples` and `cohorts`.
    AssignmentCompensator(std::span<const Sample> samples, const CohortSelection& cohorts,
                          const Matrix& descriptors);

    /// Row i of `descriptors` describes references[i].
    [[nodiscard]] CompensatedDescriptors compensate(std::span<const SampleReference> references,
                                                    Matrix descriptors) const;

private:
    struct Sum {
        std::vector<float> values;
        float count = 0;
    };
    struct Assignment {
        Sum total;
        std::map<OwnerId, Sum> byOwner;
    };

    std::span<const Sample> samples_;
    const CohortSelection& cohorts_;
    std::map<std::pair<AssignmentId, Language>, Assignment> assignments_;
};

/// Infers the task from content: subtracts a weighted mean of the cohort files that use the most similar
/// words, at most one for each other owner.
class ContentCompensator {
public:
    /// Both matrices have a row per sample. Keeps the references to `samples` and `cohorts`.
    ContentCompensator(std::span<const Sample> samples, const CohortSelection& cohorts, const Matrix& content,
                       const Matrix& descriptors);

    /// Row i of both matrices describes references[i].
    [[nodiscard]] CompensatedDescriptors compensate(std::span<const SampleReference> references,
                                                    const Matrix& content, Matrix descriptors,
                                                    const Progress& progress) const;

private:
    struct Pool {
        std::vector<OwnerId> owners;
        Matrix content;
        Matrix descriptors;
    };

    std::span<const Sample> samples_;
    const CohortSelection& cohorts_;
    std::array<Pool, allLanguages.size()> pools_;
};

} // namespace ductus
