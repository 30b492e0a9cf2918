#pragma once

#include "elub.h"

#include <algorithm>
#include <array>

namespace ductus {

class TensorFile;

/// A rising, piecewise linear map from a fused score to a log10 likelihood ratio. It follows the heavy tails
/// of real scores, and never changes a ranking.
struct Calibrator {
    static constexpr std::array knots{-2.0F, -1.0F, 0.0F, 1.0F, 2.0F, 3.0F};
    using DesignRow = std::array<float, knots.size() + 1>;

    DesignRow slopes{1, 1, 1, 1, 1, 1, 1};
    float offset = 0;

    static Calibrator read(const TensorFile& file);
    void write(TensorFile& file) const;

    /// How much of the way from zero to `score` lies in each segment of the spline.
    static DesignRow buildDesignRow(float score) {
        DesignRow row{};
        row.front() = std::min(score - knots.front(), 0.0F);
        for (std::size_t knot = 1; knot < knots.size(); ++knot)
            row[knot] = std::min(std::max(score, knots[knot - 1]), knots[knot]) -
                        std::clamp(0.0F, knots[knot - 1], knots[knot]);
        row.back() = std::max(score - knots.back(), 0.0F);
        return row;
    }
    [[nodiscard]] float applyMonotoneSpline(float score) const;
};

/// Limits a log10 likelihood ratio to what the calibration trials can support.
struct LlrBounder {
    LrBounds bounds;

    static LlrBounder read(const TensorFile& file);
    void write(TensorFile& file) const;

    [[nodiscard]] float applyBounds(float log10Lr) const {
        return static_cast<float>(std::clamp<double>(log10Lr, bounds.lower, bounds.upper));
    }
};

} // namespace ductus
