#include "plot_parts.h"

#include "plot_view.h"

namespace ductus {
namespace {

constexpr int captionFlags = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;

class Sketch : public QCPAbstractItem {
public:
    Sketch(QCustomPlot* plot, std::function<void(QCPPainter&)> paint)
        : QCPAbstractItem(plot), paint_(std::move(paint)) {}

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/,
                      QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override {
        painter->setFont(parentPlot()->font());
        paint_(*painter);
    }

private:
    std::function<void(QCPPainter&)> paint_;
};

class WordedTicker : public QCPAxisTicker {
public:
    WordedTicker(std::function<QString(double)> words, double leastStep)
        : words_(std::move(words)), leastStep_(leastStep) {}

protected:
    double getTickStep(const QCPRange& range) override {
        const double step = QCPAxisTicker::getTickStep(range);
        return leastStep_ > 0 ? std::max(1.0, std::round(step / leastStep_)) * leastStep_ : step;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return words_(tick);
    }

private:
    std::function<QString(double)> words_;
    double leastStep_;
};

} // namespace

PlotCaption::PlotCaption(QCustomPlot* plot) : QCPLayoutElement(plot) {
    setMargins({8, 0, 8, 4});
}

QSize PlotCaption::minimumOuterSizeHint() const {
    if (text_.isEmpty())
        return {};
    const QRect room(0, 0, parentPlot()->viewport().width() - margins().left() - margins().right(), 0);
    return {0, QFontMetrics(parentPlot()->font()).boundingRect(room, captionFlags, text_).height() +
                   margins().bottom()};
}

QSize PlotCaption::maximumOuterSizeHint() const {
    return {QWIDGETSIZE_MAX, std::max(0, minimumOuterSizeHint().height())};
}

void PlotCaption::draw(QCPPainter* painter) {
    painter->setFont(parentPlot()->font());
    painter->setPen(colour_);
    painter->drawText(rect(), captionFlags | Qt::TextDontClip, text_);
}

void addSketch(QCustomPlot& plot, SketchArea area, std::function<void(QCPPainter&)> paint) {
    auto* sketch = new Sketch(&plot, std::move(paint));
    sketch->setClipToAxisRect(area == SketchArea::InsideAxes);
} // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): the plot owns its items

QCPCurve* addCurve(QCustomPlot& plot, const QPolygonF& points, const QPen& pen, const QString& name) {
    auto* curve = new QCPCurve(plot.xAxis, plot.yAxis);
    for (const QPointF& point : points)
        curve->addData(point.x(), point.y());
    curve->setPen(pen);
    curve->setName(name);
    if (!name.isEmpty())
        curve->addToLegend();
    return curve;
}

void addGuide(QCustomPlot& plot, QPointF through, QPointF andThrough, const PlotColours& colours) {
    auto* line = new QCPItemStraightLine(&plot);
    line->point1->setCoords(through);
    line->point2->setCoords(andThrough);
    line->setPen(QPen(colours.faintInk, 0.6, Qt::DashLine));
}

void setTickWords(QCPAxis& axis, std::function<QString(double)> words, double leastStep) {
    axis.setTicker(QSharedPointer<WordedTicker>::create(std::move(words), leastStep));
}

QString shareTick(double share) {
    return PlotView::tr("%1%").arg(QLocale().toString(100 * share, 'g', 6));
}

bool isVectorised(const QCPPainter& painter) {
    return painter.modes().testFlag(QCPPainter::pmVectorized);
}

} // namespace ductus
