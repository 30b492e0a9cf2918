#include "fused_operations.h"
#include "network.h"
#include "tensor_file.h"

#include <torch/nn/functional/normalization.h>
#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/embedding.h>
#include <torch/nn/modules/linear.h>
#include <torch/nn/modules/rnn.h>

#include <numeric>

namespace ductus {

namespace {

namespace nn = torch::nn;

/// What a stack of bidirectional layers makes of each sequence, forward and backward.
using Summaries = std::array<torch::Tensor, 2>;

/// The mean and the maximum of the rows that each sequence lists.
std::array<torch::Tensor, 2> poolWithLibtorch(const Sequences& sequences, const torch::Tensor& rows) {
    const torch::Tensor members = toIndexTensor(sequences.symbols, rows.device());
    const torch::Tensor starts =
        toIndexTensor(std::span(sequences.starts).first(sequences.size()), rows.device());
    constexpr std::int64_t mean = 1;
    constexpr std::int64_t maximum = 2;
    return {std::get<0>(torch::embedding_bag(rows, members, starts, false, mean)),
            std::get<0>(torch::embedding_bag(rows, members, starts, false, maximum))};
}

/// Runs the layers as libtorch defines them. The sequences are packed here, because padding thousands of
/// lines one by one takes longer than the recurrence does on a GPU.
Summaries summariseWithLibtorch(std::span<nn::LSTM> layers, const Sequences& sequences,
                                const torch::Tensor& symbols, Pooling pooling) {
    std::vector<std::size_t> longestFirst(sequences.size());
    std::iota(longestFirst.begin(), longestFirst.end(), std::size_t{0});
    std::ranges::stable_sort(longestFirst, std::greater(),
                             [&](std::size_t index) { return sequences[index].size(); });
    std::vector<std::uint32_t> packedSymbols;
    std::vector<std::size_t> batchSizes(sequences[longestFirst.front()].size());
    Sequences packedPositions = sequences;
    for (std::size_t time = 0; time < batchSizes.size(); ++time) {
        for (const std::size_t index : longestFirst) {
            if (sequences[index].size() <= time)
                break;
            packedPositions.symbols[sequences.starts[index] + time] =
                static_cast<std::uint32_t>(packedSymbols.size());
            packedSymbols.push_back(sequences[index][time]);
            ++batchSizes[time];
        }
    }
    nn::utils::rnn::PackedSequence packed(
        torch::embedding(symbols, toIndexTensor(packedSymbols, symbols.device())), toIndexTensor(batchSizes),
        toIndexTensor(longestFirst, symbols.device()));
    torch::Tensor last;
    for (nn::LSTM& layer : layers) {
        auto [outputs, state] = layer->forward_with_packed_input(packed);
        packed = outputs;
        last = std::get<0>(state);
    }
    if (pooling == Pooling::Last)
        return {last[0], last[1]};
    const auto [mean, maximum] = poolWithLibtorch(packedPositions, packed.data());
    const auto means = mean.chunk(2, 1);
    const auto maxima = maximum.chunk(2, 1);
    return {torch::cat({means[0], maxima[0]}, 1), torch::cat({means[1], maxima[1]}, 1)};
}

/// The same, with each distinct prefix run once.
Summaries summariseFused(std::span<nn::LSTM> layers, Sequences sequences, torch::Tensor symbols,
                         Pooling pooling) {
    Summaries results;
    for (const nn::LSTM& layer : layers) {
        const auto weights = layer->named_parameters();
        for (std::size_t side = 0; side < 2; ++side) {
            const auto weight = [&](const std::string& name) {
                return weights[name + (side == 0 ? "_l0" : "_l0_reverse")];
            };
            const auto tree = std::make_shared<const PrefixTree>(
                PrefixTree::of(sequences, side == 0 ? Direction::Forward : Direction::Backward));
            const torch::Tensor states = treeRecurrence(
                tree, torch::linear(symbols, weight("weight_ih"), weight("bias_ih") + weight("bias_hh")),
                weight("weight_hh"));
            if (&layer != &layers.back())
                results.at(side) = states.index_select(0, toIndexTensor(tree->paths.symbols));
            else if (pooling == Pooling::Last)
                results.at(side) = states.index_select(0, toIndexTensor(tree->lastNodes()));
            else
                results.at(side) = pathMeanMax(tree->paths, states);
        }
        if (&layer != &layers.back()) {
            symbols = torch::cat({results[0], results[1]}, 1);
            sequences = sequences.positions();
        }
    }
    return results;
}

class LstmNetwork : public Network {
public:
    LstmNetwork(LstmShape shape, double dropout, LstmPath path)
        : shape_(std::move(shape)), dropout_(dropout), path_(path) {
        shape_.check();
        embedding_ = register_module("embedding", nn::Embedding(LstmShape::alphabet, shape_.characterSize));
        std::size_t inputs = shape_.characterSize;
        for (const std::size_t units : shape_.characterUnits) {
            characters_.push_back(addLayer("characters" + std::to_string(characters_.size()), inputs, units));
            inputs = 2 * units;
        }
        lines_.push_back(addLayer("lines", shape_.lineDescriptorSize(), shape_.lineUnits));
        inputs = shape_.summarySize();
        if (shape_.pooling == Pooling::MeanMax)
            norm_ = register_module(
                "norm",
                nn::BatchNorm1d(
                    nn::BatchNorm1dOptions(static_cast<std::int64_t>(inputs)).affine(false).momentum(0.02)));
        if (shape_.denseUnits != 0) {
            dense_ = register_module("dense", nn::Linear(inputs, shape_.denseUnits));
            inputs = shape_.denseUnits;
        }
        output_ = register_module("output", nn::Linear(inputs, shape_.descriptorSize));
    }

