#pragma once

#include "plot_view.h"
#include "roc.h"

#include <optional>

namespace ductus {

struct ErrorCurve {
    QString name;
    std::vector<RocPoint> points;
    double equalErrorRate = 0;
    double areaUnderCurve = 0;
    /// Whether the thresholds are log10 likelihood ratios, as opposed to plain scores.
    bool likelihoodRatios = false;
};

/// ROC or DET curves. The first curve carries a threshold to drag, or to move with [ and ].
class ErrorCurvePlot : public PlotView {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Roc, Det };

    explicit ErrorCurvePlot(Kind kind, QWidget* parent = nullptr);

    /// The threshold starts where both errors are equal.
    void setCurves(std::vector<ErrorCurve> curves);
    /// Moves the marker to the first point at or above it, or hides the marker. It emits nothing.
    void setThreshold(std::optional<double> threshold);

    /// Where the marker is in this widget.
    [[nodiscard]] std::optional<QPoint> thresholdPosition() const;

signals:
    void thresholdMoved(const ductus::RocPoint& point);

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;
    bool pressed(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void dragged(QPointF pixel) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QPointF place(const RocPoint& point) const;
    [[nodiscard]] std::size_t nearest(const ErrorCurve& curve, QPointF pixel) const;
    void moveMarker(std::size_t point);

    Kind kind_;
    std::vector<ErrorCurve> curves_;
    std::optional<std::size_t> marker_;
};

} // namespace ductus
