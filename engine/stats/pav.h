#pragma once

#include "trials.h"

namespace ductus {

/// Pool adjacent violators: the same trials, each score replaced by its best log10 likelihood ratio that
/// keeps their order. A pool of one kind of trial gets an infinite ratio.
ScoreTable poolAdjacentViolators(const ScoreTable& scores);

} // namespace ductus