    torch::Tensor describe(std::span<const NormalizedSource> texts) override {
        std::vector<std::vector<std::string_view>> documents;
        for (const NormalizedSource& style : texts)
            documents.push_back(shape_.linesOf(style.text));
        const LineBatch batch = LineBatch::of(documents);

        const Summaries ofLines =
            summarise(characters_, Sequences::ofCharacters(batch.lines), embedding_->weight);
        const torch::Tensor lines = shape_.pooling == Pooling::Last ? (ofLines[0] + ofLines[1]) / 2
                                                                    : torch::cat({ofLines[0], ofLines[1]}, 1);
        const Summaries ofDocuments = summarise(lines_, batch.documents, lines);
        torch::Tensor summary = torch::cat({ofDocuments[0], ofDocuments[1]}, 1);
        if (shape_.pooling == Pooling::MeanMax)
            summary = norm_(torch::cat({summary, poolLines(batch.documents, lines)}, 1));
        summary = torch::dropout(summary, dropout_, is_training());
        if (dense_)
            summary = torch::relu(dense_(summary));
        return nn::functional::normalize(output_(summary));
    }

    void writeModel(TensorFile& file) const override {
        file.setSetting("engine", "lstm");
        shape_.write(file);
        writeTensors(*this, file);
    }

private:
    nn::LSTM addLayer(const std::string& name, std::size_t inputs, std::size_t units) {
        const auto size = static_cast<std::int64_t>(units);
        nn::LSTM layer(nn::LSTMOptions(static_cast<std::int64_t>(inputs), size).bidirectional(true));
        // With the forget gates open at first, early characters reach the last state.
        for (const char* bias : {"bias_hh_l0", "bias_hh_l0_reverse"})
            layer->named_parameters()[bias]
                .detach()
                .narrow(0, size, size)
                .fill_(shape_.pooling == Pooling::Last ? 1 : 0);
        return register_module(name, layer);
    }

    [[nodiscard]] bool fused() const { return path_ == LstmPath::Fastest && embedding_->weight.is_cpu(); }

    [[nodiscard]] Summaries summarise(std::span<nn::LSTM> layers, const Sequences& sequences,
                                      const torch::Tensor& symbols) const {
        return fused() ? summariseFused(layers, sequences, symbols, shape_.pooling)
                       : summariseWithLibtorch(layers, sequences, symbols, shape_.pooling);
    }

    [[nodiscard]] torch::Tensor poolLines(const Sequences& documents, const torch::Tensor& lines) const {
        return fused() ? pathMeanMax(documents, lines) : torch::cat(poolWithLibtorch(documents, lines), 1);
    }

    LstmShape shape_;
    double dropout_;
    LstmPath path_;
    nn::Embedding embedding_{nullptr};
    std::vector<nn::LSTM> characters_;
    std::vector<nn::LSTM> lines_;
    nn::BatchNorm1d norm_{nullptr};
    nn::Linear dense_{nullptr};
    nn::Linear output_{nullptr};
};

} // namespace

std::shared_ptr<Network> makeLstmNetwork(const LstmShape& shape, double dropout, LstmPath path) {
    return std::make_shared<LstmNetwork>(shape, dropout, path);
}

} // namespace ductus
