#include "learning_curve_plot.h"

#include "number_words.h"
#include "plot_parts.h"

#include <algorithm>

namespace ductus {
namespace {

double headroomAbove(const std::vector<QPointF>& points) {
    return points.empty() ? 1 : std::max(std::ranges::max(points, {}, &QPointF::y).y(), 1e-3) * 1.1;
}

QCPGraph* addSeries(QCustomPlot& plot, QCPAxis* axis, const std::vector<QPointF>& points, const QPen& pen,
                    const QString& name) {
    QCPGraph* graph = plot.addGraph(plot.xAxis, axis);
    for (const QPointF& point : points)
        graph->addData(point.x(), point.y());
    graph->setPen(pen);
    graph->setName(name);
    graph->addToLegend();
    axis->setLabel(name);
    axis->setVisible(true);
    return graph;
}

} // namespace

LearningCurvePlot::LearningCurvePlot(QWidget* parent) : PlotView(tr("Learning curve"), parent) {
    plot().axisRect()->setRangeZoom(Qt::Horizontal);
    plot().xAxis->setLabel(tr("Training step"));
    setTickWords(*plot().xAxis, [](double step) { return scoreText(step, 0); }, 1);
    setTickWords(*plot().yAxis2, shareTick);
    setEmptyText(tr("The learning curve appears once training has begun."));
}

void LearningCurvePlot::clear() {
    losses_.clear();
    errors_.clear();
    restart();
}

void LearningCurvePlot::addStep(double step, double loss, std::optional<double> equalErrorRate) {
    if (std::isfinite(loss))
        losses_.emplace_back(step, loss);
    if (equalErrorRate && std::isfinite(*equalErrorRate))
        errors_.emplace_back(step, *equalErrorRate);
    restart();
}

bool LearningCurvePlot::populate() {
    if (losses_.empty())
        return false;
    addSeries(plot(), plot().yAxis, losses_, QPen(colours().series(0), 1.4), tr("Training loss"));
    addSeries(plot(), plot().yAxis2, errors_, QPen(colours().series(1), 1.8), tr("Validation EER"))
        ->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, 7));
    plot().yAxis2->setRange(0, headroomAbove(errors_));
    showLegend(Qt::AlignLeft | Qt::AlignBottom);
    setCaption(errors_.empty() ? QString()
                               : tr("Lowest validation EER so far: %1")
                                     .arg(percentText(std::ranges::min(errors_, {}, &QPointF::y).y())));
    return true;
}

QRectF LearningCurvePlot::extent() const {
    return {0, 0, std::max(losses_.back().x(), 1.0) * 1.02, headroomAbove(losses_)};
}

QString LearningCurvePlot::hoverText(QPointF pixel) const {
    const auto distance = [step = toValue(pixel).x()](const QPointF& point) {
        return std::abs(point.x() - step);
    };
    const QPointF loss = std::ranges::min(losses_, {}, distance);
    QString text = tr("Step %1: loss %2").arg(scoreText(loss.x(), 0), scoreText(loss.y(), 3));
    if (!errors_.empty()) {
        const QPointF error = std::ranges::min(errors_, {}, distance);
        text += u'\n' + tr("Step %1: validation EER %2").arg(scoreText(error.x(), 0), percentText(error.y()));
    }
    return text;
}

} // namespace ductus
