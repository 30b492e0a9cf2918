#pragma once

#include <hwy/cache_control.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// Finds the position of a feature key in a fixed list. It is the innermost step of both n-gram methods,
/// and the keys are hashes already, so one flat array serves far better than a general map.
class KeyIndex {
public:
    static constexpr std::uint32_t absent = UINT32_MAX;

    explicit KeyIndex(std::span<const std::uint32_t> keys = {}) : slots_(2 * keys.size() + 1) {
        for (std::uint32_t position = 0; position < keys.size(); ++position)
            slots_[slotOf(keys[position])] = {keys[position], position};
    }

    [[nodiscard]] std::uint32_t find(std::uint32_t key) const { return slots_[slotOf(key)].position; }

    /// Calls visit(index in keys, position) for each key. The table is far larger than the cache, so slots
    /// are fetched ahead.
    template <typename Visit>
    void findEach(std::span<const std::uint32_t> keys, const Visit& visit) const {
        constexpr std::size_t lookahead = 16;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            hwy::Prefetch(&slots_[computeFirstSlot(keys[std::min(index + lookahead, keys.size() - 1)])]);
            visit(index, find(keys[index]));
        }
    }

private:
    struct Slot {
        std::uint32_t key = 0;
        std::uint32_t position = absent;
    };

    /// Rises with the key, so that sorted keys pass through memory once.
    [[nodiscard]] std::size_t computeFirstSlot(std::uint32_t key) const { return key * slots_.size() >> 32U; }

    [[nodiscard]] std::size_t slotOf(std::uint32_t key) const {
        std::size_t slot = computeFirstSlot(key);
        while (slots_[slot].key != key && slots_[slot].position != absent)
            slot = slot + 1 == slots_.size() ? 0 : slot + 1;
        return slot;
    }

    std::vector<Slot> slots_;
};

} // namespace ductus
