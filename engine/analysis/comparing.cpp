#include "candidate_decision.h"
#include "questions.h"

#include <cmath>

namespace ductus {
namespace {

/// Enough to draw a distribution, and little to store with each comparison.
std::vector<float> quantilesOf(std::vector<float> scores) {
    constexpr std::size_t count = 400;
    std::ranges::sort(scores);
    if (scores.size() <= count)
        return scores;
    std::vector<float> quantiles(count);
    for (std::size_t index = 0; index < count; ++index)
        quantiles[index] = scores[(2 * index + 1) * scores.size() / (2 * count)];
    return quantiles;
}

EngineScore describeEngineScore(const AnalysisContext& context, EngineKind engine, float score,
                                Language language) {
    std::vector<float> targets;
    std::vector<float> nonTargets;
    for (const Trial& trial : context.models()->getReferenceTrials(engine, language))
        (trial.sameAuthor() ? targets : nonTargets).push_back(trial.score);
    return {engine, std::isnan(score) ? std::nullopt : std::optional<double>(score),
            quantilesOf(std::move(targets)), quantilesOf(std::move(nonTargets))};
}

void describeOverlap(Comparison& comparison, const PairOverlap& overlap) {
    comparison.firstShared = overlap.firstShared;
    comparison.secondShared = overlap.secondShared;
}

Comparison withoutOpinion(Comparison comparison, InconclusiveReason reason) {
    comparison.weight = comparison.withoutSharedPassages = noOpinion(reason);
    for (const EngineKind engine : allEngines)
        comparison.engines.push_back({.engine = engine});
    return comparison;
}

Weight weighUnshared(const AnalysisContext& context, const FileList& first, const FileList& second,
                     const Weight& whole, Progress& progress) {
    const UnsharedText firstRest(context, first, indexPassages(context, second));
    const UnsharedText secondRest(context, second, indexPassages(context, first));
    if (firstRest.isUnchanged() && secondRest.isUnchanged())
        return whole;
    const SampleSet row = firstRest.getSampleSet();
    const SampleSet column = secondRest.getSampleSet();
    if (row.empty() || column.empty())
        return noOpinion(InconclusiveReason::TooShort);
    const Scores scores = context.scorer().scorePairs(EngineKind::Fused, {&row, 1}, {&column, 1}, progress);
    return context.weigh(scores[0, 0], first.front(), progress);
}

std::size_t findClosestFile(const AnalysisContext& context, std::size_t unit, const FileList& others,
                            Progress& progress) {
    std::vector<SampleSet> columns;
    for (const std::size_t other : others)
        columns.push_back({{context.file(other).sample.value()}});
    const Scores scores = context.scorer().scorePairs(context.settings().engine,
                                                      context.getSampleSets({&unit, 1}), columns, progress);
    const auto best = rankAuthors(scores.getRow(0), 1);
    return others[best.empty() ? 0 : best.front()];
}

} // namespace

Comparison compareFiles(const AnalysisContext& context, std::size_t first, std::size_t second,
                        Progress& progress) {
    const PreparedFile& left = context.file(first);
    const PreparedFile& right = context.file(second);
    Comparison comparison{.first = left.exhibit->id, .second = right.exhibit->id};
    describeOverlap(comparison, measureOverlap(left, right, progress));
    // Two files of one submission stand for themselves.
    const bool isWithinUnit = !left.submission.isEmpty() && left.submission == right.submission;
    const FileList firstFiles = isWithinUnit ? FileList{first} : context.getUnitFiles(first);
    const FileList secondFiles = isWithinUnit ? FileList{second} : context.getUnitFiles(second);
    comparison.firstFileCount = firstFiles.size();
    comparison.secondFileCount = secondFiles.size();
    const bool areCopies = context.copies(progress).areCopies(firstFiles, secondFiles);
    if (!left.usable() || !right.usable()) {
        const InconclusiveReason excluded = left.usable() ? right.excluded : left.excluded;
        return withoutOpinion(comparison, areCopies ? InconclusiveReason::Copying : excluded);
    }

    const SampleSet row = context.getSampleSet(firstFiles);
    const SampleSet column = context.getSampleSet(secondFiles);
    const Language language = left.language() == right.language() ? left.language() : Language::Other;
    for (const EngineKind engine : allEngines) {
        const TrialScore trial = context.scorer().scorePairs(engine, {&row, 1}, {&column, 1}, progress)[0, 0];
        comparison.engines.push_back(describeEngineScore(context, engine, trial.score, language));
        if (engine == context.settings().engine)
            comparison.weight = context.weigh(trial, first, progress);
    }
    if (areCopies || left.language() != right.language())
        comparison.weight =
            noOpinion(areCopies ? InconclusiveReason::Copying : InconclusiveReason::DifferentLanguages);
    comparison.withoutSharedPassages =
        comparison.weight.log10Lr
            ? weighUnshared(context, firstFiles, secondFiles, comparison.weight, progress)
            : comparison.weight;
    const Decision decision =
        context.getDecisionRule().decide(comparison.weight.log10Lr, comparison.withoutSharedPassages.log10Lr);
    comparison.conclusion = decision.conclusion;
    comparison.conflict = decision.conflict;
    comparison.reasons = explainComparison(context, first, second,
                                           context.scorer().explainPair(row, column, progress), progress);
    return comparison;
}

Comparison compareFileWithAuthor(const AnalysisContext& context, std::size_t unit, std::size_t author,
                                 Progress& progress) {
    const PreparedFile& prepared = context.file(unit);
    FileList others = context.getOtherFilesBy(author, unit);
    if (std::ranges::contains(context.filesBy(author), prepared.language(),
                              [&](std::size_t file) { return context.file(file).language(); }))
        std::erase_if(others,
                      [&](std::size_t file) { return context.file(file).language() != prepared.language(); });
    Comparison comparison{.first = prepared.exhibit->id,
                          .second = context.exhibitId(others.empty() ? unit : others.front()),
                          .author = context.authorName(author)};
    if (!prepared.usable() || others.empty())
        return withoutOpinion(comparison,
                              prepared.usable() ? InconclusiveReason::NoKnownFiles : prepared.excluded);

    comparison.firstFileCount = context.getUnitFiles(unit).size();
    comparison.secondFileCount = others.size();
    CandidateDecision decision;
    for (const EngineKind engine : allEngines) {
        context.forEachCandidateRow(engine, {&unit, 1}, progress, [&](std::size_t, auto row) {
            comparison.engines.push_back(
                describeEngineScore(context, engine, row[author].score, prepared.language()));
            if (engine == context.settings().engine)
                decision = assessCandidate(context, unit, author, row, progress);
        });
    }
    if (decision.weight.log10Lr)
        weighWithoutSharedPassages(context, {&decision}, progress);
    comparison.weight = decision.weight;
    comparison.withoutSharedPassages = decision.withoutSharedPassages.value_or(decision.weight);
    comparison.conclusion = decision.decision.conclusion;
    comparison.conflict = decision.decision.conflict;

    const auto copy = context.copies(progress).knownCopy[unit];
    const std::size_t shown = copy && std::ranges::contains(others, *copy)
                                  ? *copy
                                  : findClosestFile(context, unit, others, progress);
    comparison.second = context.exhibitId(shown);
    describeOverlap(comparison, measureOverlap(prepared, context.file(shown), progress));
    comparison.reasons = explainComparison(
        context, unit, shown, context.scorer().explainCandidate(context.getSampleSet(unit), author, progress),
        progress);
    return comparison;
}

} // namespace ductus
