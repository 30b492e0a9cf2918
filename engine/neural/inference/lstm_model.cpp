#include "lstm_model.h"

#include "parallel.h"
#include "progress.h"
#include "recurrence.h"
#include "tensor_file.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ductus {

namespace {

/// A longer file is read in equal parts, whose descriptors are averaged. That bounds memory and cancel time.
constexpr std::size_t mostLinesInPart = 400;
constexpr std::size_t mostLinesInBatch = 160'000;

void poolInto(Matrix& pooled, std::size_t column, const Sequences& paths, const Matrix& rows) {
    poolMeanMax(paths, rows.values().data(), rows.columns(), &pooled(0, column), pooled.columns());
}

void copyInto(Matrix& target, std::size_t firstRow, std::size_t column, const Matrix& source) {
    for (std::size_t row = 0; row < source.rows(); ++row)
        std::ranges::copy(source.row(row), &target(firstRow + row, column));
}

} // namespace

LstmModel::Dense LstmModel::Dense::read(const TensorFile& file, const std::string& name, std::size_t inputs,
                                        std::size_t outputs) {
    return {file.matrix(name + ".weight", outputs, inputs), file.matrix(name + ".bias", 1, outputs)};
}

Matrix LstmModel::Dense::apply(const Matrix& rows) const {
    Matrix result(rows.rows(), weights.rows());
    for (std::size_t row = 0; row < rows.rows(); ++row)
        std::ranges::copy(biases.values(), result.row(row).begin());
    multiply(rows.rows(), weights.rows(), weights.columns(), {rows.values().data(), rows.columns()},
             {weights.values().data(), weights.columns(), true}, result.values().data(), result.columns(), 1);
    return result;
}

LstmModel::Layer LstmModel::readLayer(const TensorFile& file, const std::string& name, std::size_t inputs,
                                      std::size_t units) {
    const auto half = [&](const std::string& suffix) {
        Matrix biases = file.matrix(name + ".bias_ih_l0" + suffix, 1, 4 * units);
        const Matrix more = file.matrix(name + ".bias_hh_l0" + suffix, 1, 4 * units);
        std::ranges::transform(biases.values(), more.values(), biases.values().begin(), std::plus());
        const Matrix recurrent = file.matrix(name + ".weight_hh_l0" + suffix, 4 * units, units);
        return Half{{file.matrix(name + ".weight_ih_l0" + suffix, 4 * units, inputs), std::move(biases)},
                    packRecurrentWeights(recurrent.values().data(), units)};
    };
    return {half(""), half("_reverse")};
}

LstmModel::LstmModel(const TensorFile& file) : shape_(LstmShape::read(file)) {
    std::size_t inputs = shape_.characterSize;
    for (const std::size_t units : shape_.characterUnits) {
        characterLayers_.push_back(
            readLayer(file, "characters" + std::to_string(characterLayers_.size()), inputs, units));
        inputs = 2 * units;
    }
    const Matrix embedding = file.matrix("embedding.weight", LstmShape::alphabet, shape_.characterSize);
    for (std::size_t side = 0; side < 2; ++side)
        characterInputs_[side] = characterLayers_[0][side].input.apply(embedding);
    lineLayer_ = readLayer(file, "lines", shape_.lineDescriptorSize(), shape_.lineUnits);

    inputs = shape_.summarySize();
    if (shape_.pooling == Pooling::MeanMax) {
        summaryShift_ = file.matrix("norm.running_mean", 1, inputs);
        summaryScale_ = file.matrix("norm.running_var", 1, inputs);
        for (float& variance : summaryScale_.values())
            variance = 1 / std::sqrt(std::abs(variance) + 1e-5F);
    }
    if (shape_.denseUnits != 0) {
        head_.push_back(Dense::read(file, "dense", inputs, shape_.denseUnits));
        inputs = shape_.denseUnits;
    }
    head_.push_back(Dense::read(file, "output", inputs, shape_.descriptorSize));
}

LstmModel::Pass LstmModel::run(const Layer& layer, std::size_t side, const Sequences& sequences,
                               const Matrix& gateInputs) {
    const std::size_t units = gateInputs.columns() / 4;
    Pass pass{PrefixTree::of(sequences, side == 0 ? Direction::Forward : Direction::Backward), {}};
    pass.states = Matrix(pass.tree.size(), units);
    Matrix cells(pass.tree.size(), units);
    runRecurrence(pass.tree, {units, gateInputs.values().data(), layer[side].recurrent.data(),
                              pass.states.values().data(), cells.values().data()});
    return pass;
}

/// A position's input is a sum over its two states below, so each state that lines share is multiplied once.
Matrix LstmModel::inputsFrom(const Passes& below, const Dense& input) {
    const std::size_t gates = input.weights.rows();
    std::array<Matrix, 2> products;
    for (std::size_t side = 0; side < 2; ++side) {
        const Matrix& states = below[side].states;
        products[side] = Matrix(states.rows(), gates);
        multiply(states.rows(), gates, states.columns(), {states.values().data(), states.columns()},
                 {&input.weights.row(0)[side * states.columns()], input.weights.columns(), true},
                 products[side].values().data(), gates);
    }
    Matrix inputs(below[0].tree.paths.symbols.size(), gates);
    const float* biases = input.biases.values().data();
    for (std::size_t position = 0; position < inputs.rows(); ++position) {
        const float* forward = products[0].row(below[0].tree.paths.symbols[position]).data();
        const float* backward = products[1].row(below[1].tree.paths.symbols[position]).data();
        float* sums = inputs.row(position).data();
        for (std::size_t gate = 0; gate < gates; ++gate)
            sums[gate] = biases[gate] + forward[gate] + backward[gate];
    }
    return inputs;
}

