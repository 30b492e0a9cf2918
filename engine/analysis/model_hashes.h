#pragma once

#include "case_findings.h"
#include "models.h"

namespace ductus {

/// The SHA-256 of each model file. Hashing takes longer than comparing two files, so a file that has not
/// changed is hashed once.
std::vector<ModelHash> hashModels(const Models& models);

} // namespace ductus
