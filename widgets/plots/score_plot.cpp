#include "score_plot.h"

#include "number_words.h"
#include "plot_parts.h"

#include <algorithm>

namespace ductus {
namespace {

/// A smooth estimate of the density across `span`, with its peak at 1.
QPolygonF densityOutline(const std::vector<float>& sorted, const QRectF& span) {
    constexpr int points = 120;
    const double spread = sorted[sorted.size() * 3 / 4] - sorted[sorted.size() / 4];
    const double bandwidth = std::max(0.67 * spread * std::pow(sorted.size(), -0.2), span.width() / points);
    const std::size_t stride = sorted.size() / 500 + 1;
    QPolygonF outline;
    double peak = 1e-12;
    for (int point = 0; point <= points; ++point) {
        const double score = span.left() + span.width() * point / points;
        double density = 0;
        for (std::size_t index = stride / 2; index < sorted.size(); index += stride) {
            const double distance = (sorted[index] - score) / bandwidth;
            density += std::exp(-distance * distance / 2);
        }
        outline << QPointF(score, density);
        peak = std::max(peak, density);
    }
    outline = QTransform::fromScale(1, 1 / peak).map(outline);
    outline.prepend({span.left(), 0});
    return outline << QPointF(span.right(), 0);
}

double shareBelow(const std::vector<float>& sorted, double score) {
    return static_cast<double>(std::ranges::lower_bound(sorted, score, std::less<double>()) -
                               sorted.begin()) /
           static_cast<double>(sorted.size());
}

} // namespace

ScorePlot::ScorePlot(QWidget* parent) : PlotView(tr("Score among reference scores"), parent) {
    plot().axisRect()->setRangeZoom(Qt::Horizontal);
    plot().axisRect()->setMinimumMargins({10, 4, 10, 4});
    setEmptyText(tr("There are no reference scores for this comparison."));
}

void ScorePlot::setScores(std::optional<double> score, std::vector<float> sameAuthor,
                          std::vector<float> differentAuthors, const QString& scoreName) {
    score_ = score;
    same_ = std::move(sameAuthor);
    different_ = std::move(differentAuthors);
    scoreName_ = scoreName;
    setAccessibleName(scoreName);
    restart();
}

bool ScorePlot::populate() {
    if (same_.empty() || different_.empty())
        return false;
    plot().xAxis->setLabel(scoreName_);
    plot().xAxis->grid()->setVisible(false);
    plot().yAxis->setVisible(false);
    const auto addDistribution = [this](const std::vector<float>& scores, QColor colour,
                                        Qt::PenStyle dashes) {
        QCPCurve* curve = addCurve(plot(), densityOutline(scores, extent()), QPen(colour, 1.5, dashes));
        colour.setAlpha(50);
        curve->setBrush(colour);
    };
    addDistribution(different_, colours().different, Qt::DashLine);
    addDistribution(same_, colours().same, Qt::SolidLine);
    addSketch(plot(), SketchArea::InsideAxes, [this](QCPPainter& painter) {
        const QRect area = plot().axisRect()->rect();
        painter.setPen(colours().different);
        painter.drawText(area, Qt::AlignLeft | Qt::AlignTop, tr("Different authors"));
        painter.setPen(colours().same);
        painter.drawText(area, Qt::AlignRight | Qt::AlignTop, tr("Same author"));
        if (!score_)
            return;
        const QPointF head(toPixel({*score_, 0}).x(), area.top() + painter.fontMetrics().height() + 6);
        painter.setPen(QPen(colours().ink, 2));
        painter.setBrush(colours().ink);
        painter.drawLine(QLineF(head, {head.x(), area.bottom() + 1.0}));
        painter.drawEllipse(head, 3, 3);
    });
    setCaption(score_ ? placeOf(*score_) : QString());
    return true;
}

QRectF ScorePlot::extent() const {
    double low = std::min(same_[same_.size() / 200], different_[different_.size() / 200]);
    double high = std::max(same_[same_.size() - 1 - same_.size() / 200],
                           different_[different_.size() - 1 - different_.size() / 200]);
    low = std::min(low, score_.value_or(low));
    high = std::max(high, score_.value_or(high));
    const double margin = std::max(high - low, 1e-3) * 0.06;
    return {low - margin, 0, high - low + 2 * margin, 1.4};
}

QString ScorePlot::placeOf(double score) const {
    return tr("%1 is above %2 of different-author and %3 of same-author reference scores.")
        .arg(scoreText(score), percentText(shareBelow(different_, score)),
             percentText(shareBelow(same_, score)));
}

QString ScorePlot::hoverText(QPointF pixel) const {
    return placeOf(toValue(pixel).x());
}

} // namespace ductus
