#pragma once

#include "labelled_code.h"
#include "matrix.h"
#include "training_config.h"

#include <filesystem>
#include <functional>
#include <span>

namespace ductus {

struct TrainingRun {
    TrainingConfig config;
    /// Gets the weights of the epoch with the lowest validation EER. The checkpoint lies beside it.
    std::filesystem::path model;
    /// Weights to fine-tune, if not empty. Their sizes replace the config's.
    std::filesystem::path startFrom;
    /// Go on from the checkpoint; the time already spent counts against the budget.
    bool resume = false;
    /// Zero for no limit.
    double budgetSeconds = 0;
    /// Count processor time, which makes budgets comparable on a busy machine.
    bool budgetIsProcessorTime = false;
};

std::filesystem::path checkpointOf(std::filesystem::path model);

struct EpochReport {
    std::size_t epoch = 0;
    std::size_t samples = 0;
    double seconds = 0;
    double loss = 0;
    /// Shares, one a validation set, and their mean.
    std::vector<double> eers;
    double eer = 0;
    bool best = false;
};

struct TrainingWatcher {
    /// After each step, with the share of the run that is done.
    std::function<void(double share, double loss)> step;
    std::function<void(const EpochReport&)> epoch;
};

/// Trains on CUDA where libtorch has it. Returns the lowest validation EER.
double train(const TrainingRun& run, const LabelledCode& training, std::span<const LabelledCode> validation,
             const TrainingWatcher& watcher);

/// The descriptors that libtorch computes from a stored model, a row a file in order of author.
Matrix describeWithLibtorch(const std::filesystem::path& model, const LabelledCode& code);

} // namespace ductus
