#pragma once

#include "copy_search.h"
#include "decision_rule.h"
#include "lazy.h"

#include <functional>

namespace ductus {

class HabitCensus;
class SharedTextScorer;

/// Indices into AnalysisContext::files().
using FileList = std::vector<std::size_t>;

/// What every question about a case starts from: the prepared files, the candidates and the Scorer.
///
/// A finding is about a unit: one file or, by submission, the usable files of one submission in one language.
/// A unit is named by its leading file, which is its longest. Thread-safe.
class AnalysisContext {
public:
    AnalysisContext(std::shared_ptr<const Models> models, EvidencePtr evidence, AnalysisSettings settings,
                    DescriptorCache cache, Progress& progress);
    ~AnalysisContext();

    /// The same case with every known file questioned.
    [[nodiscard]] std::unique_ptr<AnalysisContext> withoutLabels(Progress& progress) const;

    [[nodiscard]] const std::shared_ptr<const Models>& models() const { return models_; }
    [[nodiscard]] const Evidence& evidence() const { return *evidence_; }
    [[nodiscard]] const AnalysisSettings& settings() const { return settings_; }
    [[nodiscard]] DecisionRule getDecisionRule() const { return {settings_.threshold}; }
    /// For a unit against all of the case's candidates.
    [[nodiscard]] DecisionRule getSearchRule() const {
        return getDecisionRule().adjustForSearch(authorCount(), models_->getBounds().upper);
    }
    [[nodiscard]] const Scorer& scorer() const { return *scorer_; }
    [[nodiscard]] const std::vector<StarterPassage>& getStarterPassages() const { return starterPassages_; }

    [[nodiscard]] const std::vector<PreparedFile>& files() const { return files_; }
    [[nodiscard]] const PreparedFile& file(std::size_t file) const { return files_[file]; }
    [[nodiscard]] ExhibitId exhibitId(std::size_t file) const { return files_[file].exhibit->id; }
    [[nodiscard]] std::optional<std::size_t> find(ExhibitId exhibit) const;
    /// Like find(), but throws Error.
    [[nodiscard]] std::size_t require(ExhibitId exhibit) const;
    /// At most `maxCount` of the files, in their order. The seed and their content decide which.
    [[nodiscard]] FileList drawFiles(FileList files, std::size_t maxCount) const;

    /// The leading files of the units whose leading file passes.
    [[nodiscard]] FileList selectUnits(const std::function<bool(const PreparedFile&)>& predicate) const;
    /// The files of the unit that this file leads, itself first; only itself if it leads none.
    [[nodiscard]] const FileList& getUnitFiles(std::size_t file) const { return unitFiles_[file]; }
    /// Whether the file is in a submission for which another file stands.
    [[nodiscard]] bool isRepresentedByOther(std::size_t file) const { return isRepresentedByOther_[file]; }

    /// These are for files that have a sample.
    [[nodiscard]] SampleSet getSampleSet(const FileList& files) const;
    [[nodiscard]] SampleSet getSampleSet(std::size_t unit) const { return getSampleSet(getUnitFiles(unit)); }
    [[nodiscard]] std::vector<SampleSet> getSampleSets(std::span<const std::size_t> units) const;
    [[nodiscard]] const Sample& getSample(std::size_t file) const;
    /// A flag for each line of the exhibit: whether the engines read it.
    [[nodiscard]] std::vector<bool> readLines(std::size_t file) const;
    [[nodiscard]] std::size_t getSampleFile(std::size_t sample) const { return fileBySample_[sample]; }

    /// The authors who have a usable known file, sorted. An author's number is their index here.
    [[nodiscard]] const QStringList& authors() const { return authors_; }
    [[nodiscard]] std::size_t authorCount() const { return filesByAuthor_.size(); }
    [[nodiscard]] const QString& authorName(std::size_t author) const;
    [[nodiscard]] const FileList& filesBy(std::size_t author) const { return filesByAuthor_[author]; }
    /// The author's files without the unit's own and their revisions.
    [[nodiscard]] FileList getOtherFilesBy(std::size_t author, std::size_t unit) const;

    /// Searched for on first use.
    const CopyGroups& copies(Progress& progress) const;
    /// Built on first use.
    const SharedTextScorer& getSharedTextScorer(Progress& progress) const;
    /// The habits of the known authors in a language, counted on first use.
    const HabitCensus& habits(Language language, Progress& progress) const;

    /// The trial's ratio as a finding. `unit` is one of its sides.
    [[nodiscard]] Weight weigh(const TrialScore& trial, std::size_t unit, Progress& progress) const;

    /// Scores the units against every author, a block at a time, and visits each unit's row.
    void forEachCandidateRow(
        EngineKind engine, std::span<const std::size_t> units, Progress& progress,
        const std::function<void(std::size_t unit, std::span<const TrialScore> row)>& visit) const;

private:
    void groupSubmissions();

    std::shared_ptr<const Models> models_;
    EvidencePtr evidence_;
    AnalysisSettings settings_;
    std::vector<PreparedFile> files_;
    std::vector<StarterPassage> starterPassages_;
    QStringList authors_;
    std::vector<FileList> filesByAuthor_;
    FileList fileBySample_;
    std::vector<FileList> unitFiles_;
    std::vector<bool> isRepresentedByOther_;
    std::unique_ptr<Scorer> scorer_;

    Lazy<CopyGroups> copies_;
    Lazy<std::unique_ptr<SharedTextScorer>> sharedTextScorer_;
    std::array<Lazy<std::shared_ptr<const HabitCensus>>, allLanguages.size()> habits_;
};

/// How many rows to score at once, so that no table of all pairs is ever held.
inline constexpr std::size_t rowsPerBlock = 512;

inline Weight noOpinion(InconclusiveReason reason) {
    return {.reason = reason};
}

/// What is printed and what is held against a threshold must be the same number.
inline std::optional<double> roundLog10Lr(const TrialScore& trial) {
    return trial.log10Lr ? std::optional(std::round(static_cast<double>(*trial.log10Lr) * 1e5) / 1e5)
                         : std::nullopt;
}

} // namespace ductus
