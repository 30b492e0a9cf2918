#pragma once

#include "batches.h"
#include "network.h"

#include <torch/optim/optimizer.h>

namespace ductus {

/// A network with its loss and its optimiser.
class Learner {
public:
    Learner(TrainingConfig config, std::shared_ptr<Network> network, const LabelledCode& training);

    [[nodiscard]] Network& network() const { return *network_; }

    /// For fine-tuning: random centres would undo the trained weights before they were learned themselves.
    void setCentres(const torch::Tensor& authorDescriptors);

    /// One update at `rateFactor` times the learning rate. Returns the loss before it.
    double step(const Batch& batch, double rateFactor);

    /// All that the next step depends on.
    void writeState(TensorFile& file);
    void readState(const TensorFile& file, std::int64_t steps);

private:
    void forEachMoment(const std::function<void(const std::string&, const torch::Tensor&)>& visit);

    TrainingConfig config_;
    std::shared_ptr<Network> network_;
    torch::Device device_;
    torch::nn::Module whole_;
    torch::Tensor centres_;
    /// A row per collection and a column per author.
    torch::Tensor logitOffsets_;
    std::unique_ptr<torch::optim::Optimizer> optimiser_;
};

} // namespace ductus
