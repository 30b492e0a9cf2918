#include "descriptor_figures.h"

#include "error.h"
#include "roc.h"

#include <torch/nn/modules/linear.h>
#include <torch/optim/rmsprop.h>
#include <torch/utils.h>

namespace ductus {

RankRates softmaxLayerRanks(const Matrix& descriptors, const LabelledCode& code) {
    constexpr int epochs = 50;
    // Chosen on validation authors. At the networks' rate, 50 epochs leave the layer far from fitted.
    constexpr double rate = 0.1;
    constexpr std::int64_t batchSize = 32;
    constexpr std::int64_t mostFolds = 9;
    std::vector<std::int64_t> authorOf;
    std::vector<std::int64_t> foldOf;
    for (std::int64_t author = 0; const auto& files : code) {
        for (std::int64_t file = 0; file < std::ssize(files); ++file) {
            authorOf.push_back(author);
            foldOf.push_back(file % mostFolds);
        }
        ++author;
    }
    const torch::Tensor authors = torch::tensor(authorOf);
    const torch::Tensor inputs =
        torch::tensor(at::ArrayRef(descriptors.values().data(), descriptors.values().size()))
            .view({authors.size(0), -1});
    torch::manual_seed(1);
    std::vector<torch::Tensor> ranks;
    for (std::int64_t fold = 0; fold <= std::ranges::max(foldOf); ++fold) {
        const torch::Tensor tested = torch::tensor(foldOf) == fold;
        const torch::Tensor known = torch::nonzero(tested.logical_not()).flatten();
        torch::nn::Linear layer(inputs.size(1), std::ssize(code));
        torch::optim::RMSprop optimiser(layer->parameters(), torch::optim::RMSpropOptions(rate).alpha(0.9));
        for (int epoch = 0; epoch < epochs; ++epoch) {
            for (const torch::Tensor& batch :
                 known.index_select(0, torch::randperm(known.size(0), torch::kLong)).split(batchSize)) {
                optimiser.zero_grad();
                torch::cross_entropy_loss(layer(inputs.index_select(0, batch)),
                                          authors.index_select(0, batch))
                    .backward();
                optimiser.step();
            }
        }
        const torch::Tensor logits = layer(inputs.index({tested}));
        ranks.push_back((logits >= logits.gather(1, authors.index({tested}).unsqueeze(1))).sum(1));
    }
    const auto shareWithin = [all = torch::cat(ranks)](int rank) {
        return (all <= rank).to(torch::kDouble).mean().item<double>();
    };
    return {shareWithin(1), shareWithin(3)};
}

double pairEqualErrorRate(const Matrix& descriptors, const LabelledCode& code) {
    const Matrix scores = dotProducts(descriptors, descriptors);
    std::vector<float> same;
    std::vector<float> different;
    std::size_t row = 0;
    for (const auto& files : code) {
        const std::size_t firstOwn = row;
        for (; row < firstOwn + files.size(); ++row)
            for (std::size_t column = 0; column < row; ++column)
                (column >= firstOwn ? same : different).push_back(scores(row, column));
    }
    if (same.empty() || different.empty())
        throw Error("Validation needs at least two authors, one of them with two files.");
    return equalErrorRate(ScoreTable(std::move(same), std::move(different)));
}

} // namespace ductus
