#include "validation_view.h"

#include "error_curve_plot.h"
#include "finding_plots.h"
#include "finding_words.h"
#include "number_words.h"
#include "parts.h"
#include "table.h"
#include "term_words.h"
#include "tippett_plot.h"

#include <QComboBox>
#include <QHeaderView>

namespace ductus {
namespace {

// Under this many authors, resampling them says little.
constexpr std::size_t fewAuthors = 10;

Cell figureCell(const EngineValidation& engine, int column) {
    const auto share = [](std::optional<double> value) {
        return value ? Cell{.text = percentText(*value), .number = value} : Cell{};
    };
    switch (column) {
    case 0:
        return {.text = engineTitle(engine.engine), .tip = engineDescription(engine.engine)};
    case 1:
        return {.text = percentText(engine.equalErrorRate), .number = engine.equalErrorRate.value};
    case 2:
        return {.text = scoreText(engine.areaUnderCurve, 3), .number = engine.areaUnderCurve.value};
    case 3:
        return share(engine.rank1);
    default:
        return share(engine.rank3);
    }
}

QWidget* titled(const QString& title, QWidget* plot) {
    QBoxLayout* layout = vbox({heading(title, 1), plot}, 2);
    layout->setStretch(1, 1);
    return boxed(layout);
}

} // namespace

ValidationView::ValidationView(Workspace& workspace)
    : FindingsView(workspace, "validation", Part::Validation), choice_(new QComboBox), basis_(mutedLabel()),
      calibration_(plainLabel()), threshold_(plainLabel()),
      figures_(new Table(tr("Error rates"), {{tr("Engine")},
                                             {tr("Equal error rate (95% interval)"), 28},
                                             {tr("Area under the curve (95% interval)"), 28},
                                             {tr("Ranked first"), 10},
                                             {tr("In the first three"), 10}})),
      roc_(new ErrorCurvePlot(ErrorCurvePlot::Kind::Roc)),
      det_(new ErrorCurvePlot(ErrorCurvePlot::Kind::Det)), tippett_(new TippettPlot) {
    choice_->setAccessibleName(tr("Measured on"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    figures_->setFixedHeight(static_cast<int>(allEngines.size()) * (fontMetrics().height() + 10) +
                             figures_->header()->sizeHint().height() + 6);
    QBoxLayout* top = hbox({choice_, basis_}, 12);
    top->setStretch(1, 1);
    QBoxLayout* plots = hbox({});
    for (QWidget* plot : {titled(tr("ROC: links found against false links"), roc_),
                          titled(tr("DET: both errors, close up"), det_),
                          titled(tr("Tippett: spread of the ratios"), tippett_)})
        plots->addWidget(plot, 1);
    QBoxLayout* page = vbox({boxed(top), figures_, calibration_, boxed(plots), new Card(hbox({threshold_}))});
    page->setStretch(3, 1);
    setContent(page);

    connect(choice_, &QComboBox::activated, this, [this] { showTrial(); });
    for (ErrorCurvePlot* plot : {roc_, det_})
        connect(plot, &ErrorCurvePlot::thresholdMoved, this, [this, plot](const RocPoint& point) {
            (plot == roc_ ? det_ : roc_)->setThreshold(point.threshold);
            showThreshold(point.threshold, point.falsePositiveRate, point.falseNegativeRate);
        });
}

void ValidationView::present() {
    trials_.clear();
    choice_->clear();
    if (const auto& own = findings()->validation; own && !own->engines.empty()) {
        choice_->addItem(tr("This case"));
        QString basis =
            tr("Each of %1 known files against each of %2 authors, with the scored file left out.")
                .arg(countText(own->files), countText(own->engines.front().authors));
        if (own->copiesLeftOut > 0)
            basis += u' ' + tr("Copies left out: %1.").arg(countText(own->copiesLeftOut));
        if (own->engines.front().authors < fewAuthors)
            basis += u' ' + tr("So few authors give only a rough idea: rely on the model's own figures.");
        trials_.push_back({basis, own->engines});
    }
    for (const ModelValidation& model : findings()->modelValidation) {
        choice_->addItem(tr("The model, on %1").arg(formatCodeKind(model.kind)));
        trials_.push_back({formatValidationBasis(model), {model.figures}});
    }
    if (trials_.empty())
        return advise(
            tr("There are no error rates for this case"),
            tr("The model is not validated on this language. To measure errors on the case itself, add "
               "two known authors or more, with several files each."));
    showTrial();
}

void ValidationView::showTrial() {
    const Trial& trial = trials_.at(static_cast<std::size_t>(choice_->currentIndex()));
    basis_->setText(trial.basis);
    figures_->setRecords(trial.engines.size(), [engines = trial.engines](std::size_t record, int column) {
        return figureCell(engines[record], column);
    });
    for (const int column : {3, 4})
        figures_->setColumnHidden(column, !trial.engines.front().rank1);
    plotErrorCurves(*roc_, trial.engines);
    plotErrorCurves(*det_, trial.engines);
    threshold_->setText(
        tr("Drag the marker on a curve to see what a threshold would cost in errors of each kind."));

    const auto calibrated =
        std::ranges::find_if(trial.engines, [](const auto& one) { return one.calibration.has_value(); });
    const EngineValidation& engine = calibrated == trial.engines.end() ? trial.engines.front() : *calibrated;
    plotTippett(*tippett_, engine);
    calibration_->setVisible(engine.calibration.has_value());
    if (const std::optional<CalibrationFigures>& figures = engine.calibration)
        calibration_->setText(
            tr("Cllr %1, at best %2; 0 is perfect and 1 is useless. Different authors at a "
               "ratio of %5 or more: %3. "
               "The same author at %6 or less: %4.")
                .arg(scoreText(figures->cllr), scoreText(figures->minimumCllr),
                     percentText(figures->falseLinks), percentText(figures->falseExclusions),
                     ratioText(figures->linkThreshold), ratioText(figures->exclusionThreshold)));
}

void ValidationView::showThreshold(double threshold, double falseLinks, double misses) {
    threshold_->setText(
        tr("At a threshold of %1, %2 of different authors would be linked, and %3 of true links missed.")
            .arg(scoreText(threshold), percentText(falseLinks), percentText(misses)));
}

} // namespace ductus
