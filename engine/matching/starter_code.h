#pragma once

#include "progress.h"
#include "sample.h"

namespace ductus {

/// Consecutive lines of one sample that several owners have word for word.
struct StarterRun {
    /// Source lines, both included.
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    /// The hash of its most widely shared lines, which names the passage in every file.
    std::uint64_t passageId = 0;
    std::size_t ownerCount = 0;
    /// So many have it that sharing it is no sign of copying. Three students who share a solution do not.
    bool isWidespread = false;
};

/// For each sample, the text that is not one person's: starter code, vendored libraries and templates. If any
/// sample is known, questioned samples count only toward their own declared assignment.
std::vector<std::vector<StarterRun>> findStarterCode(std::span<const Sample> samples,
                                                     const Progress& progress);

/// The source without the runs' lines.
NormalizedSource removeStarterCode(const NormalizedSource& source, std::span<const StarterRun> runs);

} // namespace ductus
