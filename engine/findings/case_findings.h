#pragma once

#include "analysis_settings.h"
#include "comparison.h"
#include "validation.h"

#include <QStringList>

namespace ductus {

// Findings hold enums and numbers, never sentences, so a stored finding can be worded in any language.
// Their strings (paths, authors, claims) come from the evidence: show them as plain text.

/// A comment that gives a name, handle or address. It never moves a score.
struct ClaimFinding {
    std::uint32_t line = 0;
    QString text;
};

/// What became of one known or questioned exhibit.
struct FileFinding {
    ExhibitId file{};
    QString path;
    /// Empty for a questioned file.
    QString author;
    Language language = Language::Other;
    CodeView view = CodeView::Raw;
    /// None, or why the file takes part in no score.
    InconclusiveReason excluded = InconclusiveReason::None;
    /// The non-blank lines that the engines read.
    std::uint32_t styleLines = 0;
    std::vector<LineRange> baseLines;
    std::vector<LineRange> generatedLines;
    std::vector<ClaimFinding> claims;
    /// Starter code and tool templates that were found without being declared, and masked.
    std::vector<LineRange> starterLines;
    /// Declared or inferred; empty if none.
    QString assignment;
    /// Empty unless the case was analysed by submission and the file is in one.
    QString submission;
    /// The findings on its submission stand under another of its files.
    bool isRepresentedByOther = false;

    /// What a finding under this file is about.
    [[nodiscard]] const QString& getUnitName() const {
        return submission.isEmpty() || isRepresentedByOther ? path : submission;
    }
};

/// Text that several people have word for word, so that it is nobody's style.
struct StarterPassage {
    /// Depends on the text alone. AnalysisSettings::unmaskedPassages names passages by it.
    QString id;
    /// Its longest occurrence.
    ExhibitId file{};
    LineRange lines;
    std::size_t fileCount = 0;
    /// Known authors or, where there are none, files or submissions.
    std::size_t ownerCount = 0;
    bool isMasked = true;
};

/// Two files that share at least 90% of their tokens. Of many copies, each is paired with the first.
struct CopyFinding {
    ExhibitId first{};
    ExhibitId second{};
    double firstShared = 0;
    double secondShared = 0;
    bool sameBytes = false;
};

struct Candidate {
    QString author;
    /// Higher is more alike.
    double score = 0;
    Weight weight;
};

struct Ranking {
    EngineKind engine = EngineKind::Fused;
    /// The best first; ten at most.
    std::vector<Candidate> candidates;
};

/// One questioned file against all candidates.
struct Attribution {
    ExhibitId file{};
    /// The chosen engine's comes first. Empty for a file with nothing of its own, such as a generated one.
    std::vector<Ranking> rankings;
    /// The rest is about the first candidate of the first ranking.
    Weight weight;
    /// Computed only where `weight` is over 1.
    std::optional<Weight> withoutSharedPassages;
    Conclusion conclusion = Conclusion::Unsupported;
    Conflict conflict = Conflict::None;
    /// In a conflict, the candidate to whom the rest of the evidence points, if any.
    QString rival;
    /// The known file of which this is a near-copy.
    std::optional<ExhibitId> copyOf;
};

/// The size of the search. It raises the threshold, but ratios are never adjusted for it, so print it beside
/// them.
struct Search {
    std::size_t candidates = 0;
    double threshold = 2;
    /// How many wrong candidates would reach the threshold by chance for one file, at most: for ratios
    /// that keep their word, the number of candidates divided by the threshold ratio.
    double expectedChanceHits = 0;
};

/// A known file against the other files of the author to whom it is ascribed.
struct AuditedFile {
    ExhibitId file{};
    Weight ownAuthor;
    /// The file does not fit its author's other files.
    bool flagged = false;
    /// The other candidate who fits it best.
    std::optional<Candidate> bestOther;
    /// The log10 ratio before its bounds, which orders the files and is held against the threshold.
    std::optional<double> score;
    /// The author's threshold, or a lower one for a file that is partly base code or starter code.
    std::optional<double> threshold;
};

struct AuthorAudit {
    QString author;
    /// The worst fit first.
    std::vector<AuditedFile> files;
    /// A file is flagged at this score or below. It falls with the number of the author's files.
    std::optional<double> threshold;
};

struct Audit {
    /// The highest of the authors' thresholds.
    double threshold = 0;
    /// The author with the worst fit first.
    std::vector<AuthorAudit> authors;
};

/// Questioned files that are likely by one author.
struct LinkedGroup {
    std::vector<ExhibitId> files;
    /// Over the pairs in the group.
    double meanLog10Lr = 0;
    double weakestLog10Lr = 0;
};

struct Linking {
    /// Of two files or more, the largest first.
    std::vector<LinkedGroup> groups;
    std::vector<ExhibitId> unlinked;
    Population population;
};

struct MapPoint {
    ExhibitId file{};
    float x = 0;
    float y = 0;
};

/// t-SNE of the descriptors. Distances on it are not evidence.
struct StyleMap {
    EngineKind engine = EngineKind::Fused;
    /// Fewer than the files analysed where a large case was sampled.
    std::vector<MapPoint> points;
};

/// Higher is more alike; NaN is no opinion.
struct ScoreBlock {
    Matrix values;
    /// Whether the values are log10 likelihood ratios, not an engine's own scores.
    bool likelihoodRatios = false;
};

/// The mean score of each author's files against each other author; on the diagonal, against their own.
struct AuthorMatrix {
    /// Ordered by cluster, so that authors who are alike stand together.
    QStringList authors;
    ScoreBlock scores;
};

/// File against file.
struct FileMatrix {
    /// Grouped by author, then the questioned files.
    std::vector<ExhibitId> files;
    /// Stored up to 300 files and empty past that: ask Analysis::block() for what is on screen.
    ScoreBlock scores;
};

struct ModelHash {
    QString file;
    QString sha256;
};

/// What it takes to run the analysis again.
struct Provenance {
    QString version;
    std::vector<ModelHash> models;
    AnalysisSettings settings;
    /// The project's fingerprint when it was analysed. The findings are stale once it differs.
    QString evidenceFingerprint;
};

/// All that is known about a case. An empty optional has not been computed.
struct CaseFindings {
    Provenance provenance;
    /// By rising exhibit number.
    std::vector<FileFinding> files;
    std::vector<CopyFinding> copies;
    /// The most widespread first.
    std::vector<StarterPassage> starterPassages;
    Search search;
    /// One a questioned file, if the case has known files.
    std::vector<Attribution> attributions;
    std::optional<Audit> audit;
    std::optional<Linking> linking;
    std::optional<CaseValidation> validation;
    /// For each kind of code in the case.
    std::vector<ModelValidation> modelValidation;
    std::optional<StyleMap> map;
    std::optional<AuthorMatrix> authorMatrix;
    std::optional<FileMatrix> fileMatrix;
    /// The comparisons kept for the report.
    std::vector<Comparison> comparisons;
};

/// Null for an exhibit that was not analysed.
const FileFinding* findFile(const CaseFindings& findings, ExhibitId file);

/// Whether both files are known work of one author, who has only reused their own code.
bool isOwnReuse(const CaseFindings& findings, const CopyFinding& copy);

} // namespace ductus
