#pragma once

#include "labelled_code.h"
#include "training_config.h"

#include <map>

namespace ductus {

class Random;

/// Parallel arrays with one element per sample.
struct Batch {
    std::vector<NormalizedSource> sources;
    std::vector<std::int64_t> authors;
    std::vector<std::int64_t> collections;
    /// Unique across collections.
    std::vector<std::int64_t> tasks;
};

/// Draws the training batches. A batch depends on the seed and its step alone, so a run can be resumed.
class BatchSampler {
public:
    /// Keeps both references.
    BatchSampler(const LabelledCode& code, const TrainingConfig& config);

    [[nodiscard]] Batch drawBatch(std::size_t step) const;
    [[nodiscard]] std::size_t getBatchSize() const;
    /// An epoch draws as many samples as there are files.
    [[nodiscard]] std::size_t getStepsPerEpoch() const {
        return (files_.size() + getBatchSize() - 1) / getBatchSize();
    }

private:
    struct File {
        const LabelledSource* source;
        std::size_t author;
        std::size_t task;
    };
    [[nodiscard]] std::vector<const File*> drawFiles(Random& random) const;

    const TrainingConfig& config_;
    /// In order of author.
    std::vector<File> files_;
    std::vector<double> cumulativeWeights_;
    std::vector<std::vector<std::size_t>> filesByAuthor_;
    std::vector<std::vector<std::size_t>> filesByTask_;
};

} // namespace ductus
