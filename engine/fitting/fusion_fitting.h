#pragma once

#include "calibrator.h"
#include "fusion.h"
#include "labelled_trial.h"

namespace ductus {

/// Minimises the prior-weighted cross-entropy with AdamW. `trials` holds targets and non-targets.
Fusion fitFusion(std::span<const LabelledTrial> trials, std::uint64_t seed, const Progress& progress);

std::vector<float> computeFusedScores(const Fusion& fusion, std::span<const LabelledTrial> trials);

/// Logistic regression of the trials' labels on the spline's segments, at a prior of 0.5.
Calibrator fitCalibrator(std::span<const LabelledTrial> trials, std::span<const float> fusedScores);

/// `trials` holds calibrated scores.
LlrBounder fitBounder(std::span<const Trial> trials, const Progress& progress);

} // namespace ductus
