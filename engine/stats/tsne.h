#pragma once

#include "matrix.h"
#include "progress.h"

#include <cstddef>
#include <cstdint>

namespace ductus {

struct TsneSettings {
    /// Lowered where there are too few points for it.
    double perplexity = 30;
    std::size_t iterations = 750;
    std::uint64_t seed = 1;
};

struct TsneMap {
    Matrix points; ///< a row for each row of the input, with two columns
    double klDivergence = 0;
};

/// t-SNE on Euclidean distances, for any number of rows. The map is the same whatever the thread count or
/// the order of the rows. Reports as Stage::Mapping. Throws Error for a value that is not finite.
TsneMap tsne(const Matrix& descriptors, Progress& progress, const TsneSettings& settings = {});

} // namespace ductus
