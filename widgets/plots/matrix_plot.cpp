#include "matrix_plot.h"

#include "error.h"
#include "matrix_scene.h"
#include "plot_parts.h"

#include <QThreadPool>

namespace ductus {

/// Computes one tile at a time, once the view has come to rest.
class MatrixWorker {
public:
    QTimer pause;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    std::pair<MatrixSpan, MatrixSpan> asked;
    QThreadPool pool;

    void abandon() {
        progress->cancel();
        progress = std::make_shared<Progress>();
        asked = {};
        pool.clear();
    }
};

MatrixPlot::MatrixPlot(QWidget* parent)
    : PlotView(tr("Similarity matrix"), parent), scene_(std::make_shared<MatrixScene>()),
      worker_(std::make_unique<MatrixWorker>()) {
    setWhatsThis(tr("Each cell compares its row with its column. Click one to open it. "
                    "Shift and the arrow keys move from cell to cell, and Enter opens one."));
    plot().yAxis->setRangeReversed(true);
    worker_->pool.setMaxThreadCount(1);
    worker_->pause.setSingleShot(true);
    worker_->pause.setInterval(80);
    connect(&worker_->pause, &QTimer::timeout, this, &MatrixPlot::computeVisibleCells);
}

MatrixPlot::~MatrixPlot() {
    worker_->abandon();
}

void MatrixPlot::setMatrix(MatrixData matrix) {
    worker_->abandon();
    *scene_ = {.data = std::move(matrix)};
    if (!scene_->data.cells.empty()) {
        const MatrixSpan all{0, 1, scene_->size()};
        scene_->data.compute = {};
        scene_->setTile({all, all, std::move(scene_->data.cells)});
    }
    restart();
    viewChanged();
}

void MatrixPlot::setSelection(const std::vector<std::size_t>& rows) {
    scene_->selection = rows;
    repaintPlot();
}

QPoint MatrixPlot::positionOf(std::size_t row, std::size_t column) const {
    return plot().mapToParent(
        toPixel({static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5}).toPoint());
}

bool MatrixPlot::populate() {
    if (scene_->size() == 0 || (scene_->tile.values.empty() && !scene_->data.compute))
        return false;
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
    const QFontMetrics metrics = plot().fontMetrics();
    const int names = scene_->nameWidth(metrics) + 12;
    const int bar = std::max(metrics.horizontalAdvance(tr("no opinion")),
                             metrics.horizontalAdvance(scene_->valueText(-4)));
    plot().axisRect()->setMinimumMargins({names, 8, bar + 30, names});
    scene_->colourTile(colours());

    addSketch(plot(), SketchArea::InsideAxes, [this](QCPPainter& painter) {
        scene_->paintCells(painter, toPixels(), plot().axisRect()->rect(), colours());
    });
    addSketch(plot(), SketchArea::WholePlot, [this](QCPPainter& painter) {
        scene_->paintMargins(painter, toPixels(), plot().axisRect()->rect(), colours());
    });

    QString caption = scene_->data.likelihoodRatios
                          ? tr("Likelihood ratios: blue supports the same author, orange different authors.")
                          : tr("Scores: a fuller blue is more alike. A score is not a weight of evidence.");
    if (!scene_->failure.isEmpty())
        caption = scene_->failure;
    else if (scene_->tile.values.empty())
        caption = tr("Comparing the files in view…");
    else if (scene_->tile.rows.step > 1 || scene_->tile.columns.step > 1)
        caption += u' ' + tr("This is a sample of the files in view; zoom in to see each.");
    setCaption(caption);
    return true;
}

QRectF MatrixPlot::extent() const {
    const auto size = static_cast<double>(scene_->size());
    return {0, 0, size, size};
}

QString MatrixPlot::hoverText(QPointF pixel) const {
    const QPointF value = toValue(pixel);
    if (!extent().contains(value))
        return {};
    const auto row = static_cast<qsizetype>(value.y());
    const auto column = static_cast<qsizetype>(value.x());
    QString text = scene_->data.names.value(row) + u'\n' + scene_->data.names.value(column);
    const std::optional<std::size_t> tileRow = scene_->tile.rows.placeOf(row);
    const std::optional<std::size_t> tileColumn = scene_->tile.columns.placeOf(column);
    if (!tileRow || !tileColumn)
        return text;
    const float cell = scene_->tile.values(*tileRow, *tileColumn);
    if (std::isnan(cell))
        return text + u'\n' + tr("no opinion");
    return text + u'\n' +
           (scene_->data.likelihoodRatios ? tr("Likelihood ratio %1") : tr("Score %1"))
               .arg(scene_->valueText(cell));
}

void MatrixPlot::clicked(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) {
    const QPointF value = toValue(pixel);
    if (!plot().axisRect()->rect().contains(pixel.toPoint()) || !extent().contains(value))
        return;
    const int last = static_cast<int>(scene_->size()) - 1;
    const QPoint cell(std::min(static_cast<int>(value.x()), last),
                      std::min(static_cast<int>(value.y()), last));
    scene_->cursor = cell;
    repaintPlot();
    emit cellActivated(cell.y(), cell.x());
}

void MatrixPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                      (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0));
    if (scene_->cursor && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit cellActivated(scene_->cursor->y(), scene_->cursor->x());
    } else if (scene_->size() > 0 && !step.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const int last = static_cast<int>(scene_->size()) - 1;
        const QPoint wanted =
            scene_->cursor ? *scene_->cursor + step : toValue(plot().axisRect()->topLeft()).toPoint();
        const QPoint cell(std::clamp(wanted.x(), 0, last), std::clamp(wanted.y(), 0, last));
        scene_->cursor = cell;
        const QPointF centre = QPointF(cell) + QPointF(0.5, 0.5);
        for (const auto& [axis, place] :
             {std::pair(plot().xAxis, centre.x()), std::pair(plot().yAxis, centre.y())})
            if (!axis->range().contains(place))
                axis->moveRange(place - axis->range().center());
        setAccessibleDescription(hoverText(toPixel(centre)));
        repaintPlot();
    } else {
        PlotView::keyPressEvent(event);
    }
}

void MatrixPlot::viewChanged() {
    if (scene_->data.compute && isVisible())
        worker_->pause.start();
}

void MatrixPlot::showEvent(QShowEvent* event) {
    PlotView::showEvent(event);
    viewChanged();
}

void MatrixPlot::computeVisibleCells() {
    constexpr std::size_t tileSide = 240;
    const auto visible = [&](const QCPAxis* axis) {
        return MatrixSpan::covering(axis->range().lower, axis->range().upper, scene_->size(), tileSide);
    };
    const std::pair wanted(visible(plot().yAxis), visible(plot().xAxis));
    if (!scene_->data.compute || wanted == worker_->asked)
        return;
    worker_->abandon();
    worker_->asked = wanted;
    worker_->pool.start([this, wanted, compute = scene_->data.compute, progress = worker_->progress] {
        MatrixTile tile;
        QString failure;
        try {
            tile = {wanted.first, wanted.second,
                    compute(wanted.first.indices(), wanted.second.indices(), *progress)};
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, tile = std::move(tile), failure, progress] {
            if (progress->cancelled())
                return;
            scene_->setTile(tile);
            scene_->failure = failure;
            rebuild();
            emit cellsComputed();
        });
    });
}

} // namespace ductus
