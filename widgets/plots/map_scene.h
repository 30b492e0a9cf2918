#pragma once

#include "map_plot.h"

class QCPPainter;

namespace ductus {

/// What the map shows, and how it is painted.
struct MapScene {
    std::vector<MapMarker> markers;
    QStringList authors;
    QRectF bounds;
    /// For each author, the marker nearest the middle of their files, which carries their name.
    std::vector<std::optional<std::size_t>> anchors;
    /// One for each marker.
    std::vector<bool> selected;
    std::optional<std::size_t> highlighted;
    QPolygonF lasso;

    MapScene() = default;
    MapScene(std::vector<MapMarker> allMarkers, QStringList allAuthors);

    /// Zero where the authors are too many for a legend, and are named on the map instead.
    [[nodiscard]] int legendWidth(const QFontMetrics& metrics) const;
    void paint(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
               const PlotColours& colours) const;
    void paintLegend(QCPPainter& painter, const QRectF& area, const PlotColours& colours) const;
};

} // namespace ductus
