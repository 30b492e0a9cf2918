#pragma once

#include "plot_view.h"

#include <QPolygonF>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace ductus {

struct MapMarker {
    std::int64_t exhibit = 0;
    QPointF position;
    /// An index into the map's authors, which chooses the marker. None for a questioned file.
    std::optional<std::size_t> author;
    /// Shown on hover, and beside a questioned file where there is room.
    QString name;
};

/// The t-SNE map. Shift and drag draws a lasso; N and P step through the files, and Enter opens one.
class MapPlot : public PlotView {
    Q_OBJECT

public:
    explicit MapPlot(QWidget* parent = nullptr);

    void setMarkers(std::vector<MapMarker> markers, QStringList authors);
    /// Rings these exhibits. It emits nothing.
    void setSelection(const std::vector<std::int64_t>& exhibits);
    /// Fades the other authors.
    void highlightAuthor(std::optional<std::size_t> author);
    /// Makes a plain drag draw the lasso.
    void setLassoMode(bool on) { lassoMode_ = on; }

    /// Where the exhibit is in this widget.
    [[nodiscard]] std::optional<QPoint> positionOf(std::int64_t exhibit) const;

signals:
    /// A click on a point, or Enter.
    void exhibitActivated(std::int64_t exhibit);
    /// By the lasso, Ctrl and click, the keyboard, or a click on nothing.
    void exhibitsSelected(const std::vector<std::int64_t>& exhibits);

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;
    bool pressed(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void dragged(QPointF pixel) override;
    void released() override;
    void clicked(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::optional<std::size_t> pointAt(QPointF pixel) const;
    void announceSelection();

    std::shared_ptr<struct MapScene> scene_;
    std::optional<std::size_t> current_;
    bool lassoMode_ = false;
};

} // namespace ductus
