#pragma once

#include "normalized_source.h"

#include <cstdint>
#include <vector>

namespace ductus {

struct LabelledSource : NormalizedSource {
    /// The index of its course, contest or repository.
    std::uint32_t collection = 0;
    /// Equal for the files of one collection that solve one task.
    std::uint64_t task = 0;
};

/// Training or validation data: for each author, their files.
using LabelledCode = std::vector<std::vector<LabelledSource>>;

} // namespace ductus
