#pragma once

#include "sequences.h"

#include <torch/types.h>

#include <memory>

namespace ductus {

// The fast path's kernels as differentiable libtorch operations, for training on a processor.

/// The state at each node. `inputs` holds each symbol's input product plus the biases.
torch::Tensor treeRecurrence(const std::shared_ptr<const PrefixTree>& tree, const torch::Tensor& inputs,
                             const torch::Tensor& recurrentWeights);

/// The mean and the maximum of the rows along each path, side by side.
torch::Tensor pathMeanMax(const Sequences& paths, const torch::Tensor& rows);

} // namespace ductus
