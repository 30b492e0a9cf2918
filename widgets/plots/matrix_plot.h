#pragma once

#include "matrix.h"
#include "plot_view.h"
#include "progress.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace ductus {

struct MatrixData {
    /// A run of rows, such as one author's files.
    struct Group {
        QString name;
        std::size_t size = 0;
    };
    using Indices = std::span<const std::size_t>;

    /// One for each row; the columns are the same.
    QStringList names;
    /// They cover the rows in order. May be empty.
    std::vector<Group> groups;
    /// All the cells, with NaN for no opinion. Leave it empty to have `compute` called instead.
    Matrix cells;
    /// Gives the cells that are on screen, a few hundred rows and columns at most. It runs on a worker
    /// thread, so it must own what it uses.
    std::function<Matrix(Indices rows, Indices columns, Progress&)> compute;
    /// Whether the cells are log10 likelihood ratios, as opposed to plain scores.
    bool likelihoodRatios = false;
};

/// The similarity matrix, by author or by file. Shift and the arrows move the marked cell; Enter opens it.
class MatrixPlot : public PlotView {
    Q_OBJECT

public:
    explicit MatrixPlot(QWidget* parent = nullptr);
    ~MatrixPlot() override;

    void setMatrix(MatrixData matrix);
    /// Marks these rows and columns. It emits nothing.
    void setSelection(const std::vector<std::size_t>& rows);

    /// The cell's centre in this widget.
    [[nodiscard]] QPoint positionOf(std::size_t row, std::size_t column) const;

signals:
    void cellActivated(std::size_t row, std::size_t column);
    /// The cells on screen have arrived from the worker.
    void cellsComputed();

protected:
    bool populate() override;
    [[nodiscard]] QRectF extent() const override;
    [[nodiscard]] QString hoverText(QPointF pixel) const override;
    void clicked(QPointF pixel, Qt::KeyboardModifiers modifiers) override;
    void viewChanged() override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void computeVisibleCells();

    std::shared_ptr<struct MatrixScene> scene_;
    std::unique_ptr<class MatrixWorker> worker_;
};

} // namespace ductus
