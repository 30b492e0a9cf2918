#pragma once

#include "labelled_code.h"
#include "matrix.h"
#include "training_config.h"

#include <torch/nn/module.h>

#include <algorithm>
#include <memory>
#include <span>

namespace ductus {

class TensorFile;

/// A trainable map from style texts to descriptors.
class Network : public torch::nn::Module {
public:
    /// One unit-length row a text.
    virtual torch::Tensor describe(std::span<const NormalizedSource> texts) = 0;
    /// After the backward pass, for weights that the optimiser does not hold. `rateFactor` is the
    /// schedule's factor on the learning rate.
    virtual void updateOwnWeights(double /*rateFactor*/) {}

    /// Writes the model as the engines read it.
    virtual void writeModel(TensorFile& file) const = 0;
    virtual void readModel(const TensorFile& file) { readTensors(*this, file); }

    /// Every parameter and buffer of a module, under its own name.
    static void writeTensors(const torch::nn::Module& module, TensorFile& file);
    static void readTensors(torch::nn::Module& module, const TensorFile& file);
};

/// CUDA where libtorch has it.
torch::Device selectDevice();

/// A tensor as a matrix of its first dimension by the rest; a vector becomes one row.
Matrix toMatrix(const torch::Tensor& tensor);
/// Fills the tensor from what toMatrix() made of one like it.
void readTensor(const TensorFile& file, const std::string& name, const torch::Tensor& tensor);

template <typename Indices>
torch::Tensor toIndexTensor(const Indices& indices, torch::Device device = torch::kCPU) {
    const torch::Tensor tensor = torch::empty({std::ssize(indices)}, torch::kLong);
    std::ranges::copy(indices, tensor.data_ptr<std::int64_t>());
    return tensor.to(device);
}

enum class LstmPath : std::uint8_t {
    Fastest,  ///< the fused recurrence on a processor, libtorch's own on CUDA
    Libtorch, ///< libtorch's own everywhere: the reference
};

std::shared_ptr<Network> makeLstmNetwork(const LstmShape& shape, double dropout,
                                         LstmPath path = LstmPath::Fastest);
std::shared_ptr<Network> makeCnnNetwork(const LstmShape& shape);
std::shared_ptr<Network> makeNgramNetwork(const TrainingConfig& config,
                                          std::vector<std::uint32_t> vocabulary);

} // namespace ductus
