#pragma once

#include <torch/types.h>

namespace ductus {

/// The triplet loss on Euclidean distances with online semi-hard mining (Schroff et al. 2015), averaged over
/// the ordered pairs of one author. Each pair takes the nearest negative that is farther than its positive,
/// or the farthest negative where there is none.
torch::Tensor semiHardTripletLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                                  double margin);

/// Additive-margin softmax (Wang et al. 2018): cross-entropy on the scaled cosines to each author's learned
/// centre, with the margin taken off the true author's. `logitOffsets` has a row per descriptor.
torch::Tensor marginSoftmaxLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                                const torch::Tensor& centres, const torch::Tensor& logitOffsets,
                                double margin, double scale);

/// The mean squared positive cosine between different authors' solutions to one task; 0 without such pairs.
torch::Tensor sameTaskLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                           const torch::Tensor& tasks);

} // namespace ductus
