#pragma once

#include "matrix.h"

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// A point of the plane, or several seen from afar as one at their centre.
struct Body {
    float x = 0;
    float y = 0;
    float mass = 1;
};

/// A Barnes-Hut tree over points in the plane. Close points form groups, and a group shares one walk of the
/// tree, so that its forces can be summed with vector instructions.
class BarnesHutTree {
public:
    static constexpr std::size_t largestGroup = 64;

    struct Member {
        float x;
        float y;
        std::uint32_t row;
    };

    /// `points` has two columns and at least one row.
    explicit BarnesHutTree(const Matrix& points);

    [[nodiscard]] std::size_t groupCount() const { return groups_.size(); }
    [[nodiscard]] std::span<const Member> members(std::size_t group) const;
    /// All the points, the group's own among them, as the group sees them.
    [[nodiscard]] std::vector<Body> bodiesSeenFrom(std::size_t group) const;

private:
    /// Cells are stored depth first: a cell's children follow it, and `next` is the first cell past them.
    struct Cell {
        Body centre;
        float left, right, bottom, top;
        std::uint32_t first, last, next;
    };
    [[nodiscard]] Cell enclose(std::uint32_t first, std::uint32_t last) const;
    void grow(std::uint32_t first, std::uint32_t last, bool grouped);

    std::vector<Member> members_;
    std::vector<Cell> cells_;
    std::vector<std::size_t> groups_;
};

} // namespace ductus
