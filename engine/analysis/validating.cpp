#include "candidate_decision.h"
#include "cllr.h"
#include "error.h"
#include "hashing.h"
#include "questions.h"
#include "roc.h"
#include "tippett.h"

#include <QCoreApplication>

#include <cmath>
#include <ranges>
#include <set>

namespace ductus {
namespace {

constexpr std::size_t mostValidatedFiles = 5000;
/// Resampling reads every trial hundreds of times, and more of one kind would hardly narrow an interval.
constexpr std::size_t mostResampledTrials = 50'000;
/// All pairs of some 10,000 files.
constexpr std::size_t mostEvaluatedTrials = 50'000'000;

/// Keeps a seeded share of trials, by their content and not their order.
bool isDrawn(std::uint64_t key, std::size_t most, std::size_t all) {
    return all <= most || mixBits(key) % all < most;
}

std::vector<Trial> thinned(std::span<const Trial> trials, const ScoreTable& table, std::uint64_t seed) {
    std::vector<Trial> kept;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const double ofKind = trials[index].sameAuthor() ? table.same() : table.different();
        if (isDrawn(mixBits(seed) + index, mostResampledTrials, static_cast<std::size_t>(ofKind)))
            kept.push_back(trials[index]);
    }
    return kept;
}

/// The figures come from all trials. Their intervals come from a sample, and are moved to lie around them.
std::vector<Estimate> estimate(std::span<const Trial> trials, const ScoreTable& table,
                               const std::vector<Statistic>& statistics, std::uint64_t seed,
                               const Progress& progress) {
    auto estimates = bootstrapAuthors(thinned(trials, table, seed), statistics, progress, {.seed = seed});
    for (std::size_t index = 0; index < estimates.size(); ++index) {
        Estimate& figure = estimates[index];
        const double value = statistics[index](table);
        const double ceiling = std::max(1.0, figure.high);
        figure = {value, std::clamp(figure.low + value - figure.value, 0.0, value),
                  std::max(value, std::min(figure.high + value - figure.value, ceiling))};
    }
    return estimates;
}

/// Resampling finds no spread where its sample holds no error. Pairs that share an author are not
/// independent, so the rule of three counts authors.
Estimate widenByRuleOfThree(Estimate rate, std::size_t authorCount) {
    if (rate.low == rate.high)
        rate = {rate.value, 0, std::min(rate.value + 3 / static_cast<double>(authorCount), 1.0)};
    return rate;
}

/// The thresholds at which this analysis decides, in log10 likelihood ratios.
struct Thresholds {
    double support;
    double exclusion;
};

/// For a case with known files, the exclusion is the audit's for its median author.
Thresholds getThresholds(const AnalysisContext& context, TrialType type) {
    const double support = context.settings().threshold;
    if (type == TrialType::FilePair || context.authorCount() == 0)
        return {support, -support};
    std::vector<double> thresholds = computeAuditThresholds(context);
    std::ranges::sort(thresholds);
    return {context.getSearchRule().threshold, thresholds[thresholds.size() / 2]};
}

/// `unbounded` are log10 ratios before their bounds: a bound short of a threshold would hide every error.
CalibrationFigures measureCalibration(const AnalysisContext& context, std::span<const Trial> unbounded,
                                      Thresholds thresholds, std::size_t authorCount,
                                      const Progress& progress) {
    const std::uint64_t seed = context.settings().seed;
    const std::vector<Estimate> rates = estimate(
        unbounded, ScoreTable(unbounded),
        {[=](const ScoreTable& some) { return misleadingEvidence(some, thresholds.support).falseLinks; },
         [=](const ScoreTable& some) {
             return misleadingEvidence(some, -thresholds.exclusion).falseExclusions;
         }},
        seed, progress);
    const LrBounds bounds = context.models()->getBounds();
    auto bounded = std::ranges::to<std::vector>(unbounded);
    for (Trial& trial : bounded)
        trial.score = static_cast<float>(std::clamp<double>(trial.score, bounds.lower, bounds.upper));
    const ScoreTable table(bounded);
    CalibrationFigures figures{.cllr = estimate(bounded, table, {cllr}, seed, progress).front(),
                               .minimumCllr = minimumCllr(table),
                               .falseLinks = widenByRuleOfThree(rates[0], authorCount),
                               .falseExclusions = widenByRuleOfThree(rates[1], authorCount),
                               .linkThreshold = thresholds.support,
                               .exclusionThreshold = thresholds.exclusion};
    for (const RocPoint& point : rocCurve(table))
        figures.tippett.push_back({point.threshold, point.falsePositiveRate, point.falseNegativeRate});
    return figures;
}

/// `thresholds` is empty unless the scores are log10 likelihood ratios.
EngineValidation measureEngine(const AnalysisContext& context, EngineKind engine,
                               std::span<const Trial> trials, std::optional<Thresholds> thresholds,
                               const Progress& progress) {
    const ScoreTable table(trials);
    std::set<std::uint32_t> authors;
    for (const Trial& trial : trials)
        authors.insert({trial.author, trial.otherAuthor});
    EngineValidation figures{.engine = engine,
                             .authors = authors.size(),
                             .sameAuthorTrials = static_cast<std::size_t>(table.same()),
                             .differentAuthorTrials = static_cast<std::size_t>(table.different())};
    if (!table.hasBothKinds())
        return figures;
    for (const RocPoint& point : rocCurve(table))
        figures.curve.push_back({point.threshold, point.falsePositiveRate, point.falseNegativeRate});

    const std::vector<Estimate> estimates =
        estimate(trials, table, {equalErrorRate, areaUnderCurve}, context.settings().seed, progress);
    figures.equalErrorRate = widenByRuleOfThree(estimates[0], authors.size());
    figures.areaUnderCurve = estimates[1];
    if (estimates[1].low == estimates[1].high)
        figures.areaUnderCurve.low = std::min(estimates[1].low, 1 - figures.equalErrorRate.high);
    if (thresholds)
        figures.calibration = measureCalibration(context, trials, *thresholds, authors.size(), progress);
    return figures;
}

/// A file whose copy stayed in the known set would be recognised by its text, not its style.
FileList knownWithoutCopies(const AnalysisContext& context, Progress& progress) {
    FileList files = context.selectUnits([](const PreparedFile& file) { return file.author.has_value(); });
    std::erase_if(files,
                  [&](std::size_t file) { return context.copies(progress).knownCopy[file].has_value(); });
    return files;
}

/// Each file against each author's known files.
struct CandidateTrials {
    std::vector<Trial> trials;
    std::size_t ranked = 0;
    std::size_t first = 0;
    std::size_t firstThree = 0;

