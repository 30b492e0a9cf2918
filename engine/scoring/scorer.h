#pragma once

#include "cohort.h"
#include "lda_settings.h"
#include "models.h"
#include "progress.h"
#include "scores.h"

#include <map>
#include <string>

namespace ductus {

struct ScoringSettings {
    LdaSettings lda;
    bool topicsPerFile = false; ///< LDAH-M in place of LDAH-S
    PopulationChoice population = PopulationChoice::Automatic;
};

/// Whom "another author" is drawn from.
struct Population {
    /// Only findings of version 0.1.0 have LinkedGroups and Projects.
    enum class Source : std::uint8_t { Shipped, KnownAuthors, LinkedGroups, Projects, CaseFiles };
    Source source = Source::Shipped;
    /// For CaseFiles, the number of files or submissions.
    std::size_t authors = 0;
    /// The training authors that are blended with the case's cohort.
    std::size_t builtInAuthorCount = 0;
};

/// Descriptors by a key made of content and model. The caller loads and stores it.
using DescriptorCache = std::map<std::string, std::vector<float>>;

/// For each sample of both sides, and each line of its normalized source: that line's part of the trial's
/// score. Each side's lines sum to the score.
struct LineContributions {
    std::vector<std::vector<float>> first;
    std::vector<std::vector<float>> second;
    /// The second side.
    SampleSet secondSet;
};

/// Turns the samples of one case into scores and likelihood ratios. Each engine describes the samples when it
/// is first asked for a score. Thread-safe.
class Scorer {
public:
    Scorer(std::shared_ptr<const Models> models, std::vector<Sample> samples, ScoringSettings settings,
           DescriptorCache cache = {});
    ~Scorer();
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    [[nodiscard]] const std::vector<Sample>& getSamples() const;
    /// The descriptors computed since the last call, for the caller to store.
    [[nodiscard]] DescriptorCache takeNewDescriptors() const;
    /// Those that it was given too, for another Scorer of the same texts.
    [[nodiscard]] DescriptorCache copyDescriptorCache() const;
    [[nodiscard]] Population getPopulation(Language language, Progress& progress) const;
    /// The kind of the built-in authors that are nearest to most of the samples in the language.
    [[nodiscard]] CodeKind inferCodeKind(Language language, Progress& progress) const;

    /// Unit-length rows, one per sample, for maps.
    const Matrix& getDescriptors(EngineKind engine, Progress& progress) const;

    /// Each row set against each column set. For a large case, ask for a few hundred rows at a time.
    Scores scorePairs(EngineKind engine, std::span<const SampleSet> rows, std::span<const SampleSet> columns,
                      Progress& progress) const;
    /// Each row set against each author's known files, a column per author. Known files and their revisions
    /// are left out of their own author's set.
    Scores scoreCandidates(EngineKind engine, std::span<const SampleSet> rows, Progress& progress) const;

    /// Explain the fused engine's score.
    LineContributions explainPair(const SampleSet& first, const SampleSet& second, Progress& progress) const;
    /// Something must be left of the author's set.
    LineContributions explainCandidate(const SampleSet& row, std::size_t author, Progress& progress) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace ductus
