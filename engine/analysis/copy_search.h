#pragma once

#include "preparation.h"

#include <span>

namespace ductus {

/// The files of a case that are near-copies of one another, directly or through others.
struct CopyGroups {
    std::vector<CopyFinding> findings;
    /// For each file, the first file of its group, which is itself if it has no copy.
    std::vector<std::size_t> group;
    /// For each file, another file of its group that is known: one by another author if there is one.
    std::vector<std::optional<std::size_t>> knownCopy;

    /// The near-copy rule between two sets of files: each file of one of them has a near-copy in the other.
    [[nodiscard]] bool areCopies(std::span<const std::size_t> first,
                                 std::span<const std::size_t> second) const {
        const auto isContained = [&](auto part, auto whole) {
            const auto getGroup = [&](std::size_t file) { return group[file]; };
            return std::ranges::all_of(
                part, [&](std::size_t file) { return std::ranges::contains(whole, group[file], getGroup); });
        };
        return isContained(first, second) || isContained(second, first);
    }
};

CopyGroups findCopies(std::span<const PreparedFile> files, Progress& progress);

struct PairOverlap {
    /// Of each file's own tokens: in the stripped view for near-copies, and otherwise as written.
    double firstShared = 0;
    double secondShared = 0;
};

PairOverlap measureOverlap(const PreparedFile& first, const PreparedFile& second, Progress& progress);

} // namespace ductus
