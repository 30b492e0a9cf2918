#pragma once

#include "sequences.h"

namespace ductus {

/// The buffers of one direction of one LSTM layer, run over a prefix tree. Gates are in libtorch's order:
/// input, forget, cell, output.
struct Recurrence {
    std::size_t units;
    /// For each symbol, its input product plus the biases: symbols x 4 units.
    const float* inputs;
    /// From packRecurrentWeights().
    const float* weights;
    /// Written: nodes x units each.
    float* states;
    float* cells;
    /// Written if not null, for the gradient: nodes x 4 units.
    float* gates = nullptr;
};

/// Reorders libtorch's 4 units x units matrix so that runRecurrence() reads it front to back.
std::vector<float> packRecurrentWeights(const float* weights, std::size_t units);

void runRecurrence(const PrefixTree& tree, const Recurrence& recurrence);

/// Turns the gates of nodes [first, last) into their gradients, and adds each node's share to its parent's
/// cell gradient and its symbol's input gradient.
void differentiateCells(const PrefixTree& tree, const Recurrence& recurrence, std::size_t first,
                        std::size_t last, const float* stateGradients, float* cellGradients,
                        float* inputGradients);

/// For each path, the mean and then the maximum of the rows along it, written `stride` apart.
/// `width` is a multiple of 16.
void poolMeanMax(const Sequences& paths, const float* rows, std::size_t width, float* pooled,
                 std::size_t stride);

/// Adds the gradient of poolMeanMax() to that of the rows. Rows that tie for a maximum count once.
void differentiatePool(const Sequences& paths, const float* rows, std::size_t width, const float* pooled,
                       const float* pooledGradients, float* rowGradients);

} // namespace ductus