    void addRanksTo(EngineValidation& figures) const {
        if (ranked == 0)
            return;
        figures.rank1 = static_cast<double>(first) / static_cast<double>(ranked);
        figures.rank3 = static_cast<double>(firstThree) / static_cast<double>(ranked);
    }
};

CandidateTrials candidateTrials(const AnalysisContext& context, EngineKind engine, const FileList& files,
                                bool ratios, Progress& progress) {
    CandidateTrials result;
    const std::size_t all = files.size() * context.authorCount();
    context.forEachCandidateRow(engine, files, progress, [&](std::size_t file, auto row) {
        const std::size_t own = context.file(file).author.value_or(0);
        const std::uint64_t key = stableHash(context.getSample(file).source.text, context.settings().seed);
        for (std::size_t author = 0; author < row.size(); ++author) {
            const float value = ratios && !row[author].log10Lr ? NAN : row[author].score;
            if (!std::isnan(value) && (author == own || isDrawn(key + author, 20 * mostResampledTrials, all)))
                result.trials.push_back(
                    {value, static_cast<std::uint32_t>(own), static_cast<std::uint32_t>(author)});
        }
        if (std::isnan(row[own].score))
            return;
        const auto best = rankAuthors(row, 3);
        ++result.ranked;
        result.first += best.front() == own ? 1 : 0;
        result.firstThree += std::ranges::count(best, own) > 0 ? 1 : 0;
    });
    return result;
}

/// Every pair of known files, as the matrix gives it. No opinion counts as a score of 0, a ratio of 1.
std::vector<Trial> pairTrials(const AnalysisContext& context, const AnalysisContext& blind,
                              Progress& progress) {
    const FileList files = context.selectUnits([](const PreparedFile& file) { return !file.questioned(); });
    const QStringList& names = context.evidence().authors();
    std::vector<ExhibitId> exhibits;
    std::vector<std::uint32_t> authors;
    for (const std::size_t file : files) {
        exhibits.push_back(context.exhibitId(file));
        authors.push_back(
            static_cast<std::uint32_t>(names.indexOf(context.file(file).exhibit->label.author)));
    }
    const std::vector<std::size_t>& copyGroup = context.copies(progress).group;
    const std::size_t all = files.size() * files.size() / 2;
    std::vector<Trial> trials;
    for (std::size_t first = 0; first < files.size(); first += rowsPerBlock) {
        const std::size_t end = std::min(first + rowsPerBlock, files.size());
        const ScoreBlock block = scoreBlock(blind, std::span(exhibits).subspan(first, end - first),
                                            std::span(exhibits).first(end), progress);
        for (std::size_t row = first; row < end; ++row) {
            for (std::size_t column = 0; column < row; ++column) {
                const float score = block.values(row - first, column);
                const bool inflated = !std::isnan(score) && copyGroup[files[row]] == copyGroup[files[column]];
                if (!inflated && (authors[row] == authors[column] ||
                                  isDrawn(row * files.size() + column, mostEvaluatedTrials, all)))
                    trials.push_back({std::isnan(score) ? 0 : score, authors[row], authors[column]});
            }
        }
    }
    return trials;
}

} // namespace

