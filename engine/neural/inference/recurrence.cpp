#include "recurrence.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "recurrence.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ductus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t panel = 16;
constexpr hn::CappedTag<float, panel> floats;
using Floats = hn::Vec<hn::CappedTag<float, panel>>;

/// As many nodes as keep their four gates in registers.
constexpr std::size_t nodesAtOnce = HWY_TARGET <= HWY_AVX3 ? 5 : 2;

/// The continued fraction of tanh, to within 1e-5.
HWY_INLINE Floats hyperbolicTangent(Floats value) {
    const auto of = [](float constant) HWY_ATTR { return hn::Set(floats, constant); };
    const Floats x = hn::Min(hn::Max(value, of(-6.3F)), of(6.3F));
    const Floats square = x * x;
    Floats above = square + of(990);
    Floats below = hn::MulAdd(square, of(45), of(13860));
    above = hn::MulAdd(hn::MulAdd(hn::MulAdd(above, square, of(135135)), square, of(4729725)), square,
                       of(34459425.0F));
    below = hn::MulAdd(hn::MulAdd(hn::MulAdd(below, square, of(945945)), square, of(16216200)), square,
                       of(34459425.0F));
    return x * above / below;
}

HWY_INLINE Floats logistic(Floats value) {
    const Floats half = hn::Set(floats, 0.5F);
    return hn::MulAdd(hyperbolicTangent(value * half), half, half);
}

/// One vector of units for a few nodes. Each node's sums are its own, so its state never depends on the
/// batch.
HWY_INLINE void stepNodes(const PrefixTree& tree, const Recurrence& at, std::size_t first, std::size_t last,
                          std::size_t unit) {
    const std::size_t units = at.units;
    std::array<const float*, nodesAtOnce> previous{};
    std::array<std::array<Floats, 4>, nodesAtOnce> sums;
#pragma GCC unroll 8
    for (std::size_t row = 0; row < nodesAtOnce; ++row) {
        const std::size_t node = std::min(first + row, last - 1);
        previous[row] = at.states + tree.parent[node] * units;
#pragma GCC unroll 4
        for (std::size_t gate = 0; gate < 4; ++gate)
            sums[row][gate] =
                hn::LoadU(floats, at.inputs + (std::size_t{4} * tree.symbol[node] + gate) * units + unit);
    }
    const float* weights = at.weights + unit / panel * panel * 4 * units + unit % panel;
    for (std::size_t from = 0; from < units; ++from, weights += 4 * panel) {
#pragma GCC unroll 8
        for (std::size_t row = 0; row < nodesAtOnce; ++row) {
            const Floats state = hn::Set(floats, previous[row][from]);
#pragma GCC unroll 4
            for (std::size_t gate = 0; gate < 4; ++gate)
                sums[row][gate] =
                    hn::MulAdd(state, hn::LoadU(floats, weights + gate * panel), sums[row][gate]);
        }
    }
#pragma GCC unroll 8
    for (std::size_t row = 0; row < nodesAtOnce; ++row) {
        const std::size_t node = std::min(first + row, last - 1);
        const std::array gates{logistic(sums[row][0]), logistic(sums[row][1]),
                               hyperbolicTangent(sums[row][2]), logistic(sums[row][3])};
        const Floats cell = hn::MulAdd(
            gates[1], hn::LoadU(floats, at.cells + tree.parent[node] * units + unit), gates[0] * gates[2]);
        hn::StoreU(cell, floats, at.cells + node * units + unit);
        hn::StoreU(gates[3] * hyperbolicTangent(cell), floats, at.states + node * units + unit);
        if (at.gates != nullptr) {
#pragma GCC unroll 4
            for (std::size_t gate = 0; gate < 4; ++gate)
                hn::StoreU(gates[gate], floats, at.gates + (4 * node + gate) * units + unit);
        }
    }
}

void runTree(const PrefixTree& tree, const Recurrence& recurrence) {
    // A tile's states and one panel of weights stay in the nearest cache together.
    constexpr std::size_t tile = 6 * nodesAtOnce;
    std::fill_n(recurrence.states, recurrence.units, 0.0F);
    std::fill_n(recurrence.cells, recurrence.units, 0.0F);
    for (std::size_t level = 0; level + 1 < tree.levelStarts.size(); ++level) {
        const std::size_t end = tree.levelStarts[level + 1];
        for (std::size_t start = tree.levelStarts[level]; start < end; start += tile)
            for (std::size_t unit = 0; unit < recurrence.units; unit += hn::Lanes(floats))
                for (std::size_t first = start; first < std::min(end, start + tile); first += nodesAtOnce)
                    stepNodes(tree, recurrence, first, end, unit);
    }
}

HWY_INLINE void addTo(float* target, Floats value) {
    hn::StoreU(hn::LoadU(floats, target) + value, floats, target);
}

