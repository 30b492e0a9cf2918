#pragma once

#include "author_bootstrap.h"
#include "code_kind.h"
#include "engine_kind.h"
#include "language.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace ductus {

// Rates are shares from 0 to 1, and each Estimate has its 95% interval from resampling authors.

/// The errors made by calling "same author" every score of at least `threshold`.
/// ROC is (falseLinks, 1 - misses) and DET is (falseLinks, misses). Where the thresholds are log10
/// likelihood ratios, the Tippett curves are (threshold, 1 - misses) and (threshold, falseLinks).
struct ErrorPoint {
    double threshold = 0;
    double falseLinks = 0;
    double misses = 0;
};

/// How well likelihood ratios keep their word.
struct CalibrationFigures {
    Estimate cllr;
    double minimumCllr = 0;
    /// Different authors at linkThreshold or more, and the same author at exclusionThreshold or less.
    Estimate falseLinks;
    Estimate falseExclusions;
    /// Over log10 likelihood ratios, rising; a few hundred points at most.
    std::vector<ErrorPoint> tippett;
    /// In log10 likelihood ratios.
    double linkThreshold = 2;
    double exclusionThreshold = -2;
};

struct EngineValidation {
    EngineKind engine = EngineKind::Fused;
    std::size_t authors = 0;
    std::size_t sameAuthorTrials = 0;
    std::size_t differentAuthorTrials = 0;
    Estimate equalErrorRate;
    Estimate areaUnderCurve;
    /// By rising threshold; a few hundred points at most.
    std::vector<ErrorPoint> curve;
    /// Only for the calibrated engine.
    std::optional<CalibrationFigures> calibration;
    /// How often a known file's own author ranks first, or among the first three. Only for a case.
    std::optional<double> rank1;
    std::optional<double> rank3;
};

/// Each known file against each author's known files, with the scored file left out.
struct CaseValidation {
    std::size_t files = 0;
    /// Known files that were not scored because another known file is a copy of them.
    std::size_t copiesLeftOut = 0;
    /// Empty unless two authors have known files and one of them has two.
    std::vector<EngineValidation> engines;
};

/// The model, on authors that neither the networks nor the fusion were fitted on.
struct ModelValidation {
    /// That of the case's files which are of this kind.
    Language language = Language::Cpp;
    EngineValidation figures;
    /// Version 0.1.0 was validated on pairs of contest files alone.
    CodeKind kind = CodeKind::Contest;
    TrialType trialType = TrialType::FilePair;
};

} // namespace ductus
