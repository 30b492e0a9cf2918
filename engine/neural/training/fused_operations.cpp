#include "fused_operations.h"

#include "matrix.h"
#include "recurrence.h"

#include <torch/autograd.h>

namespace ductus {

namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// Carries a plain value from the forward to the backward pass.
template <typename Value>
struct Kept : torch::CustomClassHolder {
    explicit Kept(Value kept) : value(std::move(kept)) {}
    Value value;

    static void save(AutogradContext* context, Value value) {
        context->saved_data["kept"] = c10::IValue::make_capsule(c10::make_intrusive<Kept>(std::move(value)));
    }
    static const Value& load(AutogradContext* context) {
        return dynamic_cast<const Kept&>(*context->saved_data["kept"].toCapsule()).value;
    }
};

float* floatsOf(const torch::Tensor& tensor) {
    return tensor.data_ptr<float>();
}

struct TreeRecurrence : torch::autograd::Function<TreeRecurrence> {
    using Tree = std::shared_ptr<const PrefixTree>;

    static torch::Tensor forward(AutogradContext* context, const torch::Tensor& inputs,
                                 const torch::Tensor& weights, const Tree& tree) {
        const std::int64_t units = weights.size(1);
        const auto nodes = static_cast<std::int64_t>(tree->size());
        torch::Tensor states = torch::empty({nodes, units});
        const torch::Tensor cells = torch::empty({nodes, units});
        const torch::Tensor gates = torch::empty({nodes, 4 * units});
        const auto packed = packRecurrentWeights(floatsOf(weights), static_cast<std::size_t>(units));
        runRecurrence(*tree, {static_cast<std::size_t>(units), floatsOf(inputs), packed.data(),
                              floatsOf(states), floatsOf(cells), floatsOf(gates)});
        context->save_for_backward({weights, states, cells, gates});
        context->saved_data["symbols"] = inputs.size(0);
        Kept<Tree>::save(context, tree);
        return states;
    }

    static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
        const PrefixTree& tree = *Kept<Tree>::load(context);
        const variable_list saved = context->get_saved_variables();
        const torch::Tensor& weights = saved[0];
        const auto units = static_cast<std::size_t>(weights.size(1));
        const Recurrence recurrence{
            units, nullptr, nullptr, floatsOf(saved[1]), floatsOf(saved[2]), floatsOf(saved[3])};
        const torch::Tensor stateGradients = outputGradients[0].clone(torch::MemoryFormat::Contiguous);
        const torch::Tensor cellGradients = torch::zeros_like(saved[2]);
        const torch::Tensor inputGradients =
            torch::zeros({context->saved_data["symbols"].toInt(), weights.size(0)});
        const torch::Tensor weightGradients = torch::zeros_like(weights);

        constexpr std::size_t tile = 192;
        Matrix scratch(2 * tile, units);
        std::size_t unsummed = tree.size();
        // The weights' gradient is summed a tile at a time, while the gates are still in the cache.
        const auto sumWeightGradients = [&](std::size_t first) {
            for (std::size_t node = first; node < unsummed; ++node)
                std::copy_n(recurrence.states + tree.parent[node] * units, units,
                            scratch.row(node - first).begin());
            multiply(4 * units, units, unsummed - first,
                     {recurrence.gates + first * 4 * units, 4 * units, true},
                     {scratch.values().data(), units}, floatsOf(weightGradients), units, 1);
            unsummed = first;
        };
        float* ofStates = floatsOf(stateGradients);
        for (std::size_t level = tree.levelStarts.size() - 1; level-- > 0;) {
            for (std::size_t last = tree.levelStarts[level + 1]; last > tree.levelStarts[level];) {
                const std::size_t first = last - std::min(tile, last - tree.levelStarts[level]);
                differentiateCells(tree, recurrence, first, last, ofStates, floatsOf(cellGradients),
                                   floatsOf(inputGradients));
                multiply(last - first, units, 4 * units, {recurrence.gates + first * 4 * units, 4 * units},
                         {floatsOf(weights), units}, scratch.values().data(), units);
                for (std::size_t node = first; node < last; ++node) {
                    float* parent = ofStates + tree.parent[node] * units;
                    std::transform(parent, parent + units, scratch.row(node - first).begin(), parent,
                                   std::plus());
                }
                if (unsummed - first >= tile || first == 1)
                    sumWeightGradients(first);
                last = first;
            }
        }
        return {inputGradients, weightGradients, {}};
    }
};

struct PathMeanMax : torch::autograd::Function<PathMeanMax> {
    static torch::Tensor forward(AutogradContext* context, const torch::Tensor& rows,
                                 const Sequences& paths) {
        const auto width = static_cast<std::size_t>(rows.size(1));
        torch::Tensor pooled = torch::empty({static_cast<std::int64_t>(paths.size()), 2 * rows.size(1)});
        poolMeanMax(paths, floatsOf(rows), width, floatsOf(pooled), 2 * width);
        context->save_for_backward({rows, pooled});
        Kept<Sequences>::save(context, paths);
        return pooled;
    }

    static variable_list backward(AutogradContext* context, const variable_list& outputGradients) {
        const variable_list saved = context->get_saved_variables();
        const torch::Tensor gradients = torch::zeros_like(saved[0]);
        differentiatePool(Kept<Sequences>::load(context), floatsOf(saved[0]),
                          static_cast<std::size_t>(saved[0].size(1)), floatsOf(saved[1]),
                          floatsOf(outputGradients[0].contiguous()), floatsOf(gradients));
        return {gradients, {}};
    }
};

} // namespace

torch::Tensor treeRecurrence(const std::shared_ptr<const PrefixTree>& tree, const torch::Tensor& inputs,
                             const torch::Tensor& recurrentWeights) {
    return TreeRecurrence::apply(inputs.contiguous(), recurrentWeights, tree);
}

torch::Tensor pathMeanMax(const Sequences& paths, const torch::Tensor& rows) {
    return PathMeanMax::apply(rows.contiguous(), paths);
}

} // namespace ductus