Matrix LstmModel::describeLines(std::span<const std::string_view> lines) const {
    const Sequences characters = Sequences::ofCharacters(lines);
    Passes passes{run(characterLayers_[0], 0, characters, characterInputs_[0]),
                  run(characterLayers_[0], 1, characters, characterInputs_[1])};
    for (const Layer& layer : std::span(characterLayers_).subspan(1)) {
        const Sequences positions = characters.positions();
        passes = {run(layer, 0, positions, inputsFrom(passes, layer[0].input)),
                  run(layer, 1, positions, inputsFrom(passes, layer[1].input))};
    }
    Matrix described(lines.size(), shape_.lineDescriptorSize());
    for (std::size_t side = 0; side < 2; ++side) {
        const auto& [tree, states] = passes[side];
        if (shape_.pooling == Pooling::MeanMax) {
            poolInto(described, side * 2 * states.columns(), tree.paths, states);
        } else {
            const Matrix last = states.selectRows(tree.lastNodes());
            std::ranges::transform(described.values(), last.values(), described.values().begin(),
                                   [](float sum, float value) { return sum + value / 2; });
        }
    }
    return described;
}

Matrix LstmModel::describeDocuments(const Sequences& documents, const Matrix& lines) const {
    Matrix summary(documents.size(), shape_.summarySize());
    for (std::size_t side = 0; side < 2; ++side) {
        const auto [tree, states] = run(lineLayer_, side, documents, lineLayer_[side].input.apply(lines));
        if (shape_.pooling == Pooling::MeanMax)
            poolInto(summary, side * 2 * shape_.lineUnits, tree.paths, states);
        else
            copyInto(summary, 0, side * shape_.lineUnits, states.selectRows(tree.lastNodes()));
    }
    if (shape_.pooling == Pooling::MeanMax) {
        poolInto(summary, 4 * shape_.lineUnits, documents, lines);
        for (std::size_t row = 0; row < summary.rows(); ++row)
            for (std::size_t column = 0; column < summary.columns(); ++column)
                summary(row, column) =
                    (summary(row, column) - summaryShift_(0, column)) * summaryScale_(0, column);
    }
    for (const Dense& dense : head_) {
        summary = dense.apply(summary);
        if (&dense != &head_.back())
            for (float& value : summary.values())
                value = std::max(value, 0.0F);
    }
    summary.normaliseRows();
    return summary;
}

Matrix LstmModel::describeBatch(const LineBatch& batch, Progress& progress) const {
    Matrix lines(batch.lines.size(), shape_.lineDescriptorSize());
    // More lines share more prefixes, but a second layer's inputs must stay in the cache.
    parallelBlocks(
        lines.rows(), characterLayers_.size() > 1 ? 48 : 256, [&](std::size_t first, std::size_t last) {
            progress.throwIfCancelled();
            copyInto(lines, first, 0, describeLines(std::span(batch.lines).subspan(first, last - first)));
        });
    Matrix described(batch.documents.size(), shape_.descriptorSize);
    parallelBlocks(described.rows(), 24, [&](std::size_t first, std::size_t last) {
        progress.throwIfCancelled();
        const auto& all = batch.documents;
        std::vector<std::size_t> used(all.symbols.begin() + all.starts[first],
                                      all.symbols.begin() + all.starts[last]);
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        Sequences documents;
        for (std::size_t document = first; document < last; ++document) {
            for (const std::uint32_t line : all[document])
                documents.symbols.push_back(
                    static_cast<std::uint32_t>(std::ranges::lower_bound(used, line) - used.begin()));
            documents.endSequence();
        }
        copyInto(described, first, 0, describeDocuments(documents, lines.selectRows(used)));
    });
    return described;
}

Matrix LstmModel::describe(std::span<const std::string_view> texts, Progress& progress) const {
    // Sorted, the batches do not depend on the order of the files, and files with one template meet.
    std::vector<std::size_t> order(texts.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::sort(order, {}, [&](std::size_t index) { return texts[index]; });

    Matrix descriptors(texts.size(), shape_.descriptorSize);
    std::vector<std::vector<std::string_view>> parts;
    std::vector<std::size_t> owners;
    std::size_t waitingLines = 0;
    std::size_t waitingTexts = 0;
    const auto flush = [&] {
        const Matrix described = describeBatch(LineBatch::of(parts), progress);
        for (std::size_t part = 0; part < owners.size(); ++part) {
            const auto sum = descriptors.row(owners[part]);
            std::ranges::transform(sum, described.row(part), sum.begin(), std::plus());
        }
        progress.advance(waitingTexts);
        parts.clear();
        owners.clear();
        waitingLines = waitingTexts = 0;
    };
    for (const std::size_t index : order) {
        const auto lines = shape_.linesOf(texts[index]);
        const std::size_t count = (lines.size() + mostLinesInPart - 1) / mostLinesInPart;
        for (std::size_t part = 0; part < count; ++part) {
            parts.emplace_back(lines.data() + lines.size() * part / count,
                               lines.data() + lines.size() * (part + 1) / count);
            owners.push_back(index);
            waitingLines += parts.back().size();
            if (waitingLines >= mostLinesInBatch)
                flush();
        }
        ++waitingTexts;
    }
    flush();
    descriptors.normaliseRows();
    return descriptors;
}

} // namespace ductus
