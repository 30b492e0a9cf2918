#include "attribution_view.h"

#include "finding_words.h"
#include "number_words.h"
#include "prompts.h"
#include "safe_text.h"
#include "table.h"
#include "term_words.h"
#include "verdict_card.h"
#include "workspace.h"

#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>

namespace ductus {
namespace {

Cell attributionCell(const CaseFindings& findings, const Attribution& attribution, int column) {
    const bool ranked = !attribution.rankings.empty() && !attribution.rankings.front().candidates.empty();
    switch (column) {
    case 0:
        return {pathIn(findings, attribution.file)};
    case 1:
        return {ranked ? visibleText(attribution.rankings.front().candidates.front().author) : QString()};
    case 2:
        return weightCell(attribution.weight);
    default:
        return {.text = attribution.weight.log10Lr ? conclusionTitle(attribution.conclusion)
                                                   : noOpinionTitle(attribution.weight.reason),
                .tone = toneOf(attribution),
                .tip = headline(attribution)};
    }
}

Cell candidateCell(const Candidate& candidate, std::size_t place, int column) {
    switch (column) {
    case 0:
        return countCell(place + 1);
    case 1:
        return {visibleText(candidate.author)};
    case 2:
        return {.text = scoreText(candidate.score), .number = candidate.score};
    default:
        return weightCell(candidate.weight);
    }
}

} // namespace

AttributionView::AttributionView(Workspace& workspace)
    : FindingsView(workspace, "attribution", Part::Attributions),
      files_(new Table(
          tr("Questioned files"),
          {{tr("Questioned file")}, {tr("Best candidate"), 16}, {tr("Ratio"), 11}, {tr("Conclusion"), 15}})),
      candidates_(new Table(tr("Candidates"),
                            {{tr("Rank"), 5}, {tr("Candidate")}, {tr("Score"), 8}, {tr("Ratio"), 12}})),
      engines_(new QTabBar), verdict_(new VerdictCard), search_(mutedLabel()) {
    files_->setObjectName("questioned");
    engines_->setAccessibleName(tr("Engine"));
    engines_->setDocumentMode(true);
    for (const EngineKind engine : allEngines)
        engines_->setTabToolTip(engines_->addTab(engineTitle(engine)),
                                plainToolTip(engineDescription(engine)));
    QWidget* actions =
        boxed(hbox({pushButton(tr("Show the reasons"), [this] { showReasons(); }),
                    pushButton(tr("Add note…"),
                               [this] {
                                   if (const Attribution* chosen = attribution())
                                       askForNote(this, this->workspace(), {.exhibit = chosen->file});
                               }),
                    nullptr}));
    QBoxLayout* detail = vbox({verdict_, boxed(vbox({engines_, candidates_}, 0)), actions});
    detail->setStretch(1, 1);
    detail_ = boxed(detail);
    QBoxLayout* page =
        vbox({splitter(Qt::Horizontal,
                       boxed(vbox({files_->makeFilter(tr("Filter by file or candidate")), files_})), detail_,
                       6, 5),
              search_});
    page->setStretch(0, 1);
    setContent(page);

    connect(files_, &Table::chosen, this, [this] {
        showAttribution();
        if (const Attribution* chosen = attribution())
            this->workspace().selection().select({chosen->file}, this);
    });
    connect(files_, &Table::opened, this, [this] { showReasons(); });
    connect(candidates_, &Table::opened, this, [this] { showReasons(); });
    connect(engines_, &QTabBar::currentChanged, this, [this] { showRanking(); });
    connect(&workspace.results(), &Results::partAdded, this, [this](Part part) {
        if (part == Part::OtherEngines && contentShown())
            showRanking();
    });
}

void AttributionView::present() {
    if (findings()->search.candidates == 0)
        return advise(
            tr("There are no known authors"),
            tr("To name candidates, assign files to their authors in the list of exhibits. Without them, "
               "Linking groups the questioned files by likely author."),
            tr("Go to Linking"), [this] { emit workspace().requests().showLinking(); });
    if (findings()->attributions.empty())
        return advise(
            tr("There are no questioned files"),
            tr("Add the files whose author you seek. To check that each known file fits its author, "
               "see the audit."),
            tr("Add questioned files…"), [this] { emit workspace().requests().chooseEvidence(); });
    files_->setRecords(findings()->attributions.size(), [all = findings()](std::size_t record, int column) {
        return attributionCell(*all, all->attributions[record], column);
    });
    search_->setText(searchSentence(findings()->search));
    const auto engine = std::ranges::find(allEngines, findings()->provenance.settings.engine);
    engines_->setCurrentIndex(static_cast<int>(engine - allEngines.begin()));
}

void AttributionView::followSelection() {
    files_->selectWhere([this](std::size_t record) {
        return workspace().selection().contains(findings()->attributions[record].file);
    });
    files_->selectSomething();
    showAttribution();
}

const Attribution* AttributionView::attribution() const {
    // The latest findings, as the other engines' rankings arrive after the page is drawn.
    const FindingsPtr& latest = workspace().results().findings();
    const std::optional<std::size_t> record = files_->currentRecord();
    return record && latest && *record < latest->attributions.size() ? &latest->attributions[*record]
                                                                     : nullptr;
}

const Ranking* AttributionView::ranking() const {
    const Attribution* chosen = attribution();
    if (!chosen)
        return nullptr;
    const auto found =
        std::ranges::find(chosen->rankings, allEngines.at(engines_->currentIndex()), &Ranking::engine);
    return found == chosen->rankings.end() ? nullptr : &*found;
}

void AttributionView::showAttribution() {
    const Attribution* chosen = attribution();
    detail_->setEnabled(chosen != nullptr);
    if (chosen)
        verdict_->state(&chosen->weight, toneOf(*chosen), headline(*chosen),
                        {weightSentence(chosen->weight), conflictSentence(chosen->conflict)});
    else
        verdict_->state(nullptr, Tone::Neutral, tr("No file is selected"), {});
    showRanking();
}

void AttributionView::showRanking() {
    const Ranking* shown = ranking();
    const bool coming = attribution() && !attribution()->rankings.empty() && !shown;
    if (coming)
        workspace().results().hurry(Part::OtherEngines);
    candidates_->setEmptyText(coming ? tr("This engine has not ranked the candidates yet.") : QString());
    const auto candidates = shown ? shown->candidates : std::vector<Candidate>();
    candidates_->setRecords(candidates.size(), [candidates](std::size_t record, int column) {
        return candidateCell(candidates[record], record, column);
    });
    candidates_->setColumnHidden(3, allEngines.at(engines_->currentIndex()) != EngineKind::Fused);
    candidates_->selectSomething();
}

void AttributionView::showReasons() {
    const Attribution* chosen = attribution();
    if (!chosen)
        return;
    const Ranking* shown = ranking();
    const std::optional<std::size_t> place = candidates_->currentRecord();
    Requests& requests = workspace().requests();
    if (chosen->copyOf && place.value_or(0) == 0)
        emit requests.compare({chosen->file, *chosen->copyOf});
    else if (shown && place)
        emit requests.compare({.first = chosen->file, .author = shown->candidates[*place].author});
    else
        emit requests.openExhibit(chosen->file);
}

} // namespace ductus
