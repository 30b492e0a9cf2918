#pragma once

#include "case_findings.h"
#include "evidence.h"

#include <memory>
#include <span>

namespace ductus {

class Project;
class AnalysisContext;

/// The parts of CaseFindings that Analysis::add() computes, the quickest first.
enum class Part : std::uint8_t {
    Attributions, ///< By the chosen engine.
    Audit,
    Linking,
    Map,
    Matrices,
    OtherEngines, ///< The other engines' rankings in each attribution.
    Validation,   ///< For the case, by every engine, and for the shipped model.
    Comparisons,  ///< Reasons for the leading attributions and flagged files; for two lone files, theirs.
};

inline constexpr std::array allParts{Part::Attributions, Part::Audit,      Part::Linking,
                                     Part::Map,          Part::Matrices,   Part::OtherEngines,
                                     Part::Validation,   Part::Comparisons};

/// Answers the analyst's questions about one case, and runs an engine only when an answer needs it.
/// By submission, the exhibit that stands for a submission in the findings stands for it here too.
/// Thread-safe. A method throws Error for an exhibit or author that is not analysed in the case.
class Analysis {
public:
    /// Reads the exhibits and the cached descriptors; the project is not used afterwards.
    Analysis(std::shared_ptr<const Models> models, const Project& project, AnalysisSettings settings,
             Progress& progress);
    /// For evidence without a project, such as two dropped files from readFiles().
    Analysis(std::shared_ptr<const Models> models, EvidencePtr evidence, AnalysisSettings settings,
             Progress& progress, DescriptorCache cache = {});
    ~Analysis();
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    [[nodiscard]] const Evidence& getEvidence() const;
    [[nodiscard]] Provenance provenance() const;
    [[nodiscard]] std::vector<FileFinding> files(Progress& progress) const;
    /// Provenance, files, copies and the size of the search: no engine runs.
    [[nodiscard]] CaseFindings outline(Progress& progress) const;
    /// The outline with attributions, audit and linking: show this first.
    [[nodiscard]] CaseFindings summary(Progress& progress) const;
    /// Computes one part, and any that it builds on, unless the findings have it already.
    void add(Part part, CaseFindings& findings, Progress& progress) const;
    /// Adds every part that the findings lack.
    void complete(CaseFindings& findings, Progress& progress) const;
    /// Every part, as a report needs.
    [[nodiscard]] CaseFindings everything(Progress& progress) const;

    /// With every engine's score, and reasons.
    [[nodiscard]] Comparison compare(ExhibitId first, ExhibitId second, Progress& progress) const;
    /// A file against an author's known files, itself left out.
    [[nodiscard]] Comparison compareWithAuthor(ExhibitId file, const QString& author,
                                               Progress& progress) const;
    [[nodiscard]] StyleStrip styleStrip(ExhibitId file, Progress& progress) const;
    /// Part of the matrix of file against file. Ask for a few hundred rows at a time.
    [[nodiscard]] ScoreBlock block(std::span<const ExhibitId> rows, std::span<const ExhibitId> columns,
                                   Progress& progress) const;

    /// The chosen engine on every pair of known files, and its ranks with each file left out in turn.
    [[nodiscard]] EngineValidation evaluate(Progress& progress) const;
    /// How many of the known authors take each way of each habit, as CSV.
    [[nodiscard]] QByteArray habitTable(Progress& progress) const;

    /// Stores the descriptors computed since the last call, so that the next analysis is quick.
    void storeDescriptors(Project& project) const;

private:
    void addLeadingComparisons(CaseFindings& findings, Progress& progress) const;

    std::unique_ptr<AnalysisContext> context_;
};

/// Keeps the findings in the project, with an entry in its audit log.
void storeFindings(Project& project, const CaseFindings& findings);
/// The findings last stored, stale or not.
std::optional<CaseFindings> storedFindings(const Project& project);
/// The version that findings record as having made them.
QString getSoftwareVersion();
/// Such findings are out of date, whatever the evidence.
bool isFromOtherVersion(const CaseFindings& findings);
/// Whether the evidence or its labels have changed since.
bool isStale(const CaseFindings& findings, const Project& project);

} // namespace ductus