void reverseCells(const PrefixTree& tree, const Recurrence& at, std::size_t first, std::size_t last,
                  const float* stateGradients, float* cellGradients, float* inputGradients) {
    const std::size_t units = at.units;
    const Floats one = hn::Set(floats, 1);
    for (std::size_t node = first; node < last; ++node) {
        for (std::size_t unit = 0; unit < units; unit += hn::Lanes(floats)) {
            const std::size_t own = node * units + unit;
            const std::size_t parent = tree.parent[node] * units + unit;
            float* gates = at.gates + 4 * node * units + unit;
            const Floats input = hn::LoadU(floats, gates);
            const Floats forget = hn::LoadU(floats, gates + units);
            const Floats fresh = hn::LoadU(floats, gates + 2 * units);
            const Floats output = hn::LoadU(floats, gates + 3 * units);
            const Floats squashed = hyperbolicTangent(hn::LoadU(floats, at.cells + own));
            const Floats state = hn::LoadU(floats, stateGradients + own);
            const Floats cell =
                hn::LoadU(floats, cellGradients + own) + state * output * (one - squashed * squashed);
            addTo(cellGradients + parent, cell * forget);
            const std::array gradients{cell * fresh * input * (one - input),
                                       cell * hn::LoadU(floats, at.cells + parent) * forget * (one - forget),
                                       cell * input * (one - fresh * fresh),
                                       state * squashed * output * (one - output)};
            for (std::size_t gate = 0; gate < 4; ++gate) {
                hn::StoreU(gradients[gate], floats, gates + gate * units);
                addTo(inputGradients + (std::size_t{4} * tree.symbol[node] + gate) * units + unit,
                      gradients[gate]);
            }
        }
    }
}

void poolPaths(const Sequences& paths, const float* rows, std::size_t width, float* pooled,
               std::size_t stride) {
    for (std::size_t index = 0; index < paths.size(); ++index, pooled += stride) {
        const auto path = paths[index];
        const Floats share = hn::Set(floats, 1.0F / static_cast<float>(path.size()));
        for (std::size_t unit = 0; unit < width; unit += hn::Lanes(floats)) {
            Floats sum = hn::Zero(floats);
            Floats most = hn::LoadU(floats, rows + path.front() * width + unit);
            for (const std::size_t row : path) {
                const Floats value = hn::LoadU(floats, rows + row * width + unit);
                sum += value;
                most = hn::Max(most, value);
            }
            hn::StoreU(sum * share, floats, pooled + unit);
            hn::StoreU(most, floats, pooled + width + unit);
        }
    }
}

void reversePool(const Sequences& paths, const float* rows, std::size_t width, const float* pooled,
                 const float* gradients, float* rowGradients) {
    for (std::size_t index = 0; index < paths.size(); ++index, pooled += 2 * width, gradients += 2 * width) {
        const auto path = paths[index];
        const Floats share = hn::Set(floats, 1.0F / static_cast<float>(path.size()));
        for (std::size_t unit = 0; unit < width; unit += hn::Lanes(floats)) {
            const Floats ofMean = hn::LoadU(floats, gradients + unit) * share;
            const Floats most = hn::LoadU(floats, pooled + width + unit);
            Floats ofMost = hn::LoadU(floats, gradients + width + unit);
            for (const std::size_t row : path) {
                const auto wins = hn::LoadU(floats, rows + row * width + unit) == most;
                addTo(rowGradients + row * width + unit, ofMean + hn::IfThenElseZero(wins, ofMost));
                ofMost = hn::IfThenZeroElse(wins, ofMost);
            }
        }
    }
}

} // namespace ductus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ductus {

HWY_EXPORT(runTree);
HWY_EXPORT(reverseCells);
HWY_EXPORT(poolPaths);
HWY_EXPORT(reversePool);

std::vector<float> packRecurrentWeights(const float* weights, std::size_t units) {
    constexpr std::size_t panel = HWY_NAMESPACE::panel;
    std::vector<float> packed;
    packed.reserve(4 * units * units);
    for (std::size_t first = 0; first < units; first += panel)
        for (std::size_t from = 0; from < units; ++from)
            for (std::size_t gate = 0; gate < 4; ++gate)
                for (std::size_t unit = first; unit < first + panel; ++unit)
                    packed.push_back(weights[(gate * units + unit) * units + from]);
    return packed;
}

void runRecurrence(const PrefixTree& tree, const Recurrence& recurrence) {
    HWY_DYNAMIC_DISPATCH(runTree)(tree, recurrence);
}

void differentiateCells(const PrefixTree& tree, const Recurrence& recurrence, std::size_t first,
                        std::size_t last, const float* stateGradients, float* cellGradients,
                        float* inputGradients) {
    HWY_DYNAMIC_DISPATCH(reverseCells)
    (tree, recurrence, first, last, stateGradients, cellGradients, inputGradients);
}

void poolMeanMax(const Sequences& paths, const float* rows, std::size_t width, float* pooled,
                 std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(poolPaths)(paths, rows, width, pooled, stride);
}

void differentiatePool(const Sequences& paths, const float* rows, std::size_t width, const float* pooled,
                       const float* pooledGradients, float* rowGradients) {
    HWY_DYNAMIC_DISPATCH(reversePool)(paths, rows, width, pooled, pooledGradients, rowGradients);
}

} // namespace ductus
#endif
