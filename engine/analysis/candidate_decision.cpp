#include "candidate_decision.h"

#include "parallel.h"

#include <cmath>
#include <ranges>

namespace ductus {
namespace {

/// `decisions` is sorted by author, so that each author's passages are indexed once for all questioned units.
std::vector<UnsharedText> removeSharedPassages(const AnalysisContext& context,
                                               std::span<CandidateDecision* const> decisions,
                                               const Progress& progress) {
    const auto haveSameKnownFiles = [&](const CandidateDecision* one, const CandidateDecision* other) {
        return one->author == other->author && context.file(one->unit).author != one->author &&
               context.file(other->unit).author != other->author;
    };
    const auto groups = decisions | std::views::chunk_by(haveSameKnownFiles) | std::ranges::to<std::vector>();
    std::vector<UnsharedText> remainders(decisions.size());
    parallelFor(groups.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const CandidateDecision& first = *groups[index].front();
        const KGramIndex passages = indexPassages(context, context.getOtherFilesBy(first.author, first.unit));
        for (CandidateDecision* const& decision : groups[index])
            remainders[static_cast<std::size_t>(&decision - decisions.data())] =
                UnsharedText(context, context.getUnitFiles(decision->unit), passages);
    });
    return remainders;
}

/// `row` is empty if too little was left to score.
void decideOnRemainder(const AnalysisContext& context, CandidateDecision& decision,
                       std::span<const TrialScore> row, Progress& progress) {
    const DecisionRule rule = context.getSearchRule();
    decision.withoutSharedPassages = row.empty()
                                         ? noOpinion(InconclusiveReason::TooShort)
                                         : context.weigh(row[decision.author], decision.unit, progress);
    std::optional<std::size_t> rival;
    for (const std::size_t other : rankAuthors(row, 1, decision.author)) {
        if (row[other].score > row[decision.author].score) {
            decision.topCandidateWithoutMatches = other;
            if (rule.reachesThreshold(roundLog10Lr(row[other])))
                rival = other;
        }
    }
    decision.decision = rule.decide(decision.weight.log10Lr, decision.withoutSharedPassages->log10Lr,
                                    rival ? Conflict::SharedPassages : decision.decision.conflict);
    if (decision.decision.conflict == Conflict::SharedPassages)
        decision.rival = rival;
}

void weighBlock(const AnalysisContext& context, std::span<CandidateDecision* const> decisions,
                Progress& progress) {
    const std::vector<UnsharedText> remainders = removeSharedPassages(context, decisions, progress);
    std::vector<SampleSet> rows;
    std::vector<CandidateDecision*> scored;
    for (const auto [decision, remainder] : std::views::zip(decisions, remainders)) {
        if (remainder.isUnchanged()) {
            decision->withoutSharedPassages = decision->weight;
        } else if (SampleSet set = remainder.getSampleSet(); set.empty()) {
            decideOnRemainder(context, *decision, {}, progress);
        } else {
            rows.push_back(std::move(set));
            scored.push_back(decision);
        }
    }
    if (scored.empty())
        return;
    const Scores scores = context.scorer().scoreCandidates(EngineKind::Fused, rows, progress);
    for (std::size_t row = 0; row < scored.size(); ++row)
        decideOnRemainder(context, *scored[row], scores.getRow(row), progress);
}

} // namespace

std::vector<std::size_t> rankAuthors(std::span<const TrialScore> row, std::size_t count,
                                     std::optional<std::size_t> excludedAuthor) {
    std::vector<std::size_t> authors;
    authors.reserve(row.size());
    for (std::size_t author = 0; author < row.size(); ++author)
        if (!std::isnan(row[author].score) && author != excludedAuthor)
            authors.push_back(author);
    count = std::min(count, authors.size());
    std::ranges::partial_sort(
        authors, authors.begin() + static_cast<std::ptrdiff_t>(count), {},
        [&](std::size_t author) { return std::tuple(!row[author].log10Lr, -row[author].score, author); });
    authors.resize(count);
    return authors;
}

