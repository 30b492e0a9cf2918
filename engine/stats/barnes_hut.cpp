#include "barnes_hut.h"

#include <algorithm>

namespace ductus {

namespace {
constexpr std::uint32_t largestLeaf = 12;
/// A cell counts as one body once its diagonal is under this share of its distance from the group's box.
constexpr float openingAngle = 0.5F;
} // namespace

BarnesHutTree::BarnesHutTree(const Matrix& points) {
    members_.reserve(points.rows());
    for (std::uint32_t row = 0; row < points.rows(); ++row)
        members_.push_back({points(row, 0), points(row, 1), row});
    grow(0, static_cast<std::uint32_t>(members_.size()), false);
}

BarnesHutTree::Cell BarnesHutTree::enclose(std::uint32_t first, std::uint32_t last) const {
    const Member& start = members_[first];
    Cell cell{{0, 0, static_cast<float>(last - first)}, start.x, start.x, start.y, start.y, first, last, 0};
    for (const Member& member : std::span(members_).subspan(first, last - first)) {
        cell.centre.x += member.x;
        cell.centre.y += member.y;
        cell.left = std::min(cell.left, member.x);
        cell.right = std::max(cell.right, member.x);
        cell.bottom = std::min(cell.bottom, member.y);
        cell.top = std::max(cell.top, member.y);
    }
    cell.centre.x /= cell.centre.mass;
    cell.centre.y /= cell.centre.mass;
    return cell;
}

void BarnesHutTree::grow(std::uint32_t first, std::uint32_t last, bool grouped) {
    const std::size_t index = cells_.size();
    const Cell cell = enclose(first, last);
    cells_.push_back(cell);
    if (!grouped && last - first <= largestGroup) {
        groups_.push_back(index);
        grouped = true;
    }
    if (last - first > largestLeaf) {
        const bool wide = cell.right - cell.left > cell.top - cell.bottom;
        const auto axis = wide ? &Member::x : &Member::y;
        const float cut = (wide ? cell.left + cell.right : cell.bottom + cell.top) / 2;
        // Swapping every member spares a branch that no processor could predict.
        std::uint32_t middle = first;
        for (std::uint32_t at = first; at < last; ++at) {
            const bool below = members_[at].*axis < cut;
            std::swap(members_[at], members_[middle]);
            middle += below ? 1 : 0;
        }
        if (middle == first || middle == last)
            middle = first + (last - first) / 2;
        grow(first, middle, grouped);
        grow(middle, last, grouped);
    }
    cells_[index].next = static_cast<std::uint32_t>(cells_.size());
}

std::span<const BarnesHutTree::Member> BarnesHutTree::members(std::size_t group) const {
    const Cell& cell = cells_[groups_[group]];
    return std::span(members_).subspan(cell.first, cell.last - cell.first);
}

std::vector<Body> BarnesHutTree::bodiesSeenFrom(std::size_t group) const {
    const Cell& home = cells_[groups_[group]];
    std::vector<Body> bodies;
    bodies.reserve(1024);
    for (std::size_t index = 0; index < cells_.size();) {
        const Cell& cell = cells_[index];
        const float across = cell.centre.x - std::min(std::max(cell.centre.x, home.left), home.right);
        const float up = cell.centre.y - std::min(std::max(cell.centre.y, home.bottom), home.top);
        const float width = cell.right - cell.left;
        const float height = cell.top - cell.bottom;
        // The kernel, 1 / (1 + distance^2), is flat near zero, so a tiny cell is one body even close by.
        if (width * width + height * height <
            openingAngle * openingAngle * (across * across + up * up + 0.1F)) {
            bodies.push_back(cell.centre);
            index = cell.next;
            continue;
        }
        if (cell.next == ++index)
            for (std::uint32_t at = cell.first; at < cell.last; ++at)
                bodies.push_back({members_[at].x, members_[at].y});
    }
    return bodies;
}

} // namespace ductus
