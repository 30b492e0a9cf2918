#pragma once

#include <algorithm>
#include <vector>

namespace ductus {

/// The value below which this share of the values lie, without interpolation. `values` is not empty.
inline float quantile(std::vector<float> values, double share) {
    const auto at =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

} // namespace ductus
