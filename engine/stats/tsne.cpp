#include "tsne.h"

#include "error.h"
#include "random.h"
#include "tsne_forces.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ductus {

namespace {

constexpr float startingSpread = 1e-4F;
constexpr float earlyExaggeration = 12;

/// Moves the rows' mean to the origin, and returns the root mean square of the values.
float centreRows(Matrix& points) {
    std::vector<double> sums(points.columns());
    for (std::size_t row = 0; row < points.rows(); ++row)
        for (std::size_t column = 0; column < sums.size(); ++column)
            sums[column] += points(row, column);
    double squares = 0;
    for (std::size_t row = 0; row < points.rows(); ++row)
        for (std::size_t column = 0; column < sums.size(); ++column) {
            const double value = points(row, column) - sums[column] / static_cast<double>(points.rows());
            points(row, column) = static_cast<float>(value);
            squares += value * value;
        }
    return static_cast<float>(std::sqrt(squares / static_cast<double>(points.values().size())));
}

void setSpread(Matrix& points, float wanted) {
    const float spread = centreRows(points);
    if (spread > 0)
        for (float& value : points.values())
            value = value / spread * wanted;
}

/// Parts points that coincide or lie on one line, which no force would ever do.
void jitterPoints(Matrix& points, Random& random) {
    const float reach = std::max(centreRows(points), startingSpread) / 50;
    for (float& value : points.values())
        value += reach * static_cast<float>(random.uniform() - 0.5);
}

/// The first two principal components, by subspace iteration. Starting there keeps the coarse layout.
Matrix principalPlane(const Matrix& centred, Random& random, const Progress& progress) {
    const std::size_t width = centred.columns();
    Matrix axes(2, width);
    for (float& value : axes.values())
        value = static_cast<float>(random.uniform() - 0.5);
    Matrix plane;
    for (int round = 0; round < 20; ++round) {
        progress.throwIfCancelled();
        axes.normaliseRows();
        const float overlap = dot(axes.row(0), axes.row(1));
        for (std::size_t column = 0; column < width; ++column)
            axes(1, column) -= overlap * axes(0, column);
        axes.normaliseRows();
        plane = dotProducts(centred, axes);
        multiply(2, width, centred.rows(), {plane.values().data(), 2, true}, {centred.values().data(), width},
                 axes.values().data(), width);
    }
    return plane;
}

/// Gradient descent with momentum and a gain for each coordinate. The learning rate is the number of
/// points over the exaggeration.
void descend(Matrix& points, std::span<const AffinityRow> affinities, float exaggeration,
             std::size_t iterations, Progress& progress) {
    constexpr float momentum = 0.8F;
    constexpr float longestStep = 5;
    const std::span<float> positions = points.values();
    const float rate = static_cast<float>(points.rows()) / exaggeration;
    std::vector<float> gains(positions.size(), 1);
    std::vector<float> steps(positions.size());
    for (std::size_t iteration = 0; iteration < iterations; ++iteration) {
        const TsneForces forces = tsneForces(points, affinities);
        const auto normaliser = static_cast<float>(1 / std::max(forces.kernelSum, 1e-12));
        for (std::size_t at = 0; at < positions.size(); ++at) {
            const float gradient =
                exaggeration * forces.attraction.values()[at] - normaliser * forces.repulsion.values()[at];
            gains[at] = (gradient > 0) != (steps[at] > 0) ? gains[at] + 0.2F : gains[at] * 0.8F + 0.01F;
            steps[at] =
                std::clamp(momentum * steps[at] - rate * gains[at] * gradient, -longestStep, longestStep);
            positions[at] += steps[at];
        }
        // Exaggeration shrinks a small map without end, until rounding has wiped out its shape.
        if (centreRows(points) < startingSpread)
            setSpread(points, startingSpread);
        progress.advance(points.rows());
    }
}

double klDivergence(const Matrix& points, std::span<const AffinityRow> affinities) {
    double divergence = std::log(tsneForces(points, affinities).kernelSum);
    for (std::size_t point = 0; point < points.rows(); ++point)
        for (std::size_t at = 0; at < affinities[point].neighbours.size(); ++at) {
            const auto other = static_cast<std::size_t>(affinities[point].neighbours[at]);
            const double across = points(point, 0) - points(other, 0);
            const double up = points(point, 1) - points(other, 1);
            const double probability = affinities[point].probabilities[at];
            divergence += probability * std::log(probability * (1 + across * across + up * up));
        }
    return divergence;
}

} // namespace

TsneMap tsne(const Matrix& descriptors, Progress& progress, const TsneSettings& settings) {
    if (!std::ranges::all_of(descriptors.values(), [](float value) { return std::isfinite(value); }))
        throw Error("The map can't be drawn: a descriptor holds a value that is not a finite number.");
    const std::size_t count = descriptors.rows();
    TsneMap map{Matrix(count, 2)};
    if (count < 2 || descriptors.empty())
        return map;
    progress.begin(Stage::Mapping, count * (1 + settings.iterations));

    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t left, std::size_t right) {
        return std::ranges::lexicographical_compare(descriptors.row(left), descriptors.row(right));
    });
    Matrix sorted = descriptors.selectRows(order);
    setSpread(sorted, 1);
    const double perplexity =
        std::max(2.0, std::min(settings.perplexity, static_cast<double>(count - 1) / 3));
    const std::vector<AffinityRow> affinities = tsneAffinities(sorted, perplexity, progress);

    Random random(settings.seed);
    Matrix points = principalPlane(sorted, random, progress);
    setSpread(points, startingSpread);
    const std::size_t early = settings.iterations / 3;
    jitterPoints(points, random);
    descend(points, affinities, earlyExaggeration, early, progress);
    jitterPoints(points, random);
    descend(points, affinities, 1, settings.iterations - early, progress);
    // Where no force acts, as between two points, the map is still tiny.
    if (centreRows(points) < 1)
        setSpread(points, 1);

    for (std::size_t at = 0; at < count; ++at)
        std::ranges::copy(points.row(at), map.points.row(order[at]).begin());
    map.klDivergence = klDivergence(points, affinities);
    return map;
}

} // namespace ductus
