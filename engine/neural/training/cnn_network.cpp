#include "network.h"
#include "sequences.h"
#include "tensor_file.h"

#include <torch/nn/functional/normalization.h>
#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/embedding.h>
#include <torch/nn/modules/linear.h>

namespace ductus {

namespace {

/// Table 2.1 of the thesis. The thesis gives no input length, so it is that of Zhang, Zhao and LeCun (2015),
/// whose network this is: the last 1,014 characters of the cropped lines.
class CnnNetwork : public Network {
public:
    explicit CnnNetwork(LstmShape shape) : shape_(std::move(shape)) {
        embedding_ = register_module(
            "embedding",
            torch::nn::Embedding(torch::nn::EmbeddingOptions(LstmShape::alphabet,
                                                             static_cast<std::int64_t>(shape_.characterSize))
                                     .padding_idx(0)));
        auto channels = static_cast<std::int64_t>(shape_.characterSize);
        std::int64_t length = inputLength;
        for (const auto [kernel, pool] : stages) {
            convolutions_.push_back(register_module("convolution" + std::to_string(convolutions_.size()),
                                                    torch::nn::Conv1d(channels, filters, kernel)));
            channels = filters;
            length = (length - kernel + 1) / pool;
        }
        std::int64_t inputs = length * filters;
        for (const std::int64_t units :
             {denseUnits, denseUnits, static_cast<std::int64_t>(shape_.descriptorSize)}) {
            dense_.push_back(
                register_module("dense" + std::to_string(dense_.size()), torch::nn::Linear(inputs, units)));
            inputs = units;
        }
        // The weights start as in Zhang et al. With libtorch's default biases, nine layers leave every text
        // with nearly one descriptor.
        for (const auto& parameter : named_parameters()) {
            if (parameter.key().ends_with("bias"))
                parameter.value().detach().zero_();
            else if (!parameter.key().starts_with("embedding"))
                parameter.value().detach().normal_(0, 0.05);
        }
    }

    torch::Tensor describe(std::span<const NormalizedSource> texts) override {
        std::vector<std::int64_t> symbols(texts.size() * inputLength);
        auto end = symbols.begin();
        for (const NormalizedSource& style : texts) {
            const auto characters = Sequences::ofCharacters(shape_.linesOf(style.text)).symbols;
            end += inputLength;
            std::copy_backward(characters.end() - std::min<std::int64_t>(inputLength, std::ssize(characters)),
                               characters.end(), end);
        }
        torch::Tensor signal =
            embedding_(torch::tensor(symbols).view({-1, inputLength}).to(embedding_->weight.device()))
                .transpose(1, 2);
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            signal = convolutions_[stage](signal);
            if (stages.at(stage).pool > 1)
                signal = torch::max_pool1d(signal, stages.at(stage).pool);
            signal = torch::relu(signal);
        }
        signal = torch::relu(dense_[1](torch::relu(dense_[0](signal.flatten(1)))));
        return torch::nn::functional::normalize(dense_[2](signal));
    }

    void writeModel(TensorFile& file) const override {
        file.setSetting("engine", "cnn");
        shape_.write(file);
        writeTensors(*this, file);
    }

private:
    struct Convolution {
        std::int64_t kernel;
        std::int64_t pool;
    };
    static constexpr std::array<Convolution, 6> stages{{{7, 3}, {7, 3}, {3, 1}, {3, 1}, {3, 1}, {3, 3}}};
    static constexpr std::int64_t inputLength = 1014;
    static constexpr std::int64_t filters = 256;
    static constexpr std::int64_t denseUnits = 1024;

    LstmShape shape_;
    torch::nn::Embedding embedding_{nullptr};
    std::vector<torch::nn::Conv1d> convolutions_;
    std::vector<torch::nn::Linear> dense_;
};

} // namespace

std::shared_ptr<Network> makeCnnNetwork(const LstmShape& shape) {
    return std::make_shared<CnnNetwork>(shape);
}

} // namespace ductus
