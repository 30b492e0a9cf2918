#include "map_scene.h"

#include "plot_parts.h"
#include "safe_text.h"

#include <algorithm>
#include <map>

namespace ductus {
namespace {

constexpr int mostLegendEntries = 20;
constexpr int mostNamedAuthors = 70;
constexpr int mostNamedFiles = 30;
constexpr int widestMapName = 140;
constexpr int legendIndent = 26;
constexpr double greatestRadius = 5;

struct PlacedMarker {
    std::size_t index;
    QPointF pixel;
};

/// Draws markers. On screen each kind is painted once and then copied, which keeps a large map smooth.
class MarkerStamp {
public:
    MarkerStamp(QCPPainter& painter, const MapScene& scene, const PlotColours& colours, double radius)
        : painter_(painter), scene_(scene), colours_(colours), radius_(radius) {}

    void draw(std::optional<std::size_t> author, QPointF pixel) {
        if (isVectorised(painter_)) {
            paintShape(painter_, author, pixel);
            return;
        }
        const int half = static_cast<int>(std::ceil(radius_ * 1.7)) + 1;
        QPixmap& sprite = sprites_[author];
        if (sprite.isNull()) {
            const double ratio = painter_.device()->devicePixelRatio();
            sprite = QPixmap(QSize(2 * half, 2 * half) * ratio);
            sprite.setDevicePixelRatio(ratio);
            sprite.fill(Qt::transparent);
            QPainter spritePainter(&sprite);
            spritePainter.setRenderHint(QPainter::Antialiasing);
            paintShape(spritePainter, author, QPointF(half, half));
        }
        painter_.drawPixmap(pixel.toPoint() - QPoint(half, half), sprite);
    }

private:
    void paintShape(QPainter& painter, std::optional<std::size_t> author, QPointF centre) {
        const bool faded = author && scene_.highlighted && author != scene_.highlighted;
        QColor colour = author ? colours_.series(*author) : colours_.ink;
        colour.setAlpha(faded ? 60 : 230);
        QPainterPath& shape = shapes_[author];
        if (shape.isEmpty())
            shape = QTransform::fromScale(radius_, radius_)
                        .map(author ? markerShape(*author) : questionedShape());
        painter.setPen(author ? QPen(Qt::NoPen) : QPen(colours_.background, 0.6));
        painter.setBrush(colour);
        painter.drawPath(shape.translated(centre));
    }

    QCPPainter& painter_;
    const MapScene& scene_;
    const PlotColours& colours_;
    double radius_;
    std::map<std::optional<std::size_t>, QPixmap> sprites_;
    std::map<std::optional<std::size_t>, QPainterPath> shapes_;
};

/// Writes names beside their markers, and leaves out any that would cover another.
class NameWriter {
public:
    NameWriter(QPainter& painter, const QRectF& area, const PlotColours& colours, double radius)
        : painter_(painter), area_(area), colours_(colours), gap_(std::max(radius * 1.7 + 1, 8.0)) {}

