#pragma once

#include "plot_colours.h"

#include <QPicture>
#include <QWidget>

class QCustomPlot;
class QTimer;

namespace ductus {

class PlotCaption;

/// What every plot shares: the theme, zoom (wheel, + and -), pan (drag, arrows), reset (0, Home), hover text,
/// and a context menu with export. All text given to a plot is plain text. Use it on the GUI thread only.
class PlotView : public QWidget {
    Q_OBJECT

public:
    /// Shown in place of the axes while there is nothing to draw.
    void setEmptyText(const QString& text);
    /// Asks for a file, exports to it, and reports a failure in a message box.
    void askToExport();
    /// PNG, SVG or PDF by the extension, on white. Returns the file's SHA-256, and throws Error.
    QString exportTo(const QString& path);
    /// The plot on white as vector commands, which any thread may play back.
    QPicture record(QSize size);

    void resetView();
    /// Above 1 moves closer.
    void zoom(double factor);

    [[nodiscard]] QSize sizeHint() const override { return {520, 380}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    /// For the audit log.
    void exported(const QString& path, const QString& sha256);

protected:
    PlotView(const QString& name, QWidget* parent);

    /// Fills the plot, which has been cleared, in the current colours. Returns false if there is no data.
    virtual bool populate() = 0;
    /// The whole of the data, which resetView() shows.
    [[nodiscard]] virtual QRectF extent() const = 0;
    [[nodiscard]] virtual QString hoverText(QPointF pixel) const = 0;
    /// Return true to keep the drag from panning; dragged() and released() then follow.
    virtual bool pressed(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    virtual void dragged(QPointF /*pixel*/) {}
    virtual void released() {}
    virtual void clicked(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) {}
    virtual void viewChanged() {}

    /// Draws changed data in the present view.
    void rebuild();
    /// Draws new data, and shows the whole of it.
    void restart();
    void repaintPlot();
    /// Below the plot, and part of every export.
    void setCaption(const QString& text);
    /// Moves the legend to a corner inside the axes, and shows it.
    void showLegend(Qt::Alignment corner);

    [[nodiscard]] QCustomPlot& plot() const { return *plot_; }
    [[nodiscard]] const PlotColours& colours() const { return colours_; }
    [[nodiscard]] QPointF toPixel(QPointF value) const;
    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] QPointF toValue(QPointF pixel) const;

    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addViewActions();
    void applyColours();
    void draw(const PlotColours& colours);
    void keepInExtent();
    bool handleMouse(const QMouseEvent& event);

    QCustomPlot* plot_;
    PlotCaption* caption_ = nullptr;
    QTimer* replotSoon_;
    PlotColours colours_;
    QString emptyText_;
    QPointF pressedAt_;
    bool hasData_ = false;
    bool grabbed_ = false;
};

} // namespace ductus
