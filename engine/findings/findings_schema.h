#pragma once

#include "case_findings.h"

#include <tuple>

/// The keys under which each struct's members are written to JSON and read back.
namespace ductus::schema {

template <typename Struct, typename Member>
struct Field {
    const char* key;
    Member Struct::* member;
    /// Findings of format 1 lack it, and the member then keeps its default.
    bool isOptional = false;
};

template <typename Struct, typename Member>
constexpr Field<Struct, Member> field(const char* key, Member Struct::* member) {
    return {key, member};
}

template <typename Struct, typename Member>
constexpr Field<Struct, Member> optionalField(const char* key, Member Struct::* member) {
    return {key, member, true};
}

template <typename Struct>
inline constexpr std::nullptr_t fields = nullptr;

template <>
inline constexpr auto fields<LdaSettings> =
    std::tuple(field("words", &LdaSettings::words), field("topics", &LdaSettings::topics),
               field("alpha", &LdaSettings::alpha), field("beta", &LdaSettings::beta),
               field("iterations", &LdaSettings::iterations), field("seed", &LdaSettings::seed));

template <>
inline constexpr auto fields<ScoringSettings> =
    std::tuple(field("lda", &ScoringSettings::lda), field("topics_per_file", &ScoringSettings::topicsPerFile),
               field("population", &ScoringSettings::population));

template <>
inline constexpr auto fields<AnalysisSettings> =
    std::tuple(field("engine", &AnalysisSettings::engine), field("view", &AnalysisSettings::view),
               field("scoring", &AnalysisSettings::scoring), field("threshold", &AnalysisSettings::threshold),
               field("seed", &AnalysisSettings::seed), optionalField("by", &AnalysisSettings::unit),
               optionalField("starter_code", &AnalysisSettings::starterCode),
               optionalField("unmasked_passages", &AnalysisSettings::unmaskedPassages));

template <>
inline constexpr auto fields<Population> =
    std::tuple(field("source", &Population::source), field("authors", &Population::authors),
               optionalField("built_in_authors", &Population::builtInAuthorCount));

template <>
inline constexpr auto fields<LineRange> =
    std::tuple(field("first", &LineRange::first), field("last", &LineRange::last));

template <>
inline constexpr auto fields<SharedPassage> =
    std::tuple(field("first", &SharedPassage::first), field("second", &SharedPassage::second),
               field("tokens", &SharedPassage::tokens));

template <>
inline constexpr auto fields<HabitFinding> =
    std::tuple(field("habit", &HabitFinding::habit), field("first", &HabitFinding::first),
               field("second", &HabitFinding::second), field("first_share", &HabitFinding::firstShare),
               field("second_share", &HabitFinding::secondShare),
               field("first_line", &HabitFinding::firstLine),
               field("second_line", &HabitFinding::secondLine));

template <>
inline constexpr auto fields<Reasons> =
    std::tuple(field("first_line_weights", &Reasons::firstLineWeights),
               field("second_line_weights", &Reasons::secondLineWeights),
               field("passages", &Reasons::passages), field("shared_habits", &Reasons::sharedHabits),
               field("differing_habits", &Reasons::differingHabits),
               field("habit_population", &Reasons::habitPopulation));

template <>
inline constexpr auto fields<EngineScore> =
    std::tuple(field("engine", &EngineScore::engine), field("score", &EngineScore::score),
               field("same_author", &EngineScore::sameAuthor),
               field("different_authors", &EngineScore::differentAuthors));

template <>
inline constexpr auto fields<Comparison> =
    std::tuple(field("first", &Comparison::first), field("second", &Comparison::second),
               field("author", &Comparison::author), field("weight", &Comparison::weight),
               field("without_shared_passages", &Comparison::withoutSharedPassages),
               field("conclusion", &Comparison::conclusion), field("conflict", &Comparison::conflict),
               field("first_shared", &Comparison::firstShared),
               field("second_shared", &Comparison::secondShared), field("engines", &Comparison::engines),
               field("reasons", &Comparison::reasons),
               optionalField("first_files", &Comparison::firstFileCount),
               optionalField("second_files", &Comparison::secondFileCount));

template <>
inline constexpr auto fields<StyleWindow> =
    std::tuple(field("lines", &StyleWindow::lines), field("likeness", &StyleWindow::likeness));

template <>
inline constexpr auto fields<StyleStrip> =
    std::tuple(field("file", &StyleStrip::file), field("reason", &StyleStrip::reason),
               field("windows", &StyleStrip::windows), field("changes", &StyleStrip::changes));

template <>
inline constexpr auto fields<Estimate> = std::tuple(
    field("value", &Estimate::value), field("low", &Estimate::low), field("high", &Estimate::high));

template <>
inline constexpr auto fields<ErrorPoint> =
    std::tuple(field("threshold", &ErrorPoint::threshold), field("false_links", &ErrorPoint::falseLinks),
               field("misses", &ErrorPoint::misses));

template <>
inline constexpr auto fields<CalibrationFigures> =
    std::tuple(field("cllr", &CalibrationFigures::cllr),
               field("minimum_cllr", &CalibrationFigures::minimumCllr),
               field("false_links", &CalibrationFigures::falseLinks),
               field("false_exclusions", &CalibrationFigures::falseExclusions),
               field("tippett", &CalibrationFigures::tippett),
               optionalField("link_threshold", &CalibrationFigures::linkThreshold),
               optionalField("exclusion_threshold", &CalibrationFigures::exclusionThreshold));

template <>
inline constexpr auto fields<EngineValidation> =
    std::tuple(field("engine", &EngineValidation::engine), field("authors", &EngineValidation::authors),
               field("same_author_trials", &EngineValidation::sameAuthorTrials),
               field("different_author_trials", &EngineValidation::differentAuthorTrials),
               field("equal_error_rate", &EngineValidation::equalErrorRate),
               field("area_under_curve", &EngineValidation::areaUnderCurve),
               field("curve", &EngineValidation::curve), field("calibration", &EngineValidation::calibration),
               field("rank1", &EngineValidation::rank1), field("rank3", &EngineValidation::rank3));

template <>
inline constexpr auto fields<CaseValidation> =
    std::tuple(field("files", &CaseValidation::files),
               field("copies_left_out", &CaseValidation::copiesLeftOut),
               field("engines", &CaseValidation::engines));

template <>
inline constexpr auto fields<ModelValidation> =
    std::tuple(field("language", &ModelValidation::language), field("figures", &ModelValidation::figures),
               optionalField("kind", &ModelValidation::kind),
               optionalField("trial_type", &ModelValidation::trialType));

template <>
inline constexpr auto fields<ClaimFinding> =
    std::tuple(field("line", &ClaimFinding::line), field("text", &ClaimFinding::text));

template <>
inline constexpr auto fields<FileFinding> =
    std::tuple(field("file", &FileFinding::file), field("path", &FileFinding::path),
               field("author", &FileFinding::author), field("language", &FileFinding::language),
               field("view", &FileFinding::view), field("excluded", &FileFinding::excluded),
               field("style_lines", &FileFinding::styleLines), field("base_lines", &FileFinding::baseLines),
               field("generated_lines", &FileFinding::generatedLines), field("claims", &FileFinding::claims),
               optionalField("starter_lines", &FileFinding::starterLines),
               optionalField("assignment", &FileFinding::assignment),
               optionalField("submission", &FileFinding::submission),
               optionalField("represented_by_other", &FileFinding::isRepresentedByOther));

template <>
inline constexpr auto fields<StarterPassage> =
    std::tuple(field("id", &StarterPassage::id), field("file", &StarterPassage::file),
               field("lines", &StarterPassage::lines), field("files", &StarterPassage::fileCount),
               field("owners", &StarterPassage::ownerCount), field("masked", &StarterPassage::isMasked));

template <>
inline constexpr auto fields<CopyFinding> =
    std::tuple(field("first", &CopyFinding::first), field("second", &CopyFinding::second),
               field("first_shared", &CopyFinding::firstShared),
               field("second_shared", &CopyFinding::secondShared),
               field("same_bytes", &CopyFinding::sameBytes));

template <>
inline constexpr auto fields<Candidate> =
    std::tuple(field("author", &Candidate::author), field("score", &Candidate::score),
               field("weight", &Candidate::weight));

template <>
inline constexpr auto fields<Ranking> =
    std::tuple(field("engine", &Ranking::engine), field("candidates", &Ranking::candidates));

template <>
inline constexpr auto fields<Attribution> =
    std::tuple(field("file", &Attribution::file), field("rankings", &Attribution::rankings),
               field("weight", &Attribution::weight),
               field("without_shared_passages", &Attribution::withoutSharedPassages),
               field("conclusion", &Attribution::conclusion), field("conflict", &Attribution::conflict),
               field("rival", &Attribution::rival), field("copy_of", &Attribution::copyOf));

template <>
inline constexpr auto fields<Search> =
    std::tuple(field("candidates", &Search::candidates), field("threshold", &Search::threshold),
               field("expected_chance_hits", &Search::expectedChanceHits));

template <>
inline constexpr auto fields<AuditedFile> =
    std::tuple(field("file", &AuditedFile::file), field("own_author", &AuditedFile::ownAuthor),
               field("flagged", &AuditedFile::flagged), field("best_other", &AuditedFile::bestOther),
               optionalField("score", &AuditedFile::score),
               optionalField("threshold", &AuditedFile::threshold));

template <>
inline constexpr auto fields<AuthorAudit> =
    std::tuple(field("author", &AuthorAudit::author), field("files", &AuthorAudit::files),
               optionalField("threshold", &AuthorAudit::threshold));

template <>
inline constexpr auto fields<Audit> =
    std::tuple(field("threshold", &Audit::threshold), field("authors", &Audit::authors));

template <>
inline constexpr auto fields<LinkedGroup> =
    std::tuple(field("files", &LinkedGroup::files), field("mean_log10_lr", &LinkedGroup::meanLog10Lr),
               field("weakest_log10_lr", &LinkedGroup::weakestLog10Lr));

template <>
inline constexpr auto fields<Linking> =
    std::tuple(field("groups", &Linking::groups), field("unlinked", &Linking::unlinked),
               field("population", &Linking::population));

template <>
inline constexpr auto fields<MapPoint> =
    std::tuple(field("file", &MapPoint::file), field("x", &MapPoint::x), field("y", &MapPoint::y));

template <>
inline constexpr auto fields<StyleMap> =
    std::tuple(field("engine", &StyleMap::engine), field("points", &StyleMap::points));

template <>
inline constexpr auto fields<ScoreBlock> = std::tuple(
    field("values", &ScoreBlock::values), field("likelihood_ratios", &ScoreBlock::likelihoodRatios));

template <>
inline constexpr auto fields<AuthorMatrix> =
    std::tuple(field("authors", &AuthorMatrix::authors), field("scores", &AuthorMatrix::scores));

template <>
inline constexpr auto fields<FileMatrix> =
    std::tuple(field("files", &FileMatrix::files), field("scores", &FileMatrix::scores));

template <>
inline constexpr auto fields<ModelHash> =
    std::tuple(field("file", &ModelHash::file), field("sha256", &ModelHash::sha256));

template <>
inline constexpr auto fields<Provenance> =
    std::tuple(field("version", &Provenance::version), field("models", &Provenance::models),
               field("settings", &Provenance::settings),
               field("evidence_fingerprint", &Provenance::evidenceFingerprint));

template <>
inline constexpr auto fields<CaseFindings> =
    std::tuple(field("provenance", &CaseFindings::provenance), field("files", &CaseFindings::files),
               field("copies", &CaseFindings::copies), field("search", &CaseFindings::search),
               field("attributions", &CaseFindings::attributions), field("audit", &CaseFindings::audit),
               field("linking", &CaseFindings::linking), field("validation", &CaseFindings::validation),
               field("model_validation", &CaseFindings::modelValidation), field("map", &CaseFindings::map),
               field("author_matrix", &CaseFindings::authorMatrix),
               field("file_matrix", &CaseFindings::fileMatrix),
               field("comparisons", &CaseFindings::comparisons),
               optionalField("starter_passages", &CaseFindings::starterPassages));

} // namespace ductus::schema
