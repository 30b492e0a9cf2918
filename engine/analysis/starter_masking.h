#pragma once

#include "preparation.h"

namespace ductus {

/// Finds starter code in the samples, takes it out of them unless the settings overrule that, marks it in the
/// files and lists it.
void maskStarterCode(Preparation& preparation, const AnalysisSettings& settings, const Progress& progress);

} // namespace ductus
