#pragma once

#include "plot_colours.h"

#include <qcustomplot.h>

#include <functional>

// What the plots add to QCustomPlot. No header that leaves this folder may include it.

namespace ductus {

/// Wrapped text across the foot of a plot.
class PlotCaption : public QCPLayoutElement {
public:
    explicit PlotCaption(QCustomPlot* plot);

    void setText(const QString& text) { text_ = text; }
    void setColour(const QColor& colour) { colour_ = colour; }
    [[nodiscard]] QSize minimumOuterSizeHint() const override;
    [[nodiscard]] QSize maximumOuterSizeHint() const override;

protected:
    void draw(QCPPainter* painter) override;

private:
    QString text_;
    QColor colour_;
};

enum class SketchArea : std::uint8_t { InsideAxes, WholePlot };

/// Has the plot call `paint` whenever it is drawn, on screen or in an export, until its items are cleared.
void addSketch(QCustomPlot& plot, SketchArea area, std::function<void(QCPPainter&)> paint);

/// A curve through the points in their order.
QCPCurve* addCurve(QCustomPlot& plot, const QPolygonF& points, const QPen& pen, const QString& name = {});

/// A thin dashed line to read the curves against.
void addGuide(QCustomPlot& plot, QPointF through, QPointF andThrough, const PlotColours& colours);

/// Labels the usual ticks in one's own words. `leastStep` keeps them at least that far apart.
void setTickWords(QCPAxis& axis, std::function<QString(double)> words, double leastStep = 0);

/// A percentage with no more decimals than it has.
[[nodiscard]] QString shareTick(double share);

[[nodiscard]] bool isVectorised(const QCPPainter& painter);

} // namespace ductus
