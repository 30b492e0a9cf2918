#pragma once

#include "matrix.h"

#include <cmath>
#include <cstdint>
#include <vector>

namespace ductus {

/// The weighted features of one file, in order of key.
struct SparseVector {
    std::vector<std::uint32_t> keys;
    std::vector<float> weights;

    /// Scales the weights to unit length, and drops those that are zero.
    void normalize() {
        const float length = std::sqrt(dot(weights, weights));
        std::size_t keptCount = 0;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (weights[index] > 0) {
                keys[keptCount] = keys[index];
                weights[keptCount++] = weights[index] / length;
            }
        }
        keys.resize(keptCount);
        weights.resize(keptCount);
    }
};

} // namespace ductus
