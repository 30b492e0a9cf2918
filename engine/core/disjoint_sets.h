#pragma once

#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace ductus {

/// Union-find, in which each set is led by its lowest item.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t items) : parents_(items), sizes_(items, 1) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::size_t leader(std::size_t item) {
        while (parents_[item] != item)
            item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    std::size_t sizeOfSet(std::size_t item) { return sizes_[leader(item)]; }

    /// False if they were in one set already.
    bool join(std::size_t first, std::size_t second) {
        std::size_t low = leader(first);
        std::size_t high = leader(second);
        if (low == high)
            return false;
        if (high < low)
            std::swap(low, high);
        parents_[high] = low;
        sizes_[low] += sizes_[high];
        return true;
    }

private:
    std::vector<std::size_t> parents_;
    std::vector<std::size_t> sizes_;
};

} // namespace ductus
