#pragma once

#include "scorer.h"

#include <QStringList>

#include <cstdint>

namespace ductus {

/// Stripped falls back to Raw for a file that has no stripped view; FileFinding::view says which was read.
enum class CodeView : std::uint8_t { Raw, Stripped };

/// What one finding is about.
enum class AnalysisUnit : std::uint8_t { File, Submission };

/// Declared masks only the case's base code and the templates of known tools.
enum class StarterCodeChoice : std::uint8_t { Automatic, Declared };

struct AnalysisSettings {
    /// Ranks candidates and fills the matrix and the map. Only Fused gives likelihood ratios.
    EngineKind engine = EngineKind::Fused;
    CodeView view = CodeView::Raw;
    /// The LDA settings and the choice of population.
    ScoringSettings scoring;
    /// The log10 likelihood ratio from which a candidate counts as supported and two files as linked.
    double threshold = 2;
    /// For the map, for sampling and for resampling.
    std::uint64_t seed = 1;
    AnalysisUnit unit = AnalysisUnit::File;
    StarterCodeChoice starterCode = StarterCodeChoice::Automatic;
    /// The ids of starter passages that count as style all the same.
    QStringList unmaskedPassages;
};

} // namespace ductus
