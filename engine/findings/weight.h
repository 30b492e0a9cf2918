#pragma once

#include "scorer.h"

#include <cstdint>
#include <optional>

namespace ductus {

/// The ENFSI verbal scale: under 2, 2-10, 10-100, 100-1,000 and 1,000-10,000, or the reciprocals.
enum class Band : std::uint8_t { Neutral, Weak, Moderate, ModeratelyStrong, Strong };

/// The band of a ratio or of its reciprocal: the sign of `log10Lr` says which proposition it supports.
Band bandOf(double log10Lr);

/// The weight of evidence for "the same author" against "another author from the population".
struct Weight {
    /// Empty exactly when `reason` is not None.
    std::optional<double> log10Lr;
    InconclusiveReason reason = InconclusiveReason::NotCalibrated;
    Population population;
    /// Only in findings of version 0.1.0, which shrank the ratios of unfamiliar code toward 1.
    bool unfamiliarCode = false;
};

enum class Conclusion : std::uint8_t {
    Unsupported, ///< The ratio is under the threshold, or there is no opinion.
    Supported,
    Conflicting, ///< The ratio reaches the threshold, but the rest of the evidence points elsewhere.
};

/// What a Conflicting conclusion rests on.
enum class Conflict : std::uint8_t {
    None,
    SharedPassages, ///< The support comes from text shared word for word; the rest of the file disagrees.
    RivalCandidate, ///< Another candidate is supported about as well.
};

} // namespace ductus
