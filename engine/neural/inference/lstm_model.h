#pragma once

#include "lstm_shape.h"
#include "matrix.h"
#include "sequences.h"

#include <array>
#include <string>

namespace ductus {

class Progress;

/// A trained two-level LSTM, run without libtorch. A test holds it against the libtorch network.
class LstmModel {
public:
    explicit LstmModel(const TensorFile& file);

    [[nodiscard]] const LstmShape& shape() const { return shape_; }

    /// One unit-length row for each style text.
    [[nodiscard]] Matrix describe(std::span<const std::string_view> texts, Progress& progress) const;

private:
    struct Dense {
        Matrix weights;
        Matrix biases;

        static Dense read(const TensorFile& file, const std::string& name, std::size_t inputs,
                          std::size_t outputs);
        [[nodiscard]] Matrix apply(const Matrix& rows) const;
    };
    struct Half {
        Dense input;
        std::vector<float> recurrent;
    };
    using Layer = std::array<Half, 2>;
    struct Pass {
        PrefixTree tree;
        Matrix states;
    };
    using Passes = std::array<Pass, 2>;

    static Layer readLayer(const TensorFile& file, const std::string& name, std::size_t inputs,
                           std::size_t units);
    static Pass run(const Layer& layer, std::size_t side, const Sequences& sequences,
                    const Matrix& gateInputs);
    static Matrix inputsFrom(const Passes& below, const Dense& input);
    [[nodiscard]] Matrix describeLines(std::span<const std::string_view> lines) const;
    [[nodiscard]] Matrix describeDocuments(const Sequences& documents, const Matrix& lines) const;
    [[nodiscard]] Matrix describeBatch(const LineBatch& batch, Progress& progress) const;

    LstmShape shape_;
    /// The first layer's input product for each character.
    std::array<Matrix, 2> characterInputs_;
    std::vector<Layer> characterLayers_;
    Layer lineLayer_;
    Matrix summaryScale_;
    Matrix summaryShift_;
    std::vector<Dense> head_;
};

} // namespace ductus
