#include "tsne_affinities.h"

#include "parallel.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ductus {

namespace {

struct Neighbour {
    float squaredDistance; ///< less the point's own squared length, which changes no probability
    std::int32_t index;

    bool operator<(const Neighbour& other) const {
        return squaredDistance != other.squaredDistance ? squaredDistance < other.squaredDistance
                                                        : index < other.index;
    }
};

std::vector<Neighbour> nearestNeighbours(std::span<const float> products,
                                         std::span<const float> squaredLengths, std::size_t self,
                                         std::size_t count) {
    std::vector<Neighbour> nearest;
    float limit = std::numeric_limits<float>::infinity();
    const auto prune = [&] {
        std::nth_element(nearest.begin(), nearest.begin() + static_cast<std::ptrdiff_t>(count - 1),
                         nearest.end());
        nearest.resize(count);
        limit = nearest.back().squaredDistance;
    };
    for (std::size_t other = 0; other < products.size(); ++other) {
        const float squaredDistance = squaredLengths[other] - 2 * products[other];
        if (squaredDistance >= limit || other == self)
            continue;
        nearest.push_back({squaredDistance, static_cast<std::int32_t>(other)});
        if (nearest.size() == 3 * count)
            prune();
    }
    prune();
    std::sort(nearest.begin(), nearest.end());
    return nearest;
}

/// Searches for the width of Gaussian that gives the wanted perplexity.
AffinityRow conditionalProbabilities(const std::vector<Neighbour>& nearest, double perplexity) {
    AffinityRow row{{}, std::vector<float>(nearest.size())};
    const float closest = nearest.front().squaredDistance;
    const float range = std::max(nearest.back().squaredDistance - closest, std::numeric_limits<float>::min());
    float logPrecision = 2;
    float sum = 0;
    for (int halvings = 0; halvings < 18; ++halvings) {
        const float precision = std::exp(logPrecision);
        float energy = 0;
        sum = 0;
        for (std::size_t at = 0; at < nearest.size(); ++at) {
            const float exponent =
                std::min((nearest[at].squaredDistance - closest) / range * precision, 40.0F);
            row.probabilities[at] = std::exp(-exponent);
            sum += row.probabilities[at];
            energy += row.probabilities[at] * exponent;
        }
        const bool tooWide = std::log(sum) + energy / sum > std::log(perplexity);
        logPrecision += std::ldexp(tooWide ? 8.0F : -8.0F, -halvings);
    }
    for (std::size_t at = 0; at < nearest.size(); ++at) {
        row.neighbours.push_back(nearest[at].index);
        row.probabilities[at] /= sum;
    }
    return row;
}

std::vector<AffinityRow> symmetrise(const std::vector<AffinityRow>& conditional, const Progress& progress) {
    std::vector<std::vector<std::pair<std::int32_t, float>>> halves(conditional.size());
    for (std::size_t point = 0; point < conditional.size(); ++point) {
        progress.throwIfCancelled();
        const AffinityRow& row = conditional[point];
        for (std::size_t at = 0; at < row.neighbours.size(); ++at) {
            const float half = row.probabilities[at] / static_cast<float>(2 * conditional.size());
            halves[point].emplace_back(row.neighbours[at], half);
            halves[static_cast<std::size_t>(row.neighbours[at])].emplace_back(
                static_cast<std::int32_t>(point), half);
        }
    }
    std::vector<AffinityRow> joint(conditional.size());
    parallelFor(joint.size(), [&](std::size_t point) {
        progress.throwIfCancelled();
        std::sort(halves[point].begin(), halves[point].end());
        AffinityRow& row = joint[point];
        for (const auto& [neighbour, half] : halves[point]) {
            if (row.neighbours.empty() || row.neighbours.back() != neighbour) {
                row.neighbours.push_back(neighbour);
                row.probabilities.push_back(0);
            }
            row.probabilities.back() += half;
        }
    });
    return joint;
}

} // namespace

std::vector<AffinityRow> tsneAffinities(const Matrix& points, double perplexity, Progress& progress) {
    const std::size_t count = points.rows();
    const std::size_t width = points.columns();
    const std::size_t neighbours =
        std::clamp<std::size_t>(static_cast<std::size_t>(3 * perplexity), 1, count - 1);
    std::vector<float> squaredLengths(count);
    for (std::size_t point = 0; point < count; ++point)
        squaredLengths[point] = dot(points.row(point), points.row(point));
    std::vector<AffinityRow> conditional(count);
    parallelBlocks(count, 128, [&](std::size_t first, std::size_t last) {
        Matrix products(last - first, count);
        multiply(last - first, count, width, {points.row(first).data(), width},
                 {points.values().data(), width, true}, products.values().data(), count);
        for (std::size_t point = first; point < last; ++point)
            conditional[point] = conditionalProbabilities(
                nearestNeighbours(products.row(point - first), squaredLengths, point, neighbours),
                perplexity);
        progress.advance(last - first);
    });
    return symmetrise(conditional, progress);
}

} // namespace ductus
