#include "hashing.h"
#include "network.h"
#include "ngram_embedding.h"
#include "parallel.h"
#include "tensor_file.h"

#include <torch/nn/functional/normalization.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/utils.h>

#include <numeric>

namespace ductus {

namespace {

/// A binary matrix in compressed sparse row form.
struct SparsePattern {
    std::vector<std::int64_t> columns;
    std::vector<std::int64_t> rowOffsets{0};

    [[nodiscard]] SparsePattern transpose(std::size_t columnCount) const {
        SparsePattern result{std::vector<std::int64_t>(columns.size()),
                             std::vector<std::int64_t>(columnCount + 1)};
        for (const std::int64_t column : columns)
            ++result.rowOffsets[column];
        std::partial_sum(result.rowOffsets.begin(), result.rowOffsets.end(), result.rowOffsets.begin());
        for (std::int64_t row = 0; row + 1 < std::ssize(rowOffsets); ++row)
            for (std::int64_t index = rowOffsets[row]; index < rowOffsets[row + 1]; ++index)
                result.columns[--result.rowOffsets[columns[index]]] = row;
        return result;
    }

    [[nodiscard]] torch::Tensor multiply(const torch::Tensor& dense) const {
        return std::get<0>(torch::embedding_bag(
            dense, toIndexTensor(columns, dense.device()),
            toIndexTensor(std::span(rowOffsets).first(rowOffsets.size() - 1), dense.device())));
    }
};

/// Trains NgramEmbedding. A batch touches a different part of the table each time, so the table has its own
/// update (Adagrad, one accumulator per row) in place of the optimiser's.
class NgramNetwork : public Network {
public:
    NgramNetwork(const TrainingConfig& config, std::vector<std::uint32_t> keys)
        : vocabulary_(std::move(keys)), dropout_(config.dropout), learningRate_(config.learningRate),
          weightDecay_(config.weightDecay) {
        const std::int64_t rowCount = std::ssize(vocabulary_.keys());
        const auto width = static_cast<std::int64_t>(config.shape.descriptorSize);
        table_ = register_buffer("table", torch::randn({rowCount, width}) * 0.003);
        squares_ = register_buffer("squares", torch::zeros({rowCount}));
        norm_ = register_module(
            "norm",
            torch::nn::BatchNorm1d(torch::nn::BatchNorm1dOptions(width).affine(false).momentum(0.05)));
    }

    torch::Tensor describe(std::span<const NormalizedSource> sources) override {
        const std::vector<float> scales = extractPattern(sources);
        sums_ = pattern_.multiply(table_).set_requires_grad(is_training());
        return torch::nn::functional::normalize(
            norm_(sums_ * torch::tensor(scales).to(sums_.device()).unsqueeze(1)));
    }

    void updateOwnWeights(double rateFactor) override {
        const torch::NoGradGuard noGradient;
        const double rate = learningRate_ * rateFactor;
        const torch::Tensor gradient =
            pattern_.transpose(vocabulary_.keys().size()).multiply(sums_.grad().contiguous());
        const torch::Tensor meanSquares = gradient.norm(2, 1).square() / gradient.size(1);
        squares_ += meanSquares;
        table_.mul_((1 - rate * weightDecay_ * (meanSquares > 0)).unsqueeze(1));
        table_.addcdiv_(gradient, (squares_.sqrt() + 1e-10).unsqueeze(1), -rate);
    }

    void writeModel(TensorFile& file) const override {
        file.setSetting("engine", "ngram");
        const torch::Tensor scale = torch::rsqrt(norm_->running_var + 1e-5);
        NgramEmbedding::write(file, vocabulary_, toMatrix(table_ * scale),
                              toMatrix(norm_->running_mean * scale));
    }

    void readModel(const TensorFile& file) override {
        const NgramEmbedding embedding(file);
        Matrix table = embedding.table();
        const torch::Tensor trained = torch::from_blob(table.values().data(), table_.sizes());
        // Back to about the size at which a table ends its training, for which the learning rate is set.
        const double scale = 0.02 / trained.std().item<double>();
        table_.copy_(trained * scale);
        readTensor(file, "embedding.centre", norm_->running_mean);
        norm_->running_mean.mul_(scale);
        norm_->running_var.fill_(scale * scale);
    }

private:
    /// Sets pattern_ to the table rows of each source after dropout, and returns the scale of each sum.
    std::vector<float> extractPattern(std::span<const NormalizedSource> sources) {
        const double keepRate = is_training() ? 1 - dropout_ : 1;
        const auto salt =
            static_cast<std::uint64_t>(torch::randint(1 << 30, {1}, torch::kLong).item<std::int64_t>());
        std::vector<std::vector<std::uint32_t>> rowsBySource(sources.size());
        std::vector<float> scales(sources.size());
        parallelFor(sources.size(), [&](std::size_t index) {
            auto& rows = rowsBySource[index] =
                vocabulary_.rowsOf(styleFeatures(sources[index].text, sources[index].language));
            scales[index] = static_cast<float>(
                1 / (keepRate * std::sqrt(std::max(1.0, static_cast<double>(rows.size())))));
            const std::uint64_t sourceSalt = mixBits((salt << 20U) + index);
            std::erase_if(rows, [&](std::uint32_t row) {
                return static_cast<double>(mixBits(sourceSalt + row) >> 40U) >= keepRate * 0x1p24;
            });
        });
        pattern_ = {};
        for (const auto& rows : rowsBySource) {
            pattern_.columns.insert(pattern_.columns.end(), rows.begin(), rows.end());
            pattern_.rowOffsets.push_back(std::ssize(pattern_.columns));
        }
        return scales;
    }

    NgramVocabulary vocabulary_;
    double dropout_;
    double learningRate_;
    double weightDecay_;
    torch::Tensor table_;
    torch::Tensor squares_;
    torch::nn::BatchNorm1d norm_{nullptr};

    SparsePattern pattern_;
    torch::Tensor sums_;
};

} // namespace

std::shared_ptr<Network> makeNgramNetwork(const TrainingConfig& config,
                                          std::vector<std::uint32_t> vocabulary) {
    return std::make_shared<NgramNetwork>(config, std::move(vocabulary));
}

} // namespace ductus
