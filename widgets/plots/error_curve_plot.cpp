#include "error_curve_plot.h"

#include "det.h"
#include "number_words.h"
#include "plot_parts.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

/// A rate of zero lies at infinity on a DET axis, so the axis ends here.
constexpr double leastDetRate = 1e-4;

double detPlace(double rate) {
    return probit(std::clamp(rate, leastDetRate, 1 - leastDetRate));
}

void setDetTicks(QCPAxis& axis) {
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->addTick(detPlace(leastDetRate), u"≤"_s + shareTick(leastDetRate));
    for (const double rate : {0.01, 0.05, 0.2, 0.5})
        ticker->addTick(detPlace(rate), shareTick(rate));
    axis.setTicker(ticker);
}

QString errorsAt(const ErrorCurve& curve, const RocPoint& point) {
    return ErrorCurvePlot::tr("%1 at threshold %2: %3 false links, %4 missed links")
        .arg(curve.name, curve.likelihoodRatios ? ratioText(point.threshold) : scoreText(point.threshold),
             percentText(point.falsePositiveRate), percentText(point.falseNegativeRate));
}

} // namespace

ErrorCurvePlot::ErrorCurvePlot(Kind kind, QWidget* parent)
    : PlotView(kind == Kind::Roc ? tr("ROC curves") : tr("DET curves"), parent), kind_(kind) {
    setWhatsThis(tr("Each point of a curve is a threshold. Drag the round marker, or press [ and ], "
                    "to see the errors that a threshold makes."));
    plot().xAxis->setLabel(tr("False links"));
    plot().yAxis->setLabel(kind == Kind::Roc ? tr("True links") : tr("Missed links"));
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis})
        if (kind == Kind::Roc)
            setTickWords(*axis, shareTick);
        else
            setDetTicks(*axis);
}

void ErrorCurvePlot::setCurves(std::vector<ErrorCurve> curves) {
    curves_ = std::move(curves);
    std::erase_if(curves_, [](const ErrorCurve& curve) { return curve.points.empty(); });
    marker_.reset();
    if (!curves_.empty()) {
        const std::vector<RocPoint>& points = curves_.front().points;
        marker_ =
            std::ranges::min_element(points, {},
                                     [](const RocPoint& point) {
                                         return std::max(point.falsePositiveRate, point.falseNegativeRate);
                                     }) -
            points.begin();
    }
    restart();
}

void ErrorCurvePlot::setThreshold(std::optional<double> threshold) {
    marker_.reset();
    if (threshold && !curves_.empty()) {
        const std::vector<RocPoint>& points = curves_.front().points;
        marker_ =
            std::ranges::lower_bound(points.begin(), points.end() - 1, *threshold, {}, &RocPoint::threshold) -
            points.begin();
    }
    rebuild();
}

std::optional<QPoint> ErrorCurvePlot::thresholdPosition() const {
    if (!marker_)
        return std::nullopt;
    return plot().mapToParent(toPixel(place(curves_.front().points[*marker_])).toPoint());
}

QPointF ErrorCurvePlot::place(const RocPoint& point) const {
    if (kind_ == Kind::Roc)
        return {point.falsePositiveRate, 1 - point.falseNegativeRate};
    return {detPlace(point.falsePositiveRate), detPlace(point.falseNegativeRate)};
}

bool ErrorCurvePlot::populate() {
    if (curves_.empty())
        return false;
    // Where both errors are equal.
    addGuide(plot(), place({0, 0.1, 0.1}), place({0, 0.4, 0.4}), colours());
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    for (std::size_t index = 0; index < curves_.size(); ++index) {
        const ErrorCurve& curve = curves_[index];
        QPolygonF line;
        for (const RocPoint& point : curve.points)
            line << place(point);
        const QString figures =
            kind_ == Kind::Roc
                ? tr("%1: EER %2, AUC %3")
                      .arg(curve.name, percentText(curve.equalErrorRate), scoreText(curve.areaUnderCurve, 3))
                : tr("%1: EER %2").arg(curve.name, percentText(curve.equalErrorRate));
        addCurve(plot(), line,
                 QPen(colours().series(index), index == 0 ? 2.2 : 1.6, dashes.at(index % dashes.size())),
                 figures);
    }
    showLegend(Qt::AlignRight | (kind_ == Kind::Roc ? Qt::AlignBottom : Qt::AlignTop));
    setCaption(marker_ ? errorsAt(curves_.front(), curves_.front().points[*marker_]) : QString());
    addSketch(plot(), SketchArea::InsideAxes, [this](QCPPainter& painter) {
        if (!marker_)
            return;
        painter.setPen(QPen(colours().ink, 2));
        painter.setBrush(colours().background);
        painter.drawEllipse(toPixel(place(curves_.front().points[*marker_])), 5.5, 5.5);
    });
    return true;
}

QRectF ErrorCurvePlot::extent() const {
    if (kind_ == Kind::Roc)
        return {-0.02, -0.02, 1.04, 1.04};
    const double low = detPlace(0) - 0.1;
    return {QPointF(low, low), QPointF(detPlace(0.7), detPlace(0.7))};
}

std::size_t ErrorCurvePlot::nearest(const ErrorCurve& curve, QPointF pixel) const {
    return std::ranges::min_element(
               curve.points, {},
               [&](const RocPoint& point) { return QLineF(pixel, toPixel(place(point))).length(); }) -
           curve.points.begin();
}

QString ErrorCurvePlot::hoverText(QPointF pixel) const {
    QStringList lines;
    for (const ErrorCurve& curve : curves_)
        if (const RocPoint& point = curve.points[nearest(curve, pixel)];
            QLineF(pixel, toPixel(place(point))).length() < 20)
            lines << errorsAt(curve, point);
    return lines.join(u'\n');
}

bool ErrorCurvePlot::pressed(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    const std::size_t point = nearest(curves_.front(), pixel);
    if (QLineF(pixel, toPixel(place(curves_.front().points[point]))).length() > 12)
        return false;
    moveMarker(point);
    return true;
}

void ErrorCurvePlot::dragged(QPointF pixel) {
    if (!curves_.empty())
        moveMarker(nearest(curves_.front(), pixel));
}

void ErrorCurvePlot::moveMarker(std::size_t point) {
    marker_ = point;
    const RocPoint errors = curves_.front().points[point];
    setCaption(errorsAt(curves_.front(), errors));
    repaintPlot();
    emit thresholdMoved(errors);
}

void ErrorCurvePlot::keyPressEvent(QKeyEvent* event) {
    if (marker_ && event->key() == Qt::Key_BracketLeft)
        moveMarker(std::max<std::size_t>(*marker_, 1) - 1);
    else if (marker_ && event->key() == Qt::Key_BracketRight)
        moveMarker(std::min(*marker_ + 1, curves_.front().points.size() - 1));
    else
        PlotView::keyPressEvent(event);
}

} // namespace ductus
