#include "map_plot.h"

#include "map_scene.h"
#include "plot_parts.h"
#include "safe_text.h"

#include <unordered_set>

namespace ductus {

MapPlot::MapPlot(QWidget* parent) : PlotView(tr("Style map"), parent), scene_(std::make_shared<MapScene>()) {
    setWhatsThis(tr("Each mark is a file. Click one to open it, and hold Shift to draw a lasso. "
                    "N and P step through the files, and Enter opens one."));
}

void MapPlot::setMarkers(std::vector<MapMarker> markers, QStringList authors) {
    *scene_ = MapScene(std::move(markers), std::move(authors));
    current_.reset();
    restart();
}

void MapPlot::setSelection(const std::vector<std::int64_t>& exhibits) {
    const std::unordered_set<std::int64_t> chosen(exhibits.begin(), exhibits.end());
    for (std::size_t index = 0; index < scene_->markers.size(); ++index) {
        scene_->selected[index] = chosen.contains(scene_->markers[index].exhibit);
        if (scene_->selected[index])
            current_ = index;
    }
    repaintPlot();
}

void MapPlot::highlightAuthor(std::optional<std::size_t> author) {
    scene_->highlighted = author;
    repaintPlot();
}

std::optional<QPoint> MapPlot::positionOf(std::int64_t exhibit) const {
    const auto found = std::ranges::find(scene_->markers, exhibit, &MapMarker::exhibit);
    if (found == scene_->markers.end())
        return std::nullopt;
    return plot().mapToParent(toPixel(found->position).toPoint());
}

bool MapPlot::populate() {
    if (scene_->markers.empty())
        return false;
    // The axes of a t-SNE map mean nothing.
    plot().xAxis->setVisible(false);
    plot().yAxis->setVisible(false);
    const int legendWidth = scene_->legendWidth(plot().fontMetrics());
    plot().axisRect()->setMinimumMargins({6, 6, 6 + legendWidth, 6});

    addSketch(plot(), SketchArea::InsideAxes, [this](QCPPainter& painter) {
        scene_->paint(painter, toPixels(), plot().axisRect()->rect(), colours());
    });
    addSketch(plot(), SketchArea::WholePlot, [this, legendWidth](QCPPainter& painter) {
        const QRectF area = plot().axisRect()->rect();
        painter.setPen(colours().grid);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area);
        if (legendWidth > 0)
            scene_->paintLegend(painter, area.translated(area.width(), 0), colours());
    });
    QString caption = tr("A t-SNE map is a guide to the eye. Distances on it are not evidence.");
    if (legendWidth == 0 && !scene_->markers.back().author)
        caption += u' ' + tr("Stars are questioned files.");
    setCaption(caption);
    return true;
}

QRectF MapPlot::extent() const {
    return scene_->bounds;
}

std::optional<std::size_t> MapPlot::pointAt(QPointF pixel) const {
    std::optional<std::size_t> nearest;
    double least = 9;
    for (std::size_t index = 0; index < scene_->markers.size(); ++index)
        if (const double distance = QLineF(pixel, toPixel(scene_->markers[index].position)).length();
            distance <= least) {
            least = distance;
            nearest = index;
        }
    return nearest;
}

QString MapPlot::hoverText(QPointF pixel) const {
    const std::optional<std::size_t> index = pointAt(pixel);
    if (!index)
        return {};
    const MapMarker& marker = scene_->markers[*index];
    return visibleText(marker.name) + u'\n' +
           (marker.author ? scene_->authors[static_cast<qsizetype>(*marker.author)] : tr("Questioned"));
}

bool MapPlot::pressed(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    if (!lassoMode_ && !modifiers.testFlag(Qt::ShiftModifier))
        return false;
    scene_->lasso = {pixel};
    return true;
}

void MapPlot::dragged(QPointF pixel) {
    scene_->lasso << pixel;
    repaintPlot();
}

void MapPlot::released() {
    const QPolygonF lasso = std::exchange(scene_->lasso, {});
    if (lasso.size() < 3)
        return;
    const QRectF reach = lasso.boundingRect();
    for (std::size_t index = 0; index < scene_->markers.size(); ++index) {
        const QPointF pixel = toPixel(scene_->markers[index].position);
        scene_->selected[index] = reach.contains(pixel) && lasso.containsPoint(pixel, Qt::OddEvenFill);
    }
    announceSelection();
}

void MapPlot::clicked(QPointF pixel, Qt::KeyboardModifiers modifiers) {
    current_ = pointAt(pixel);
    const bool adding = modifiers.testFlag(Qt::ControlModifier);
    if (!adding)
        scene_->selected.assign(scene_->markers.size(), false);
    if (current_)
        scene_->selected[*current_].flip();
    if (current_ && !adding) {
        repaintPlot();
        emit exhibitActivated(scene_->markers[*current_].exhibit);
    } else {
        announceSelection();
    }
}

void MapPlot::announceSelection() {
    std::vector<std::int64_t> exhibits;
    for (std::size_t index = 0; index < scene_->markers.size(); ++index)
        if (scene_->selected[index])
            exhibits.push_back(scene_->markers[index].exhibit);
    repaintPlot();
    emit exhibitsSelected(exhibits);
}

void MapPlot::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = scene_->markers.size();
    const int key = event->key();
    if (count > 0 && (key == Qt::Key_N || key == Qt::Key_P)) {
        const std::size_t next = current_ ? (*current_ + (key == Qt::Key_N ? 1 : count - 1)) % count : 0;
        const MapMarker& marker = scene_->markers[next];
        if (!plot().axisRect()->rect().contains(toPixel(marker.position).toPoint())) {
            plot().xAxis->moveRange(marker.position.x() - plot().xAxis->range().center());
            plot().yAxis->moveRange(marker.position.y() - plot().yAxis->range().center());
        }
        setSelection({marker.exhibit});
        setAccessibleDescription(visibleText(marker.name));
        announceSelection();
    } else if (current_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit exhibitActivated(scene_->markers[*current_].exhibit);
    } else {
        PlotView::keyPressEvent(event);
    }
}

} // namespace ductus
