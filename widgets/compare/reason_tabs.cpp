#include "reason_tabs.h"

#include "finding_plots.h"
#include "finding_words.h"
#include "number_words.h"
#include "parts.h"
#include "safe_text.h"
#include "score_plot.h"
#include "table.h"
#include "term_words.h"

namespace ductus {
namespace {

enum ReasonTab : std::uint8_t { EnginesTab, HabitsTab, PassagesTab, ClaimsTab };

std::optional<LineRange> oneLine(std::optional<std::uint32_t> line) {
    return line ? std::optional(LineRange{*line, *line}) : std::nullopt;
}

Cell linesCell(const LineRange& lines) {
    return {.text = ReasonTabs::tr("Lines %1 to %2").arg(lines.first + 1).arg(lines.last + 1)};
}

} // namespace

ReasonTabs::ReasonTabs(const GoTo& goTo)
    : shared_(new Table(tr("Shared habits"), {{tr("Shared habits, the rarest first")}})),
      differing_(new Table(tr("Differing habits"), {{tr("Differing habits")}})),
      passages_(
          new Table(tr("Shared passages"), {{tr("Left file")}, {tr("Right file")}, {tr("Tokens"), 10}})),
      claims_(new Table(tr("Claims"), {{tr("Where"), 26}, {tr("Comment, which does not move the score")}})) {
    setDocumentMode(true);
    setAccessibleName(tr("Reasons"));
    QBoxLayout* engines = hbox({}, 4);
    for (const EngineKind engine : allEngines) {
        plots_.push_back(new ScorePlot);
        plots_.back()->setAccessibleName(engineTitle(engine));
        plots_.back()->setEmptyText(engineTitle(engine));
        plots_.back()->setMinimumWidth(120);
        engines->addWidget(plots_.back(), 1);
    }
    addTab(boxed(engines), tr("Scores by engine"));
    addTab(boxed(hbox({shared_, differing_})), tr("Habits"));
    addTab(passages_, {});
    addTab(claims_, {});
    shared_->setEmptyText(tr("No habit stands out as shared."));
    differing_->setEmptyText(tr("No habit clearly differs."));
    passages_->setEmptyText(tr("The files share no passage word for word."));
    claims_->setEmptyText(tr("No comment gives a name, handle or address."));

    const auto onChoice = [this](Table* table, const std::function<void(std::size_t)>& show) {
        connect(table, &Table::chosen, this, [table, show] {
            if (const auto record = table->currentRecord())
                show(*record);
        });
    };
    for (Table* table : {shared_, differing_})
        onChoice(table, [this, table, goTo](std::size_t record) {
            const HabitFinding& habit =
                (table == shared_ ? reasons_.sharedHabits : reasons_.differingHabits)[record];
            goTo(oneLine(habit.firstLine), oneLine(habit.secondLine));
        });
    onChoice(passages_, [this, goTo](std::size_t record) {
        goTo(reasons_.passages[record].first, reasons_.passages[record].second);
    });
    onChoice(claims_, [this, goTo](std::size_t record) {
        const auto line = oneLine(claimed_[record].claim.line);
        goTo(claimed_[record].inFirst ? line : std::nullopt, claimed_[record].inFirst ? std::nullopt : line);
    });
    setComparison({}, nullptr);
}

void ReasonTabs::setComparison(const Comparison& comparison, const CaseFindings* findings) {
    reasons_ = comparison.reasons;
    for (std::size_t place = 0; place < plots_.size(); ++place) {
        const auto score = std::ranges::find(comparison.engines, allEngines.at(place), &EngineScore::engine);
        plotScore(*plots_[place],
                  score == comparison.engines.end() ? EngineScore{allEngines.at(place)} : *score);
    }
    const auto list = [](Table* table, const std::vector<HabitFinding>& habits) {
        table->setRecords(habits.size(),
                          [habits](std::size_t record, int) { return Cell{habitSentence(habits[record])}; });
    };
    list(shared_, reasons_.sharedHabits);
    list(differing_, reasons_.differingHabits);
    setTabToolTip(HabitsTab, tr("Counted among: %1").arg(populationTitle(reasons_.habitPopulation)));

    passages_->setRecords(reasons_.passages.size(),
                          [passages = reasons_.passages](std::size_t record, int column) {
                              const SharedPassage& passage = passages[record];
                              return column == 2 ? countCell(passage.tokens)
                                                 : linesCell(column == 0 ? passage.first : passage.second);
                          });
    setTabText(PassagesTab, tr("Shared passages (%1)").arg(countText(reasons_.passages.size())));
    showClaims(comparison, findings);
    if (!comparison.author.isEmpty() && currentIndex() == EnginesTab)
        setCurrentIndex(HabitsTab);
}

void ReasonTabs::showClaims(const Comparison& comparison, const CaseFindings* findings) {
    claimed_.clear();
    for (const bool first : {true, false})
        if (const FileFinding* file =
                findings ? findFile(*findings, first ? comparison.first : comparison.second) : nullptr)
            for (const ClaimFinding& claim : file->claims)
                claimed_.push_back({first, claim});
    claims_->setRecords(claimed_.size(), [claimed = claimed_](std::size_t record, int column) {
        const auto& [inFirst, claim] = claimed[record];
        if (column == 1)
            return Cell{visibleText(claim.text)};
        return Cell{(inFirst ? tr("Left file, line %1") : tr("Right file, line %1")).arg(claim.line + 1)};
    });
    setTabText(ClaimsTab, findings ? tr("Claims (%1)").arg(countText(claimed_.size())) : tr("Claims"));
    setTabEnabled(ClaimsTab, findings != nullptr);
}

} // namespace ductus
