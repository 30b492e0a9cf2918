#include "excerpts.h"
#include "finding_words.h"
#include "habit_words.h"
#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "term_words.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

constexpr std::size_t mostCandidates = 5;
constexpr std::size_t mostHabits = 5;
constexpr std::size_t mostClaims = 4;

QString joinSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

void writeVerdict(ReportDraft& draft, const ReportItem& item, const Weight& weight,
                  const QStringList& sentences, bool conflicting = false) {
    draft.page.callout(draft.index.outcome(item), joinSentences(sentences),
                       conflicting ? ink::warning : ink::accent);
    if (weight.log10Lr && !conflicting)
        writeScale(draft.page, weight.log10Lr);
}

void writeCandidates(ReportDraft& draft, const Attribution& attribution) {
    if (attribution.rankings.empty())
        return;
    const Ranking& ranking = attribution.rankings.front();
    std::vector<QStringList> rows;
    for (const Candidate& candidate : ranking.candidates | std::views::take(mostCandidates))
        rows.push_back({countText(rows.size() + 1), visibleText(candidate.author), scoreText(candidate.score),
                        candidate.weight.log10Lr ? ratioText(candidate.weight) : u"–"_s,
                        weightTitle(candidate.weight)});
    draft.page.table({{Report::tr("Rank"), 1.2, Qt::AlignRight},
                      {Report::tr("Candidate"), 4.5},
                      {Report::tr("Score"), 2, Qt::AlignRight},
                      {Report::tr("Likelihood ratio"), 3, Qt::AlignRight},
                      {Report::tr("In words"), 8}},
                     rows);

    QStringList leaders;
    for (const Ranking& other : attribution.rankings | std::views::drop(1))
        if (!other.candidates.empty())
            leaders << u"%1: %2"_s.arg(engineTitle(other.engine),
                                       visibleText(other.candidates.front().author));
    draft.page.paragraph(
        joinSentences({leaders.isEmpty()
                           ? QString()
                           : Report::tr("Ranked first by the other engines: %1.").arg(leaders.join(u"; ")),
                       attribution.weight.log10Lr ? searchSentence(draft.findings.search) : QString()}),
        Type::Small);
}

void writeAttribution(ReportDraft& draft, const ReportItem& item, const Attribution& attribution) {
    QStringList sentences{conflictSentence(attribution.conflict)};
    if (!attribution.rival.isEmpty())
        sentences << Report::tr("The evidence also points to %1.").arg(visibleText(attribution.rival));
    if (attribution.weight.log10Lr && attribution.conclusion != Conclusion::Supported)
        sentences
            << Report::tr(
                   "What follows concerns the closest candidate, %1, and is no conclusion against them.")
                   .arg(visibleText(leadingCandidate(attribution)));
    sentences << weightSentence(attribution.weight);
    if (draft.index.comparison(item) == nullptr && attribution.withoutSharedPassages)
        sentences
            << Report::tr("Without shared passages: %1.").arg(ratioText(*attribution.withoutSharedPassages));
    writeVerdict(draft, item, attribution.weight, sentences,
                 attribution.conclusion == Conclusion::Conflicting);
    writeCandidates(draft, attribution);
}

void writeMisfit(ReportDraft& draft, const ReportItem& item, const AuditedFile& file) {
    const bool fitsOther =
        file.bestOther && file.bestOther->weight.log10Lr >= draft.findings.search.threshold;
    writeVerdict(draft, item, file.ownAuthor,
                 {weightSentence(file.ownAuthor),
                  fitsOther ? Report::tr("It fits the files of %1 (likelihood ratio %2).")
                                  .arg(visibleText(file.bestOther->author), ratioText(file.bestOther->weight))
                            : Report::tr("No other candidate is supported.")});
    if (fitsOther)
        draft.page.paragraph(searchSentence(draft.findings.search), Type::Small);
}

void writeGroup(ReportDraft& draft, const ReportItem& item, const LinkedGroup& group) {
    writeVerdict(draft, item, {},
                 {Report::tr("The files are grouped by the mean weight of their pairs. A link says that they "
                             "may share an author, not who that is."),
                  draft.findings.linking ? Report::tr("Reference population: %1.")
                                               .arg(populationTitle(draft.findings.linking->population))
                                         : QString()});
    std::vector<QStringList> rows;
    rows.reserve(group.files.size());
    for (const ExhibitId file : group.files)
        rows.push_back({QString::number(file), draft.index.pathOf(file)});
    draft.page.table({{Report::tr("No."), 1, Qt::AlignRight}, {Report::tr("File"), 16}}, rows);
}

