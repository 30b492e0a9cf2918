#pragma once

#include "analysis_context.h"

// The analyst's questions, a source file each. Analysis is their public face.

namespace ductus {

// attribution.cpp
std::vector<Attribution> attributeFiles(const AnalysisContext& context, Progress& progress);
void addOtherRankings(const AnalysisContext& context, std::vector<Attribution>& attributions,
                      Progress& progress);

// audit.cpp
/// For each author, the score at or below which a unit of theirs is flagged.
std::vector<double> computeAuditThresholds(const AnalysisContext& context);
Audit auditAuthors(const AnalysisContext& context, Progress& progress);

// linking.cpp
/// The most files whose every pair is held in memory at once.
inline constexpr std::size_t mostFilesClustered = 4000;
Linking linkFiles(const AnalysisContext& context, Progress& progress);

// comparing.cpp
Comparison compareFiles(const AnalysisContext& context, std::size_t first, std::size_t second,
                        Progress& progress);
Comparison compareFileWithAuthor(const AnalysisContext& context, std::size_t unit, std::size_t author,
                                 Progress& progress);

// explanation.cpp
/// `shownFile` is the member of the trial's second side that is shown beside the unit's leading file.
Reasons explainComparison(const AnalysisContext& context, std::size_t unit, std::size_t shownFile,
                          const LineContributions& contributions, Progress& progress);

// style_changes.cpp
StyleStrip findStyleChanges(const AnalysisContext& context, std::size_t file, Progress& progress);

// score_tables.cpp
/// Likelihood ratios by default; an engine's own scores where that engine or the case's language has none.
bool showsLikelihoodRatios(const AnalysisContext& context);
ScoreBlock scoreBlock(const AnalysisContext& context, std::span<const ExhibitId> rows,
                      std::span<const ExhibitId> columns, Progress& progress);
AuthorMatrix authorMatrix(const AnalysisContext& context, Progress& progress);
FileMatrix fileMatrix(const AnalysisContext& context, const QStringList& authorOrder, Progress& progress);
StyleMap styleMap(const AnalysisContext& context, Progress& progress);

// validating.cpp
CaseValidation validateCase(const AnalysisContext& context, Progress& progress);
std::vector<ModelValidation> validateModel(const AnalysisContext& context, Progress& progress);
/// `blind` is the same evidence without its labels, which must not help to score the pairs.
EngineValidation evaluatePairs(const AnalysisContext& context, const AnalysisContext& blind,
                               Progress& progress);

} // namespace ductus
