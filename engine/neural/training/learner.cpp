#include "learner.h"

#include "error.h"
#include "losses.h"
#include "tensor_file.h"

#include <torch/nn/utils/clip_grad.h>
#include <torch/optim/adamw.h>
#include <torch/optim/rmsprop.h>

#include <ranges>
#include <sstream>

namespace ductus {

namespace {

/// libtorch 1 keys an optimiser's state by the tensor's address as text, libtorch 2 by the address.
template <typename States>
torch::optim::OptimizerParamState& stateOf(States& states, const torch::Tensor& parameter) {
    if constexpr (std::is_pointer_v<typename States::key_type>)
        return *states.at(parameter.unsafeGetTensorImpl());
    else
        return *states.at((std::ostringstream() << parameter.unsafeGetTensorImpl()).str());
}

torch::Tensor buildLogitOffsets(const LabelledCode& training, double otherCollectionOffset) {
    const std::int64_t collectionCount =
        std::ranges::max(training | std::views::join | std::views::transform(&LabelledSource::collection)) +
        1;
    const torch::Tensor offsets =
        torch::full({collectionCount, std::ssize(training)}, -otherCollectionOffset, torch::kFloat);
    auto cells = offsets.accessor<float, 2>();
    for (std::int64_t author = 0; author < std::ssize(training); ++author)
        for (const LabelledSource& source : training[author])
            cells[source.collection][author] = 0;
    return offsets;
}

} // namespace

Learner::Learner(TrainingConfig config, std::shared_ptr<Network> network, const LabelledCode& training)
    : config_(std::move(config)), network_(std::move(network)), device_(selectDevice()) {
    network_->to(device_);
    whole_.register_module("network", network_);
    if (config_.loss == Loss::MarginSoftmax) {
        const auto descriptorSize = static_cast<std::int64_t>(config_.shape.descriptorSize);
        centres_ = whole_.register_parameter(
            "centres", (torch::randn({std::ssize(training), descriptorSize}) * 0.1).to(device_));
        logitOffsets_ = buildLogitOffsets(training, config_.otherCollectionOffset).to(device_);
    }
    if (config_.optimiser == Optimiser::AdamW)
        optimiser_ = std::make_unique<torch::optim::AdamW>(
            whole_.parameters(), torch::optim::AdamWOptions().weight_decay(config_.weightDecay));
    else // with the smoothing of Tieleman and Hinton (2012), whom the thesis follows
        optimiser_ = std::make_unique<torch::optim::RMSprop>(
            whole_.parameters(), torch::optim::RMSpropOptions().alpha(0.9).eps(1e-7));
}

void Learner::setCentres(const torch::Tensor& authorDescriptors) {
    if (centres_.defined())
        centres_.detach().copy_(authorDescriptors);
}

double Learner::step(const Batch& batch, double rateFactor) {
    network_->train();
    optimiser_->param_groups()[0].options().set_lr(config_.learningRate * rateFactor);
    optimiser_->zero_grad();
    const torch::Tensor authors = toIndexTensor(batch.authors, device_);
    const torch::Tensor collections = toIndexTensor(batch.collections, device_);
    const torch::Tensor tasks = toIndexTensor(batch.tasks, device_);
    const torch::Tensor descriptors = network_->describe(batch.sources);
    const torch::Tensor loss =
        (config_.loss == Loss::MarginSoftmax
             ? marginSoftmaxLoss(descriptors, authors, centres_, logitOffsets_.index_select(0, collections),
                                 config_.margin, config_.softmaxScale)
             : semiHardTripletLoss(descriptors, authors, config_.margin)) +
        config_.taskPenalty * sameTaskLoss(descriptors, authors, tasks);
    const auto value = loss.item<double>();
    if (!std::isfinite(value))
        throw Error("Training diverged: try a lower learning rate.");
    loss.backward();
    if (config_.optimiser == Optimiser::AdamW)
        torch::nn::utils::clip_grad_norm_(network_->parameters(), 5);
    optimiser_->step();
    network_->updateOwnWeights(rateFactor);
    return value;
}

void Learner::forEachMoment(const std::function<void(const std::string&, const torch::Tensor&)>& visit) {
    for (const auto& parameter : whole_.named_parameters()) {
        auto& state = stateOf(optimiser_->state(), parameter.value());
        if (auto* adam = dynamic_cast<torch::optim::AdamWParamState*>(&state)) {
            visit("mean." + parameter.key(), adam->exp_avg());
            visit("square." + parameter.key(), adam->exp_avg_sq());
        } else {
            visit("square." + parameter.key(),
                  dynamic_cast<torch::optim::RMSpropParamState&>(state).square_avg());
        }
    }
}

void Learner::writeState(TensorFile& file) {
    Network::writeTensors(whole_, file);
    forEachMoment([&](const std::string& name, const torch::Tensor& moment) {
        file.setMatrix(name, toMatrix(moment));
    });
}

void Learner::readState(const TensorFile& file, std::int64_t steps) {
    // An optimiser makes its state in its first step.
    for (const torch::Tensor& parameter : whole_.parameters())
        parameter.mutable_grad() = torch::zeros_like(parameter);
    optimiser_->step();
    for (auto& [key, state] : optimiser_->state())
        if (auto* adam = dynamic_cast<torch::optim::AdamWParamState*>(state.get()))
            adam->step(steps);
    forEachMoment(
        [&](const std::string& name, const torch::Tensor& moment) { readTensor(file, name, moment); });
    Network::readTensors(whole_, file);
}

} // namespace ductus
