#include "tippett_plot.h"

#include "number_words.h"
#include "plot_parts.h"

#include <algorithm>

namespace ductus {

TippettPlot::TippettPlot(QWidget* parent) : PlotView(tr("Tippett plot"), parent) {
    plot().xAxis->setLabel(tr("Likelihood ratio"));
    plot().yAxis->setLabel(tr("Share at this ratio or more"));
    setTickWords(*plot().xAxis, [](double tick) { return ratioText(std::round(tick)); }, 1);
    setTickWords(*plot().yAxis, shareTick);
}

void TippettPlot::setCurves(std::vector<TippettPoint> points) {
    points_ = std::move(points);
    restart();
}

bool TippettPlot::populate() {
    if (points_.empty())
        return false;
    addGuide(plot(), {0, 0}, {0, 1}, colours());
    const auto steps = [this](double TippettPoint::* share) {
        QPolygonF line;
        double from = extent().left();
        for (const TippettPoint& point : points_)
            line << QPointF(std::exchange(from, point.log10Lr), point.*share)
                 << QPointF(point.log10Lr, point.*share);
        return line << QPointF(from, 0) << QPointF(extent().right(), 0);
    };
    addCurve(plot(), steps(&TippettPoint::same), QPen(colours().same, 2), tr("Same author"));
    addCurve(plot(), steps(&TippettPoint::different), QPen(colours().different, 2, Qt::DotLine),
             tr("Different authors"));
    showLegend(Qt::AlignRight | Qt::AlignTop);
    return true;
}

QRectF TippettPlot::extent() const {
    const double reach = std::max({1.0, -points_.front().log10Lr, points_.back().log10Lr}) + 0.4;
    // The curves may pass through any corner, so the legend has room of its own above them.
    return {-reach, -0.02, 2 * reach, 1.21};
}

QString TippettPlot::hoverText(QPointF pixel) const {
    const auto point = std::ranges::lower_bound(points_, toValue(pixel).x(), {}, &TippettPoint::log10Lr);
    if (point == points_.end())
        return {};
    return tr("A likelihood ratio of %1 or more:\n%2 of same-author comparisons\n%3 of different-author "
              "comparisons")
        .arg(ratioText(point->log10Lr), percentText(point->same), percentText(point->different));
}

} // namespace ductus
