#pragma once

#include "labelled_code.h"
#include "sample.h"

#include <string>

namespace ductus {

/// A made-up C++ program. The author decides its layout and its names; the file decides what it does.
std::string syntheticProgram(std::size_t author, std::size_t file);

/// The style texts of authors `first` to `first + authors - 1`.
LabelledCode syntheticCode(std::size_t first, std::size_t authors, std::size_t files);

/// The same as samples, in order of author. The first `knownCount` files of each author are known.
std::vector<Sample> makeSyntheticSamples(std::size_t authorCount, std::size_t fileCount,
                                         std::size_t knownCount);

} // namespace ductus