std::optional<std::size_t> findKnownCopy(const AnalysisContext& context, std::size_t unit,
                                         Progress& progress) {
    const auto& knownCopies = context.copies(progress).knownCopy;
    const auto hasCopy = [&](std::size_t file) { return knownCopies[file].has_value(); };
    return std::ranges::all_of(context.getUnitFiles(unit), hasCopy) ? knownCopies[unit] : std::nullopt;
}

Weight weighCandidate(const AnalysisContext& context, std::size_t unit, std::size_t author,
                      std::span<const TrialScore> row, Progress& progress) {
    const PreparedFile& prepared = context.file(unit);
    // A known file is still weighed against its own author: its revisions are left out of that trial.
    const auto copy = findKnownCopy(context, unit, progress);
    if (copy && prepared.author != author &&
        context.file(*copy).exhibit->label.author != prepared.exhibit->label.author)
        return noOpinion(InconclusiveReason::Copying);
    return prepared.usable() ? context.weigh(row[author], unit, progress) : noOpinion(prepared.excluded);
}

CandidateDecision assessCandidate(const AnalysisContext& context, std::size_t unit, std::size_t author,
                                  std::span<const TrialScore> row, Progress& progress) {
    const DecisionRule rule = context.getSearchRule();
    CandidateDecision result{unit, author, weighCandidate(context, unit, author, row, progress)};
    if (rule.reachesThreshold(result.weight.log10Lr))
        for (const std::size_t other : rankAuthors(row, 1, author))
            if (rule.isContested(row[author].score, row[other].score, roundLog10Lr(row[other])))
                result.rival = other;
    result.decision = rule.decide(result.weight.log10Lr, result.weight.log10Lr,
                                  result.rival ? Conflict::RivalCandidate : Conflict::None);
    return result;
}

void weighWithoutSharedPassages(const AnalysisContext& context, std::vector<CandidateDecision*> decisions,
                                Progress& progress) {
    std::ranges::stable_sort(decisions, {}, &CandidateDecision::author);
    for (const auto block : decisions | std::views::chunk(rowsPerBlock))
        weighBlock(context, block, progress);
}

TokenSequence extractPassageTokens(const AnalysisContext& context, std::size_t file) {
    const Exhibit& exhibit = *context.file(file).exhibit;
    TokenSequence tokens = tokenSequence(*exhibit.text, exhibit.language, Comments::WordByWord);
    tokens.keepIf(context.readLines(file));
    return tokens;
}

NormalizedSource removeCoveredLines(const AnalysisContext& context, std::size_t file,
                                    const TokenSequence& tokens, const std::vector<bool>& covered) {
    const LineMask shared = coveredLines(tokens, covered, context.file(file).baseLines.size());
    return filterLines(context.getSample(file).source, [&](std::uint32_t line) { return !shared[line]; });
}

KGramIndex indexPassages(const AnalysisContext& context, std::span<const std::size_t> files) {
    std::vector<TokenSequence> sequences;
    for (const std::size_t file : files)
        sequences.push_back(extractPassageTokens(context, file));
    return {sequences, minimumMatchLength};
}

UnsharedText::UnsharedText(const AnalysisContext& context, const FileList& files, const KGramIndex& others) {
    for (const std::size_t file : files) {
        const TokenSequence tokens = extractPassageTokens(context, file);
        NormalizedSource rest = removeCoveredLines(context, file, tokens, others.covered(tokens));
        const std::size_t sample = context.file(file).sample.value_or(0);
        if (rest.text.size() == context.getSample(file).source.text.size()) {
            remainders_.emplace_back(sample, std::nullopt);
            continue;
        }
        isUnchanged_ = false;
        if (!isTooShort(rest))
            remainders_.emplace_back(sample, std::move(rest));
    }
}

SampleSet UnsharedText::getSampleSet() const {
    SampleSet set;
    for (const auto& [sample, rest] : remainders_)
        set.push_back({sample, rest ? &*rest : nullptr});
    return set;
}

} // namespace ductus
