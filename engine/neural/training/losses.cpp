#include "losses.h"

#include <torch/nn/functional/normalization.h>

namespace ductus {

torch::Tensor semiHardTripletLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                                  double margin) {
    // The floor keeps the root's gradient finite for equal descriptors.
    const torch::Tensor distances =
        (descriptors.unsqueeze(1) - descriptors).square().sum(2).clamp_min(1e-12).sqrt();
    const torch::Tensor same = authors.unsqueeze(1) == authors;
    const torch::Tensor pairs = torch::nonzero(same.clone().fill_diagonal_(false));
    const torch::Tensor anchors = pairs.select(1, 0);
    const torch::Tensor fromAnchor = distances.index_select(0, anchors);
    const torch::Tensor positive = fromAnchor.gather(1, pairs.narrow(1, 1, 1));
    const torch::Tensor own = same.index_select(0, anchors);
    const torch::Tensor excluded = own.logical_or(fromAnchor <= positive);
    const torch::Tensor nearestBeyond = std::get<0>(fromAnchor.masked_fill(excluded, 1e9).min(1));
    const torch::Tensor farthest = std::get<0>(fromAnchor.masked_fill(own, 0).max(1));
    const torch::Tensor negative = torch::where(excluded.all(1), farthest, nearestBeyond);
    return torch::relu(positive.squeeze(1) - negative + margin).mean();
}

torch::Tensor marginSoftmaxLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                                const torch::Tensor& centres, const torch::Tensor& logitOffsets,
                                double margin, double scale) {
    const torch::Tensor logits =
        torch::linear(descriptors * scale, torch::nn::functional::normalize(centres)) + logitOffsets;
    const torch::Tensor own = authors.unsqueeze(1);
    return torch::cross_entropy_loss(
        logits.scatter_add(1, own, torch::full(own.sizes(), -margin * scale, logits.options())), authors);
}

torch::Tensor sameTaskLoss(const torch::Tensor& descriptors, const torch::Tensor& authors,
                           const torch::Tensor& tasks) {
    const torch::Tensor pairs = (tasks.unsqueeze(1) == tasks).logical_and(authors.unsqueeze(1) != authors);
    return (torch::linear(descriptors, descriptors).relu().square() * pairs).sum() / pairs.sum().clamp_min(1);
}

} // namespace ductus
