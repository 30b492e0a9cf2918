#pragma once

#include "matrix.h"
#include "progress.h"

#include <cstddef>
#include <vector>

namespace ductus {

/// Joins two clusters. With n items, a number below n is that item, and n + i is the result of merge i.
struct Merge {
    std::size_t left = 0;
    std::size_t right = 0;
    float similarity = 0; ///< the mean over all pairs across the two
};

struct Dendrogram {
    std::size_t items = 0;
    std::vector<Merge> merges; ///< items - 1 of them, the most alike first

    /// Each item's cluster after the merges at `threshold` or above, numbered by first appearance.
    [[nodiscard]] std::vector<std::size_t> clusters(float threshold) const;
    /// The items in an order that keeps every cluster together, at any threshold.
    [[nodiscard]] std::vector<std::size_t> leafOrder() const;
};

/// Average-linkage clustering (UPGMA) in quadratic time. It reads the triangle below the diagonal and works
/// in the matrix, so move it in. A cell that is not finite, such as no opinion, counts as `missing`.
/// Ties go to the lower index. `progress` is only asked whether to cancel.
Dendrogram averageLinkage(Matrix similarity, const Progress& progress, float missing = 0);

} // namespace ductus
