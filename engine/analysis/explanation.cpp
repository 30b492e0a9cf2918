#include "candidate_decision.h"
#include "habit_census.h"
#include "questions.h"

#include <ranges>

namespace ductus {
namespace {

/// `contributions` has an element per line of the file's normalized source.
std::vector<float> mapToSourceLines(const AnalysisContext& context, std::size_t file,
                                    std::span<const float> contributions) {
    const std::vector<std::uint32_t>& sourceLines = context.getSample(file).source.sourceLines;
    std::vector<float> byLine(context.file(file).baseLines.size());
    for (std::size_t line = 0; line < contributions.size(); ++line)
        byLine[sourceLines[line]] += contributions[line];
    return byLine;
}

std::vector<SharedPassage> passagesOf(const AnalysisContext& context, std::size_t first, std::size_t second) {
    const TokenSequence left = extractPassageTokens(context, first);
    const TokenSequence right = extractPassageTokens(context, second);
    std::vector<SharedPassage> passages;
    for (const TokenMatch& match : matchingPassages(left, right))
        passages.push_back({{left.lines[match.first], left.lines[match.first + match.length - 1]},
                            {right.lines[match.second], right.lines[match.second + match.length - 1]},
                            static_cast<std::uint32_t>(match.length)});
    return passages;
}

HabitTally habitsOf(const AnalysisContext& context, std::size_t file) {
    const Exhibit& exhibit = *context.file(file).exhibit;
    return observeHabits(*exhibit.text, exhibit.language, context.readLines(file));
}

void addHabits(Reasons& reasons, const HabitTally& first, const HabitTally& others, const HabitTally& shown,
               const HabitCensus& census) {
    const auto text = [](std::string_view name) {
        return QString::fromLatin1(name.data(), std::ssize(name));
    };
    for (const auto& [habit, ways] : first.habits()) {
        const auto firstWay = first.usualWay(habit);
        const auto secondWay = others.usualWay(habit);
        if (!firstWay || !secondWay)
            continue;
        const auto firstShare = census.share(habit, *firstWay);
        const auto secondShare = census.share(habit, *secondWay);
        if (firstShare && secondShare)
            (firstWay == secondWay ? reasons.sharedHabits : reasons.differingHabits)
                .push_back({text(habit), text(*firstWay), text(*secondWay), *firstShare, *secondShare,
                            first.lineOf(habit, *firstWay), shown.lineOf(habit, *secondWay)});
    }
    const auto rarity = [](const HabitFinding& habit) {
        return std::min(habit.firstShare, habit.secondShare);
    };
    std::ranges::stable_sort(reasons.sharedHabits, {}, rarity);
    std::ranges::stable_sort(reasons.differingHabits, {}, rarity);
}

} // namespace

Reasons explainComparison(const AnalysisContext& context, std::size_t unit, std::size_t shownFile,
                          const LineContributions& contributions, Progress& progress) {
    // Fewer authors give shares too rough to print.
    constexpr std::size_t minCensusAuthorCount = 20;
    Reasons reasons{.firstLineWeights = mapToSourceLines(context, unit, contributions.first.front()),
                    .secondLineWeights = mapToSourceLines(context, shownFile, {}),
                    .passages = passagesOf(context, unit, shownFile)};
    HabitTally others;
    for (const auto [reference, lines] : std::views::zip(contributions.secondSet, contributions.second)) {
        progress.throwIfCancelled();
        const std::size_t file = context.getSampleFile(reference.index);
        others.add(habitsOf(context, file));
        if (file == shownFile)
            reasons.secondLineWeights = mapToSourceLines(context, file, lines);
    }

    const Language language = context.file(unit).language();
    if (context.file(shownFile).language() != language)
        return reasons;
    const Population population = context.scorer().getPopulation(language, progress);
    const bool ofCase =
        population.source == Population::Source::KnownAuthors && population.authors >= minCensusAuthorCount;
    const HabitCensus& census =
        ofCase ? context.habits(language, progress) : HabitCensus::reference(language);
    reasons.habitPopulation = {ofCase ? Population::Source::KnownAuthors : Population::Source::Shipped,
                               census.authors()};
    addHabits(reasons, habitsOf(context, unit), others, habitsOf(context, shownFile), census);
    return reasons;
}

} // namespace ductus
