#include "average_linkage.h"

#include "error.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace ductus {

namespace {

/// Copies the lower triangle over the upper, a tile at a time to stay in the cache.
void mirrorSimilarities(Matrix& similarity, float missing) {
    constexpr std::size_t tile = 32;
    for (std::size_t firstColumn = 0; firstColumn < similarity.rows(); firstColumn += tile)
        for (std::size_t row = firstColumn; row < similarity.rows(); ++row)
            for (std::size_t column = firstColumn; column < std::min(row, firstColumn + tile); ++column) {
                float& cell = similarity(row, column);
                if (!std::isfinite(cell))
                    cell = missing;
                similarity.row(column)[row] = cell;
            }
}

/// The nearest-neighbour chain algorithm. A cluster lives in the row of its lowest item, and the merges
/// name those rows.
std::vector<Merge> mergeAlongChains(Matrix& similarity, const Progress& progress) {
    std::vector<std::size_t> alive(similarity.rows());
    std::iota(alive.begin(), alive.end(), 0);
    std::vector<double> sizes(alive.size(), 1);
    std::vector<std::size_t> chain;
    std::vector<Merge> merges;
    while (alive.size() > 1) {
        progress.throwIfCancelled();
        if (chain.empty())
            chain.push_back(alive.front());
        const std::size_t tip = chain.back();
        const bool linked = chain.size() > 1;
        const std::size_t previous = linked ? chain[chain.size() - 2] : alive[alive.front() == tip ? 1 : 0];
        std::size_t nearest = previous;
        float best = similarity(tip, previous);
        for (const std::size_t other : alive)
            if (similarity(tip, other) > best && other != tip) {
                best = similarity(tip, other);
                nearest = other;
            }
        if (!linked || nearest != previous) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const auto [kept, gone] = std::minmax(tip, nearest);
        merges.push_back({kept, gone, best});
        std::erase(alive, gone);
        sizes[kept] += sizes[gone];
        const double share = sizes[gone] / sizes[kept];
        // In doubles the mean can't round past either part, so no merge is more alike than its parts' merges.
        for (const std::size_t other : alive)
            if (other != kept)
                similarity(other, kept) = similarity(kept, other) = static_cast<float>(
                    (1 - share) * similarity(kept, other) + share * similarity(gone, other));
    }
    return merges;
}

} // namespace

Dendrogram averageLinkage(Matrix similarity, const Progress& progress, float missing) {
    if (similarity.rows() != similarity.columns())
        throw Error("Clustering needs a square matrix of similarities.");
    mirrorSimilarities(similarity, missing);
    Dendrogram tree{similarity.rows(), mergeAlongChains(similarity, progress)};
    std::ranges::stable_sort(tree.merges, std::greater(), &Merge::similarity);
    std::vector<std::size_t> nodeInRow(tree.items);
    std::iota(nodeInRow.begin(), nodeInRow.end(), 0);
    std::size_t next = tree.items;
    for (Merge& merge : tree.merges) {
        merge.right = nodeInRow[merge.right];
        merge.left = std::exchange(nodeInRow[merge.left], next++);
    }
    return tree;
}

std::vector<std::size_t> Dendrogram::clusters(float threshold) const {
    std::vector<std::size_t> roots(items + merges.size());
    std::iota(roots.begin(), roots.end(), 0);
    for (std::size_t index = merges.size(); index-- > 0;)
        if (merges[index].similarity >= threshold)
            roots[merges[index].left] = roots[merges[index].right] = roots[items + index];
    constexpr std::size_t unnumbered = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> numbers(roots.size(), unnumbered);
    std::size_t count = 0;
    roots.resize(items);
    for (std::size_t& root : roots) {
        if (numbers[root] == unnumbered)
            numbers[root] = count++;
        root = numbers[root];
    }
    return roots;
}

std::vector<std::size_t> Dendrogram::leafOrder() const {
    std::vector<std::size_t> order;
    std::vector<std::size_t> waiting;
    if (items > 0)
        waiting.push_back(items + merges.size() - 1);
    while (!waiting.empty()) {
        const std::size_t node = waiting.back();
        waiting.pop_back();
        if (node < items)
            order.push_back(node);
        else
            waiting.insert(waiting.end(), {merges[node - items].right, merges[node - items].left});
    }
    return order;
}

} // namespace ductus