    void write(const QString& name, QPointF pixel) {
        const QFontMetricsF metrics(painter_.font());
        const QString text = metrics.elidedText(name, Qt::ElideMiddle, widestMapName);
        const QSizeF size(metrics.horizontalAdvance(text) + 4, metrics.height());
        for (const QPointF offset :
             {QPointF(gap_, -size.height() / 2), QPointF(-gap_ - size.width(), -size.height() / 2),
              QPointF(-size.width() / 2, -gap_ - size.height()), QPointF(-size.width() / 2, gap_)}) {
            const QRectF box(pixel + offset, size);
            if (text.isEmpty() || !area_.contains(box) ||
                std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            QColor veil = colours_.background;
            veil.setAlpha(170);
            painter_.fillRect(box, veil);
            painter_.setPen(colours_.ink);
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
            taken_.push_back(box);
            return;
        }
    }

private:
    QPainter& painter_;
    QRectF area_;
    const PlotColours& colours_;
    double gap_;
    std::vector<QRectF> taken_;
};

std::optional<std::size_t> middleMarker(const std::vector<MapMarker>& markers, std::vector<std::size_t> own) {
    if (own.empty())
        return std::nullopt;
    const auto median = [&](double (QPointF::*coordinate)() const) {
        const auto value = [&](std::size_t index) { return (markers[index].position.*coordinate)(); };
        std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {}, value);
        return value(own[own.size() / 2]);
    };
    const QPointF middle(median(&QPointF::x), median(&QPointF::y));
    return std::ranges::min(
        own, {}, [&](std::size_t index) { return (markers[index].position - middle).manhattanLength(); });
}

void writeNames(NameWriter writer, const MapScene& scene, const std::vector<PlacedMarker>& visible,
                bool nameAuthors) {
    std::vector<PlacedMarker> questioned;
    std::vector<std::pair<std::size_t, QPointF>> anchors;
    for (const PlacedMarker& placed : visible) {
        const std::optional<std::size_t> author = scene.markers[placed.index].author;
        if (!author)
            questioned.push_back(placed);
        else if (scene.anchors[*author] == placed.index && author == scene.highlighted)
            writer.write(scene.authors[static_cast<qsizetype>(*author)], placed.pixel);
        else if (scene.anchors[*author] == placed.index && nameAuthors)
            anchors.emplace_back(*author, placed.pixel);
    }
    if (questioned.size() <= mostNamedFiles)
        for (const PlacedMarker& placed : questioned)
            writer.write(visibleText(scene.markers[placed.index].name.section(u'/', -1)), placed.pixel);
    if (anchors.size() <= mostNamedAuthors)
        for (const auto& [author, pixel] : anchors)
            writer.write(scene.authors[static_cast<qsizetype>(author)], pixel);
}

} // namespace

MapScene::MapScene(std::vector<MapMarker> allMarkers, QStringList allAuthors)
    : markers(std::move(allMarkers)), authors(std::move(allAuthors)), selected(markers.size()) {
    // Questioned files go last, so that nothing covers them.
    std::ranges::stable_partition(markers, [](const MapMarker& marker) { return marker.author.has_value(); });
    std::vector<std::vector<std::size_t>> byAuthor(authors.size());
    QPolygonF positions;
    for (std::size_t index = 0; index < markers.size(); ++index) {
        positions << markers[index].position;
        if (const std::optional<std::size_t> author = markers[index].author)
            byAuthor.at(*author).push_back(index);
    }
    for (std::vector<std::size_t>& own : byAuthor)
        anchors.push_back(middleMarker(markers, std::move(own)));
    bounds = positions.boundingRect();
    const double margin = std::max({bounds.width(), bounds.height(), 1e-3}) * 0.06;
    bounds.adjust(-margin, -margin, margin, margin);
}

int MapScene::legendWidth(const QFontMetrics& metrics) const {
    if (authors.size() > mostLegendEntries)
        return 0;
    int widest = metrics.horizontalAdvance(MapPlot::tr("Questioned"));
    for (const QString& author : authors)
        widest = std::max(widest, metrics.horizontalAdvance(author));
    return std::min(widest, widestMapName) + legendIndent + 6;
}

void MapScene::paint(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
                     const PlotColours& colours) const {
    std::vector<PlacedMarker> visible;
    const QRectF reach = area.adjusted(-8, -8, 8, 8);
    for (std::size_t index = 0; index < markers.size(); ++index)
        if (const QPointF pixel = toPixels.map(markers[index].position); reach.contains(pixel))
            visible.push_back({index, pixel});
    const double room = std::sqrt(area.width() * area.height() / static_cast<double>(visible.size() + 1));
    const double radius = std::clamp(room / 5, 2.0, greatestRadius);

    if (highlighted)
        std::ranges::stable_partition(visible, [this](const PlacedMarker& placed) {
            return markers[placed.index].author && markers[placed.index].author != highlighted;
        });
    MarkerStamp stamp(painter, *this, colours, radius);
    // A few questioned files keep their size in any crowd.
    const auto questioned = std::ranges::count_if(
        visible, [this](const PlacedMarker& placed) { return !markers[placed.index].author; });
    MarkerStamp starStamp(painter, *this, colours, questioned <= mostNamedFiles ? greatestRadius : radius);
    for (const PlacedMarker& placed : visible) {
        const std::optional<std::size_t> author = markers[placed.index].author;
        (author ? stamp : starStamp).draw(author, placed.pixel);
    }

    painter.setPen(QPen(colours.ink, 1.3));
    painter.setBrush(Qt::NoBrush);
    for (const PlacedMarker& placed : visible)
        if (selected[placed.index])
            painter.drawEllipse(placed.pixel, radius * 1.5 + 2, radius * 1.5 + 2);
    writeNames(NameWriter(painter, area, colours, radius), *this, visible,
               legendWidth(painter.fontMetrics()) == 0);

    QColor wash = colours.same;
    wash.setAlpha(40);
    painter.setPen(QPen(colours.same, 1, Qt::DashLine));
    painter.setBrush(wash);
    if (!lasso.isEmpty())
        painter.drawPolygon(lasso);
}

void MapScene::paintLegend(QCPPainter& painter, const QRectF& area, const PlotColours& colours) const {
    std::vector<std::pair<std::optional<std::size_t>, QString>> entries;
    if (!markers.empty() && !markers.back().author)
        entries.emplace_back(std::nullopt, MapPlot::tr("Questioned"));
    for (qsizetype author = 0; author < authors.size(); ++author)
        entries.emplace_back(author, authors[author]);

    MarkerStamp stamp(painter, *this, colours, 4.5);
    const QFontMetrics metrics = painter.fontMetrics();
    const double pitch =
        std::min(metrics.height() + 3.0, area.height() / static_cast<double>(entries.size() + 1));
    QRectF row(area.left() + legendIndent, area.top(), widestMapName, pitch);
    for (const auto& [author, name] : entries) {
        stamp.draw(author, {row.left() - 11, row.center().y()});
        painter.setPen(colours.ink);
        painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip,
                         metrics.elidedText(name, Qt::ElideMiddle, widestMapName));
        row.translate(0, pitch);
    }
}

} // namespace ductus
