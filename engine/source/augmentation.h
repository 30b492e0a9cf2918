#pragma once

#include "normalized_source.h"

#include <cstddef>

namespace ductus {

class Random;

/// Changes that leave the author the same, each with its chance. The default changes nothing.
struct Augmentation {
    double crop = 0;
    std::size_t shortestCrop = 1;
    std::size_t longestCrop = 1;
    /// If not zero, a longer file is always cropped to this.
    std::size_t mostLines = 0;
    double dropComments = 0;
    /// Imports, includes, macros and type aliases: most of a pasted template.
    double dropHeader = 0;
    double reindent = 0;
    /// For each line.
    double dropLine = 0;
};

/// The result's source lines are its own line numbers.
NormalizedSource augment(const NormalizedSource& style, const Augmentation& augmentation, Random& random);

} // namespace ductus
