#pragma once

#include "matrix_plot.h"

#include <QImage>

#include <optional>

class QCPPainter;

namespace ductus {

/// Every `step`-th row or column from `first`. Each stands for the `step` that begin with it.
struct MatrixSpan {
    std::size_t first = 0;
    std::size_t step = 1;
    std::size_t count = 0;

    /// At most `most` indices that cover the coordinates from `low` to `high`, of `size` in all.
    static MatrixSpan covering(double low, double high, std::size_t size, std::size_t most);
    [[nodiscard]] std::vector<std::size_t> indices() const;
    [[nodiscard]] std::optional<std::size_t> placeOf(std::size_t index) const;
    bool operator==(const MatrixSpan&) const = default;
};

struct MatrixTile {
    MatrixSpan rows;
    MatrixSpan columns;
    Matrix values;
};

/// What the matrix shows, and how it is painted. Cell (row, column) covers the unit square from
/// (column, row).
struct MatrixScene {
    MatrixData data;
    MatrixTile tile;
    /// The scores at the two ends of the colour bar.
    std::optional<std::pair<double, double>> scale;
    QImage image;
    std::vector<std::size_t> selection;
    /// Column and row.
    std::optional<QPoint> cursor;
    QString failure;

    [[nodiscard]] std::size_t size() const { return data.names.size(); }
    void setTile(MatrixTile newTile);
    void colourTile(const PlotColours& colours);
    [[nodiscard]] QString valueText(double value) const;
    /// The room that names need beside the cells.
    [[nodiscard]] int nameWidth(const QFontMetrics& metrics) const;

    void paintCells(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
                    const PlotColours& colours) const;
    void paintMargins(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
                      const PlotColours& colours) const;
};

} // namespace ductus