/// The habits that point the way of the finding come first.
void writeHabits(Typesetter& page, const Reasons& reasons, bool favoursOneAuthor) {
    const auto writeShared = [&] {
        std::vector<QStringList> rows;
        for (const HabitFinding& habit : reasons.sharedHabits | std::views::take(mostHabits))
            rows.push_back({habitWords(habit.habit, habit.first), percentText(habit.firstShare)});
        page.table({{Report::tr("Habits in common, the rarest first"), 5},
                    {Report::tr("Share of the population"), 2, Qt::AlignRight}},
                   rows);
    };
    if (favoursOneAuthor)
        writeShared();
    std::vector<QStringList> rows;
    for (const HabitFinding& habit : reasons.differingHabits | std::views::take(mostHabits))
        rows.push_back(
            {u"%1 (%2)"_s.arg(habitWords(habit.habit, habit.first), percentText(habit.firstShare)),
             u"%1 (%2)"_s.arg(habitWords(habit.habit, habit.second), percentText(habit.secondShare))});
    page.table(
        {{Report::tr("Habits that differ: this file"), 1}, {Report::tr("What it is compared with"), 1}},
        rows);
    if (!favoursOneAuthor)
        writeShared();
    if (!reasons.sharedHabits.empty() || !reasons.differingHabits.empty())
        page.paragraph(Report::tr("Habits in common: %1. Habits that differ: %2. Shares are among %3. Habits "
                                  "illustrate a finding; "
                                  "they are not independent, and must not be multiplied.")
                           .arg(countText(reasons.sharedHabits.size()),
                                countText(reasons.differingHabits.size()),
                                populationTitle(reasons.habitPopulation)),
                       Type::Small);
}

void writeScorePlots(Typesetter& page, const Comparison& comparison) {
    std::vector<QPicture> plots;
    for (const EngineScore& engine : comparison.engines)
        if (engine.score && !engine.sameAuthor.empty() && !engine.differentAuthors.empty())
            plots.push_back(scoreFigure(engine, page.progress()));
    if (plots.size() % 2 == 1) {
        plots.emplace_back();
        plots.back().setBoundingRect(plots.front().boundingRect());
    }
    page.need(static_cast<double>(plots.size()) * 62 * pt + 20 * pt);
    for (std::size_t left = 0; left < plots.size(); left += 2)
        page.figure(
            {plots[left], plots[left + 1]},
            left + 2 < plots.size()
                ? QString()
                : Report::tr("Each engine's score (black) among its scores for pairs of reference files."));
}

void writeReasons(ReportDraft& draft, const Comparison& comparison) {
    Typesetter& page = draft.page;
    page.paragraph(joinSentences(
        {comparison.author.isEmpty()
             ? QString()
             : Report::tr(
                   "The file was weighed against the known files of %1, of which exhibit %2 is most like it.")
                   .arg(visibleText(comparison.author), QString::number(comparison.second)),
         formatSetSizes(comparison), sharedPassagesSentence(comparison)}));
    if (comparison.weight.reason != InconclusiveReason::Copying) {
        writeHabits(page, comparison.reasons, comparison.weight.log10Lr.value_or(0) >= 0);
        if (comparison.author.isEmpty())
            writeScorePlots(page, comparison);
    }
    writeExcerpts(page, draft.dossier, comparison);
}

void writeClaims(ReportDraft& draft, const ReportItem& item) {
    std::vector<QStringList> rows;
    for (const ExhibitId exhibit : {item.file, item.other})
        if (const FileFinding* file = findFile(draft.findings, exhibit))
            for (const ClaimFinding& claim : file->claims | std::views::take(mostClaims))
                rows.push_back({Report::tr("Exhibit %1, line %2").arg(exhibit).arg(claim.line + 1),
                                visibleText(claim.text)});
    if (rows.empty())
        return;
    draft.page.label(Report::tr("Names and addresses in comments, which do not move the score"));
    draft.page.table({{{}, 1}, {{}, 3, Qt::AlignLeft, Type::Code}}, rows);
}

} // namespace

void writeFinding(ReportDraft& draft, const ReportItem& item) {
    const FindingIndex& index = draft.index;
    const Comparison* comparison = index.comparison(item);
    draft.page.need(260 * pt);
    draft.page.subsection(item.other == 0 && item.kind != ReportItem::Kind::Group
                              ? draft.dossier.exhibitTitle(item.file)
                              : index.subject(item));
    switch (item.kind) {
    case ReportItem::Kind::Pair:
        if (comparison != nullptr)
            writeVerdict(draft, item, comparison->weight,
                         {conflictSentence(comparison->conflict), weightSentence(comparison->weight)},
                         comparison->conclusion == Conclusion::Conflicting);
        break;
    case ReportItem::Kind::Attribution:
        if (const Attribution* attribution = index.attribution(item.file))
            writeAttribution(draft, item, *attribution);
        break;
    case ReportItem::Kind::Misfit:
        if (const AuditedFile* file = index.audited(item.file))
            writeMisfit(draft, item, *file);
        break;
    case ReportItem::Kind::Group:
        if (const LinkedGroup* group = index.group(item.file))
            writeGroup(draft, item, *group);
        return;
    case ReportItem::Kind::Copy:
        writeVerdict(draft, item, {}, {noOpinionSentence(InconclusiveReason::Copying)});
        break;
    }
    if (comparison != nullptr)
        writeReasons(draft, *comparison);
    writeClaims(draft, item);
}

} // namespace ductus
