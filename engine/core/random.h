#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace ductus {

/// Seeded draws that are the same with every standard library, which std's distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : bits_(seed) {}

    std::uint64_t bits() { return bits_(); }
    /// In [0, 1).
    double uniform() { return static_cast<double>(bits_() >> 11U) * 0x1p-53; }
    /// In [0, count).
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits_() % count); }
    bool chance(double probability) { return uniform() < probability; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 bits_;
};

} // namespace ductus
