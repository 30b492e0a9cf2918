#pragma once

#include "matrix.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace ductus {

enum class Subsystem : std::uint8_t { Ngram, Lstm };

/// The columns that each network writes in a descriptor.
struct DescriptorLayout {
    struct Segment {
        Subsystem subsystem;
        std::size_t offset;
        std::size_t size;
    };
    std::vector<Segment> segments;

    [[nodiscard]] std::size_t getSize() const { return segments.back().offset + segments.back().size; }

    /// Gives the descriptor unit length, in equal shares for its segments.
    void normalize(std::span<float> descriptor) const {
        for (const Segment& segment : segments) {
            const auto values = descriptor.subspan(segment.offset, segment.size);
            const float length = std::sqrt(dot(values, values) * static_cast<float>(segments.size()));
            for (float& value : values)
                value /= std::max(length, 1e-6F);
        }
    }
};

/// target += scale * source
inline void addScaled(std::span<float> target, std::span<const float> source, float scale) {
    for (std::size_t index = 0; index < target.size(); ++index)
        target[index] += scale * source[index];
}

} // namespace ductus
