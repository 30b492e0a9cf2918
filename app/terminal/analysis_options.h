#pragma once

#include "case_findings.h"

namespace ductus {

class Invocation;

/// The options of every command that runs an engine.
void addAnalysisOptions(Invocation& invocation);

struct AnalysisChoices {
    AnalysisSettings settings;
    std::shared_ptr<const Models> models;
    /// Of the earlier findings that --repeat named.
    std::optional<Provenance> repeated;
};

/// Throws UsageError for a value out of range.
AnalysisChoices readAnalysisOptions(const Invocation& invocation);

} // namespace ductus