CaseValidation validateCase(const AnalysisContext& context, Progress& progress) {
    const FileList distinct = knownWithoutCopies(context, progress);
    const FileList files = context.drawFiles(distinct, mostValidatedFiles);
    CaseValidation validation{
        .files = files.size(),
        .copiesLeftOut =
            context.selectUnits([](const PreparedFile& file) { return file.author.has_value(); }).size() -
            distinct.size()};
    if (context.authorCount() < 2)
        return validation;
    const bool validated =
        context.models()->isCalibrated() && std::ranges::any_of(files, [&](std::size_t file) {
            return context.file(file).language() != Language::Other;
        });
    const std::optional thresholds = getThresholds(context, TrialType::FileAuthor);
    for (const EngineKind engine : allEngines) {
        const bool ratios = engine == EngineKind::Fused && validated;
        const CandidateTrials scored = candidateTrials(context, engine, files, ratios, progress);
        progress.begin(Stage::Validating, 0);
        EngineValidation figures =
            measureEngine(context, engine, scored.trials, ratios ? thresholds : std::nullopt, progress);
        scored.addRanksTo(figures);
        if (!figures.curve.empty())
            validation.engines.push_back(std::move(figures));
    }
    return validation;
}

std::vector<ModelValidation> validateModel(const AnalysisContext& context, Progress& progress) {
    const TrialType type = context.authorCount() > 0 ? TrialType::FileAuthor : TrialType::FilePair;
    std::map<Language, std::size_t> unitCounts;
    for (const std::size_t unit : context.selectUnits(&PreparedFile::usable))
        if (const Language language = context.file(unit).language(); language != Language::Other)
            ++unitCounts[language];
    auto languages = unitCounts | std::views::keys | std::ranges::to<std::vector>();
    std::ranges::stable_sort(languages, std::greater(),
                             [&](Language language) { return unitCounts[language]; });

    std::vector<ModelValidation> validations;
    for (const Language language : languages) {
        const CodeKind kind = context.scorer().inferCodeKind(language, progress);
        const std::span<const Trial> trials = context.models()->getValidationTrials(kind, type);
        progress.begin(Stage::Validating, 0);
        if (!trials.empty() && !std::ranges::contains(validations, kind, &ModelValidation::kind))
            validations.push_back(
                {language,
                 measureEngine(context, EngineKind::Fused, trials, getThresholds(context, type), progress),
                 kind, type});
    }
    return validations;
}

EngineValidation evaluatePairs(const AnalysisContext& context, const AnalysisContext& blind,
                               Progress& progress) {
    const AnalysisSettings& settings = context.settings();
    const std::vector<Trial> trials = pairTrials(context, blind, progress);
    progress.begin(Stage::Validating, 0);
    EngineValidation figures = measureEngine(context, settings.engine, trials,
                                             showsLikelihoodRatios(context)
                                                 ? std::optional(getThresholds(context, TrialType::FilePair))
                                                 : std::nullopt,
                                             progress);
    if (figures.curve.empty())
        throw Error(QCoreApplication::translate(
                        "Analysis", "An evaluation needs two authors, one of them with two files.")
                        .toStdString());
    candidateTrials(context, settings.engine, knownWithoutCopies(context, progress), false, progress)
        .addRanksTo(figures);
    return figures;
}

} // namespace ductus
