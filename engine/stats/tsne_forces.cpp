#include "tsne_forces.h"

#include "barnes_hut.h"
#include "parallel.h"

#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tsne_forces.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ductus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Each lane is one member of the group, so the order of the sums is the same at any vector width.
double repelGroup(std::span<const BarnesHutTree::Member> members, std::span<const Body> bodies,
                  Matrix& repulsion) {
    const hn::CappedTag<float, 16> tag;
    std::array<float, BarnesHutTree::largestGroup> xs{};
    std::array<float, BarnesHutTree::largestGroup> ys{};
    std::array<float, BarnesHutTree::largestGroup> kernelSums{};
    for (std::size_t at = 0; at < members.size(); ++at) {
        xs[at] = members[at].x;
        ys[at] = members[at].y;
    }
    const auto one = hn::Set(tag, 1);
    for (std::size_t at = 0; at < members.size(); at += hn::Lanes(tag)) {
        const auto x = hn::LoadU(tag, &xs[at]);
        const auto y = hn::LoadU(tag, &ys[at]);
        auto pushX = hn::Zero(tag);
        auto pushY = hn::Zero(tag);
        auto kernelSum = hn::Zero(tag);
        for (const Body& body : bodies) {
            const auto across = hn::Sub(x, hn::Set(tag, body.x));
            const auto up = hn::Sub(y, hn::Set(tag, body.y));
            const auto kernel = hn::Div(one, hn::MulAdd(across, across, hn::MulAdd(up, up, one)));
            const auto weighted = hn::Mul(kernel, hn::Set(tag, body.mass));
            const auto push = hn::Mul(weighted, kernel);
            kernelSum = hn::Add(kernelSum, weighted);
            pushX = hn::MulAdd(push, across, pushX);
            pushY = hn::MulAdd(push, up, pushY);
        }
        hn::StoreU(pushX, tag, &xs[at]);
        hn::StoreU(pushY, tag, &ys[at]);
        hn::StoreU(kernelSum, tag, &kernelSums[at]);
    }
    double total = 0;
    for (std::size_t at = 0; at < members.size(); ++at) {
        repulsion(members[at].row, 0) = xs[at];
        repulsion(members[at].row, 1) = ys[at];
        total += kernelSums[at] - 1; // each point has met itself
    }
    return total;
}

} // namespace ductus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ductus {

HWY_EXPORT(repelGroup);

namespace {

void attractPoint(const Matrix& points, std::size_t point, const AffinityRow& row, Matrix& attraction) {
    const float* plane = points.values().data();
    const float x = points(point, 0);
    const float y = points(point, 1);
    float pullX = 0;
    float pullY = 0;
    for (std::size_t at = 0; at < row.neighbours.size(); ++at) {
        const float* other = plane + std::ptrdiff_t{2} * row.neighbours[at];
        const float across = x - other[0];
        const float up = y - other[1];
        const float pull = row.probabilities[at] / (1 + across * across + up * up);
        pullX += pull * across;
        pullY += pull * up;
    }
    attraction(point, 0) = pullX;
    attraction(point, 1) = pullY;
}

} // namespace

TsneForces tsneForces(const Matrix& points, std::span<const AffinityRow> affinities) {
    TsneForces forces{Matrix(points.rows(), 2), Matrix(points.rows(), 2)};
    const BarnesHutTree tree(points);
    std::vector<double> kernelSums(tree.groupCount());
    // A block takes a run of groups and a run of rows, so that the threads start once an iteration.
    parallelBlocks(tree.groupCount(), 8, [&](std::size_t first, std::size_t last) {
        for (std::size_t group = first; group < last; ++group)
            kernelSums[group] = HWY_DYNAMIC_DISPATCH(repelGroup)(
                tree.members(group), tree.bodiesSeenFrom(group), forces.repulsion);
        const std::size_t lastPoint = points.rows() * last / tree.groupCount();
        for (std::size_t point = points.rows() * first / tree.groupCount(); point < lastPoint; ++point)
            attractPoint(points, point, affinities[point], forces.attraction);
    });
    forces.kernelSum = std::accumulate(kernelSums.begin(), kernelSums.end(), 0.0);
    return forces;
}

} // namespace ductus
#endif
