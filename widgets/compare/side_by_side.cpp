#include "side_by_side.h"

#include "code_marks.h"
#include "code_pane.h"
#include "parts.h"
#include "safe_text.h"

#include <QCheckBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>

namespace ductus {

SideBySide::SideBySide(JobRunner& runner)
    : panes_{new CodePane(runner), new CodePane(runner)}, linked_(new QCheckBox(tr("Scroll together"))) {
    linked_->setChecked(true);
    QWidget* legend = markLegend({{Tone::Same, tr("Weighs for one author")},
                                  {Tone::Different, tr("Weighs against")},
                                  {Tone::Shared, tr("Shared word for word")},
                                  {Tone::Neutral, tr("Not counted")}});
    QBoxLayout* layout = vbox(
        {splitter(Qt::Horizontal, panes_[0], panes_[1], 1, 1), boxed(hbox({legend, nullptr, linked_}))}, 4);
    layout->setStretch(0, 1);
    setLayout(layout);
    for (const std::size_t side : {0U, 1U})
        connect(panes_.at(side)->edit().verticalScrollBar(), &QScrollBar::valueChanged, this,
                [this, side] { follow(side); });
}

void SideBySide::setFiles(const Exhibit* first, const Exhibit* second) {
    const QScopedValueRollback quiet(scrolling_, true);
    passages_.clear();
    for (const std::size_t side : {0U, 1U}) {
        const Exhibit* exhibit = side == 0 ? first : second;
        CodePane& pane = *panes_.at(side);
        pane.setTitle(exhibit ? visibleText(exhibit->path) : QString());
        pane.edit().setMarks({});
        if (!exhibit || !exhibit->text)
            pane.edit().setCode({}, {}, Language::Other);
        else if (exhibit->text != texts_.at(side))
            pane.edit().setCode(*exhibit->text, exhibit->fileName(), exhibit->language);
        texts_.at(side) = exhibit ? exhibit->text : nullptr;
    }
}

void SideBySide::mark(const Comparison& comparison, const CaseFindings* findings) {
    const Reasons& reasons = comparison.reasons;
    passages_ = reasons.passages;
    for (const bool first : {true, false}) {
        const std::vector<float>& weights = first ? reasons.firstLineWeights : reasons.secondLineWeights;
        float largest = 0;
        for (const float weight : weights)
            largest = std::max(largest, std::abs(weight));
        LineMarks marks;
        if (findings)
            markIgnoredLines(marks, findFile(*findings, first ? comparison.first : comparison.second));
        markWeights(marks, weights, largest);
        for (const SharedPassage& passage : passages_)
            markPassage(marks, first ? passage.first : passage.second);
        panes_.at(first ? 0 : 1)->edit().setMarks(std::move(marks));
    }
}

void SideBySide::goTo(std::optional<LineRange> first, std::optional<LineRange> second) {
    const QScopedValueRollback quiet(scrolling_, true);
    for (const std::size_t side : {0U, 1U})
        if (const auto& lines = side == 0 ? first : second)
            panes_.at(side)->edit().goToLines(static_cast<int>(lines->first), static_cast<int>(lines->last));
}

void SideBySide::startFinding() {
    panes_.at(panes_[1]->isAncestorOf(window()->focusWidget()) ? 1 : 0)->startFinding();
}

void SideBySide::follow(std::size_t leader) {
    if (scrolling_ || !linked_->isChecked())
        return;
    const QScopedValueRollback quiet(scrolling_, true);
    const QScrollBar& bar = *panes_.at(leader)->edit().verticalScrollBar();
    const int middle = bar.value() + bar.pageStep() / 2;
    int offset = 0;
    int nearest = std::numeric_limits<int>::max();
    for (const SharedPassage& passage : passages_) {
        const LineRange& own = leader == 0 ? passage.first : passage.second;
        const LineRange& other = leader == 0 ? passage.second : passage.first;
        const int distance =
            std::abs(middle - std::clamp(middle, static_cast<int>(own.first), static_cast<int>(own.last)));
        if (distance < nearest) {
            nearest = distance;
            offset = static_cast<int>(other.first) - static_cast<int>(own.first);
        }
    }
    panes_.at(1 - leader)->edit().verticalScrollBar()->setValue(bar.value() + offset);
}

} // namespace ductus
