#pragma once

#include "analysis_context.h"
#include "shared_text.h"

namespace ductus {

/// The best `count` authors, the best first. Those who can be weighed come before those who can't.
std::vector<std::size_t> rankAuthors(std::span<const TrialScore> row, std::size_t count,
                                     std::optional<std::size_t> excludedAuthor = {});

/// The known file of which the unit is a near-copy; for a submission, each of its files must have one.
std::optional<std::size_t> findKnownCopy(const AnalysisContext& context, std::size_t unit,
                                         Progress& progress);

/// The weight of a unit against an author, or the reason why its ratio must not be given.
Weight weighCandidate(const AnalysisContext& context, std::size_t unit, std::size_t author,
                      std::span<const TrialScore> row, Progress& progress);

/// Whether the evidence supports one author as the writer of one unit.
struct CandidateDecision {
    std::size_t unit = 0;
    std::size_t author = 0;
    Weight weight;
    std::optional<Weight> withoutSharedPassages;
    Decision decision;
    std::optional<std::size_t> rival;
    /// Who leads without the shared passages, however weakly, if that is another author.
    std::optional<std::size_t> topCandidateWithoutMatches;
};

/// From the unit's row of scores against all authors. It is not final until weighWithoutSharedPassages().
CandidateDecision assessCandidate(const AnalysisContext& context, std::size_t unit, std::size_t author,
                                  std::span<const TrialScore> row, Progress& progress);

/// Scores each unit again without the passages that it shares with the author's known files, which anybody
/// could have pasted, and decides again.
void weighWithoutSharedPassages(const AnalysisContext& context, std::vector<CandidateDecision*> decisions,
                                Progress& progress);

/// The words and code tokens on the lines that the engines read.
TokenSequence extractPassageTokens(const AnalysisContext& context, std::size_t file);

/// The file's normalized source without the lines on which most of its passage tokens are covered.
NormalizedSource removeCoveredLines(const AnalysisContext& context, std::size_t file,
                                    const TokenSequence& tokens, const std::vector<bool>& covered);

KGramIndex indexPassages(const AnalysisContext& context, std::span<const std::size_t> files);

/// Files without the lines that repeat some other files.
class UnsharedText {
public:
    UnsharedText() = default;
    UnsharedText(const AnalysisContext& context, const FileList& files, const KGramIndex& others);

    [[nodiscard]] bool isUnchanged() const { return isUnchanged_; }
    /// It points into this object, and is empty if too little is left of every file.
    [[nodiscard]] SampleSet getSampleSet() const;

private:
    bool isUnchanged_ = true;
    /// Each sample, with what is left of it if that is less than all.
    std::vector<std::pair<std::size_t, std::optional<NormalizedSource>>> remainders_;
};

} // namespace ductus
