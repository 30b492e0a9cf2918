#pragma once

#include "progress.h"
#include "sample.h"

namespace ductus {

/// Gives one ProgramId to the samples of one owner that are versions of one program: most of the smaller is
/// in the larger. A personal template, which most of the owner's files have, does not make two files
/// versions.
void groupRevisions(std::span<Sample> samples, const Progress& progress);

} // namespace ductus
