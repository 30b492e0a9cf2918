#pragma once

#include "analysis_context.h"

namespace ductus {

/// Checks the cells of a large table for pasted text. Scoring each pair again without its own shared passages
/// would run the networks once per pair, so each file loses, once, the passages that it shares with any other
/// unit.
class SharedTextScorer {
public:
    /// Keeps the reference to `context`.
    SharedTextScorer(const AnalysisContext& context, Progress& progress);

    /// Whether passages that both units have make up a twentieth of either.
    [[nodiscard]] bool shareText(std::size_t firstUnit, std::size_t secondUnit) const;
    /// A trial with a unit of which too little is left has no ratio.
    [[nodiscard]] Scores scoreWithoutSharedText(std::span<const std::size_t> rowUnits,
                                                std::span<const std::size_t> columnUnits,
                                                Progress& progress) const;

private:
    const AnalysisContext& context_;
    /// By leading file.
    std::vector<std::vector<std::uint32_t>> fingerprints_;
    /// Those that two units or more have.
    std::vector<std::uint32_t> sharedFingerprints_;
    struct Remainders {
        std::vector<bool> isTooShort;
        std::unique_ptr<Scorer> scorer;
    };
    Lazy<Remainders> remainders_;

    [[nodiscard]] Remainders computeRemainders(const Progress& progress) const;
};

} // namespace ductus
