#include "candidate_decision.h"
#include "parallel.h"
#include "questions.h"

#include <ranges>

namespace ductus {
namespace {

/// A long list for each of very many files would make the project slow to open.
std::size_t computeRankingLength(const FileList& units) {
    return units.size() > 2000 ? 5 : 10;
}

Ranking buildRanking(const AnalysisContext& context, EngineKind engine, std::size_t unit,
                     std::span<const std::size_t> authors, std::span<const TrialScore> row,
                     Progress& progress) {
    Ranking ranking{.engine = engine};
    for (const std::size_t author : authors)
        ranking.candidates.push_back({context.authorName(author), row[author].score,
                                      weighCandidate(context, unit, author, row, progress)});
    return ranking;
}

Attribution& findAttribution(std::vector<Attribution>& attributions, ExhibitId file) {
    return *std::ranges::lower_bound(attributions, file, {}, &Attribution::file);
}

/// The conclusion is never better for it than conflicting.
void promoteCandidate(Attribution& attribution, const QString& author, const Weight& withoutSharedPassages) {
    std::vector<Candidate>& candidates = attribution.rankings.front().candidates;
    const auto found = std::ranges::find(candidates, author, &Candidate::author);
    // A file that was given a template still holds its author's code, so the whole does not speak against
    // them. Chosen on validation authors.
    constexpr double minScoreOnWholeFile = -1;
    if (found == candidates.end() || found->score < minScoreOnWholeFile)
        return;
    if (attribution.conclusion != Conclusion::Unsupported) {
        attribution.conclusion = Conclusion::Conflicting;
        attribution.conflict = Conflict::SharedPassages;
        attribution.rival = candidates.front().author;
    }
    std::rotate(candidates.begin(), found, found + 1);
    attribution.weight = candidates.front().weight;
    attribution.withoutSharedPassages = withoutSharedPassages;
}

/// Pasted text must not put its owner first. Either candidate's passages could be the pasted ones, so the two
/// are judged on what is left without both.
void rerankWithoutMatches(const AnalysisContext& context, std::span<const CandidateDecision> decisions,
                          std::vector<Attribution>& attributions, Progress& progress) {
    // In log10 likelihood ratios: the least that cost no validation author first place on an unaltered file.
    constexpr float minLead = 2;
    std::vector<UnsharedText> remainders(decisions.size());
    std::vector<SampleSet> rows(decisions.size());
    parallelFor(decisions.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const CandidateDecision& decision = decisions[index];
        FileList known = context.filesBy(decision.author);
        known.append_range(context.filesBy(*decision.topCandidateWithoutMatches));
        remainders[index] =
            UnsharedText(context, context.getUnitFiles(decision.unit), indexPassages(context, known));
        rows[index] = remainders[index].getSampleSet();
        if (rows[index].empty())
            rows[index] = context.getSampleSet(decision.unit);
    });
    const Scores scores = context.scorer().scoreCandidates(EngineKind::Fused, rows, progress);
    for (std::size_t row = 0; row < decisions.size(); ++row) {
        const CandidateDecision& decision = decisions[row];
        const std::size_t challenger = *decision.topCandidateWithoutMatches;
        if (scores[row, challenger].score > scores[row, decision.author].score + minLead)
            promoteCandidate(findAttribution(attributions, context.exhibitId(decision.unit)),
                             context.authorName(challenger),
                             context.weigh(scores[row, challenger], decision.unit, progress));
    }
}

} // namespace

std::vector<Attribution> attributeFiles(const AnalysisContext& context, Progress& progress) {
    std::vector<Attribution> attributions;
    if (context.evidence().authors().isEmpty())
        return attributions;
    for (const std::size_t unit : context.selectUnits(&PreparedFile::questioned)) {
        const PreparedFile& prepared = context.file(unit);
        Attribution& attribution = attributions.emplace_back(
            context.exhibitId(unit), std::vector<Ranking>(),
            noOpinion(prepared.usable() ? InconclusiveReason::NoKnownFiles : prepared.excluded));
        if (const auto copy = findKnownCopy(context, unit, progress))
            attribution.copyOf = context.exhibitId(*copy);
    }
    if (context.authorCount() == 0)
        return attributions;

    const EngineKind engine = context.settings().engine;
    const FileList units =
        context.selectUnits([](const PreparedFile& file) { return file.questioned() && file.sample; });
    std::vector<CandidateDecision> decisions;
    context.forEachCandidateRow(engine, units, progress, [&](std::size_t unit, auto row) {
        const auto best = rankAuthors(row, computeRankingLength(units));
        if (best.empty())
            return;
        findAttribution(attributions, context.exhibitId(unit))
            .rankings.push_back(buildRanking(context, engine, unit, best, row, progress));
        decisions.push_back(assessCandidate(context, unit, best.front(), row, progress));
    });

    std::vector<CandidateDecision*> favourable;
    for (CandidateDecision& decision : decisions)
        if (decision.weight.log10Lr > 0)
            favourable.push_back(&decision);
    weighWithoutSharedPassages(context, favourable, progress);

    for (const CandidateDecision& decision : decisions) {
        Attribution& attribution = findAttribution(attributions, context.exhibitId(decision.unit));
        attribution.weight = decision.weight;
        attribution.withoutSharedPassages = decision.withoutSharedPassages;
        attribution.conclusion = decision.decision.conclusion;
        attribution.conflict = decision.decision.conflict;
        if (decision.rival)
            attribution.rival = context.authorName(*decision.rival);
    }
    std::erase_if(decisions,
                  [](const CandidateDecision& decision) { return !decision.topCandidateWithoutMatches; });
    for (const auto block : decisions | std::views::chunk(rowsPerBlock))
        rerankWithoutMatches(context, block, attributions, progress);
    return attributions;
}

void addOtherRankings(const AnalysisContext& context, std::vector<Attribution>& attributions,
                      Progress& progress) {
    FileList units;
    for (const Attribution& attribution : attributions)
        if (attribution.rankings.size() == 1)
            units.push_back(context.require(attribution.file));
    // Gathered apart, so that a cancelled job leaves the attributions as they were.
    std::vector<std::pair<ExhibitId, Ranking>> rankings;
    for (const EngineKind engine : allEngines) {
        if (engine == context.settings().engine)
            continue;
        context.forEachCandidateRow(engine, units, progress, [&](std::size_t unit, auto row) {
            const auto best = rankAuthors(row, computeRankingLength(units));
            rankings.emplace_back(context.exhibitId(unit),
                                  buildRanking(context, engine, unit, best, row, progress));
        });
    }
    for (auto& [file, ranking] : rankings)
        findAttribution(attributions, file).rankings.push_back(std::move(ranking));
}

} // namespace ductus
