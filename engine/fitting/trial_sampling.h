#pragma once

#include "back_end.h"
#include "descriptor_extractor.h"
#include "labelled_trial.h"
#include "simulated_case.h"

#include <functional>

namespace ductus {

/// No author is in both parts.
struct SplitTrials {
    std::vector<LabelledTrial> fusion;
    std::vector<LabelledTrial> calibration;
};

/// What runs the pipeline on simulated cases.
struct TrialSampler {
    const IdfModel& idf;
    DescriptorExtractor& extractor;
    const std::map<Language, BuiltInCohort>& builtInCohorts;
    std::function<bool(std::uint32_t authorId)> isCalibrationAuthor;

    /// A weighted sample of the case's trials between two authors of one part. In the fusion's part,
    /// same-task trials are weighted up.
    [[nodiscard]] SplitTrials sampleTrials(const SimulatedCase& simulated, std::uint64_t seed,
                                           Progress& progress) const;
};

} // namespace ductus
