#pragma once

#include "collection.h"
#include "progress.h"
#include "trials.h"

#include <filesystem>

namespace ductus {

/// Calibrated models that were trained without some of the validation collections' courses. Their trials on
/// those collections teach the fusion what a course that the networks never saw looks like.
struct HeldOutModels {
    std::filesystem::path directory;
    /// Indices into BackEndData::validation.
    std::vector<std::size_t> collections;
};

struct BackEndData {
    const LabelledCode& training;
    /// By LabelledSource::collection.
    std::span<const CodeKind> collectionKinds;
    std::span<const Collection> validation;
    std::vector<HeldOutModels> heldOutModels;
    std::uint64_t seed = 1;
};

/// Writes the calibration file for the networks in `directory`. Two thirds of the validation authors fit the
/// fusion, and the others the calibrator and the bounds. Returns the latter's log10 ratios on pairs of files,
/// or nothing, and writes no file, if no language has enough authors.
std::vector<Trial> fitBackEnd(const std::filesystem::path& directory, const BackEndData& data,
                              Progress& progress);

} // namespace ductus
