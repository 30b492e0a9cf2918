#pragma once

#include "calibrator.h"
#include "code_kind.h"
#include "engine_kind.h"
#include "fusion.h"
#include "language.h"

#include <map>
#include <optional>

namespace ductus {

/// Training authors, who stand for other people where the case has too few.
struct BuiltInCohort {
    /// A row per author: the fused engine's descriptor of one file.
    Matrix descriptors;
    std::vector<CodeKind> kinds;
};

/// Everything that is fitted after the networks: the content of the calibration file.
struct BackEnd {
    /// Files of another format, as those of version 0.1.0 are, hold nothing that this pipeline can use.
    static constexpr std::string_view format = "2";

    Fusion fusion = Fusion::makeUnfitted();
    Calibrator calibrator;
    LlrBounder bounder;
    std::map<Language, BuiltInCohort> cohorts;
    /// The languages that get likelihood ratios, each with the highest rate that was validated in it.
    std::map<Language, float> maxOutOfVocabularyRates;
    /// Unbounded log10 ratios, of authors that neither the networks nor the fusion were fitted on.
    std::map<std::pair<CodeKind, TrialType>, std::vector<Trial>> validationTrials;
    /// Each engine's scores on pairs of those authors' files.
    std::map<std::pair<EngineKind, Language>, std::vector<Trial>> referenceTrials;

    static BackEnd read(const TensorFile& file, std::size_t descriptorSize);
    void write(TensorFile& file) const;
};

} // namespace ductus
