#include "matrix_scene.h"

#include "number_words.h"
#include "plot_parts.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ductus {
namespace {

constexpr int widestMatrixName = 104;
constexpr int colourSteps = 32;
/// Past this many cells an export holds a picture, as viewers would crawl through the rectangles.
constexpr int mostVectorCells = 100'000;

QColor cellColour(const MatrixScene& scene, double share, const PlotColours& colours) {
    return colours.diverging(scene.data.likelihoodRatios ? 2 * share - 1 : share);
}

QColor noOpinionColour(const PlotColours& colours) {
    return {colours.dark ? QRgb(0x5a5f66) : QRgb(0xb9bdc2)};
}

void paintAsRectangles(QPainter& painter, const QImage& image, const QRect& part,
                       const QTransform& toPixels) {
    std::map<QRgb, QList<QRectF>> runs;
    for (int row = part.top(); row <= part.bottom(); ++row) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        for (int start = part.left(), end = start; start <= part.right(); start = end) {
            while (end <= part.right() && pixels[end] == pixels[start])
                ++end;
            // The overlap hides the seams that viewers leave between rectangles.
            runs[pixels[start]]
                << toPixels.mapRect(QRectF(start, row, end - start, 1)).adjusted(0, 0, 0.15, 0.15);
        }
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, rectangles] : runs) {
        painter.setBrush(QColor(colour));
        painter.drawRects(rectangles);
    }
}

/// The names that fit along one side, each with its place in pixels.
std::vector<std::pair<double, QString>> fittingNames(const MatrixData& data, double origin, double cell,
                                                     double from, double to, double lineHeight) {
    std::vector<std::pair<double, QString>> names;
    const auto add = [&](double start, double end, const QString& name) {
        const double low = std::max(origin + start * cell, from);
        const double high = std::min(origin + end * cell, to);
        const double middle = (low + high) / 2;
        if (high > low && (names.empty() || middle - names.back().first >= lineHeight))
            names.emplace_back(middle, name);
    };
    if (cell >= lineHeight || data.groups.empty()) {
        for (auto row = static_cast<qsizetype>(std::max(0.0, (from - origin) / cell));
             row < data.names.size() && origin + static_cast<double>(row) * cell < to; ++row)
            add(static_cast<double>(row), static_cast<double>(row + 1), data.names[row]);
        return names;
    }
    double start = 0;
    for (const MatrixData::Group& group : data.groups) {
        add(start, start + static_cast<double>(group.size), group.name);
        start += static_cast<double>(group.size);
    }
    return names;
}

void paintColourBar(QPainter& painter, const MatrixScene& scene, const QRectF& area,
                    const PlotColours& colours) {
    if (!scene.scale)
        return;
    const double lineHeight = painter.fontMetrics().height();
    const QRectF bar(area.right() + 10, area.top() + lineHeight / 2, 10,
                     std::min(area.height() - 3 * lineHeight, 200.0));
    const double pitch = bar.height() / (colourSteps + 1);
    for (int step = 0; step <= colourSteps; ++step)
        painter.fillRect(QRectF(bar.left(), bar.top() + step * pitch, bar.width(), pitch + 0.5),
                         cellColour(scene, 1 - static_cast<double>(step) / colourSteps, colours));
    const auto label = [&](double y, const QString& text) {
        painter.drawText(QRectF(bar.right() + 4, y, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    painter.setPen(colours.faintInk);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        label(bar.bottom() - share * bar.height(),
              scene.valueText(std::lerp(scene.scale->first, scene.scale->second, share)));
    const QRectF swatch(bar.left(), bar.bottom() + lineHeight, bar.width(), bar.width());
    painter.fillRect(swatch, noOpinionColour(colours));
    label(swatch.center().y(), MatrixPlot::tr("no opinion"));
}

} // namespace

MatrixSpan MatrixSpan::covering(double low, double high, std::size_t size, std::size_t most) {
    const auto start = std::min(size, static_cast<std::size_t>(std::max(0.0, low)));
    const auto end = std::clamp(static_cast<std::size_t>(std::ceil(std::max(0.0, high))), start, size);
    const std::size_t step = std::max<std::size_t>(1, (end - start + most - 1) / most);
    // On a fixed grid, so that panning does not change which files are sampled.
    const std::size_t first = start / step * step;
    return {first, step, (end - first + step - 1) / step};
}

std::vector<std::size_t> MatrixSpan::indices() const {
    std::vector<std::size_t> result(count);
    for (std::size_t place = 0; place < count; ++place)
        result[place] = first + place * step;
    return result;
}

std::optional<std::size_t> MatrixSpan::placeOf(std::size_t index) const {
    if (index < first || (index - first) % step != 0 || (index - first) / step >= count)
        return std::nullopt;
    return (index - first) / step;
}

void MatrixScene::setTile(MatrixTile newTile) {
    tile = std::move(newTile);
    if (data.likelihoodRatios)
        scale = {-4, 4};
    if (scale)
        return;
    std::vector<float> sample;
    const std::span<const float> values = tile.values.values();
    for (std::size_t index = 0; index < values.size(); index += values.size() / 20'011 + 1)
        if (std::isfinite(values[index]))
            sample.push_back(values[index]);
    if (sample.empty())
        return;
    std::ranges::sort(sample);
    const double low = sample[sample.size() / 10];
    scale = {low, std::max<double>(sample[sample.size() - 1 - sample.size() / 200], low + 1e-6)};
}

void MatrixScene::colourTile(const PlotColours& colours) {
    std::array<QRgb, colourSteps + 1> ramp{};
    for (int step = 0; step <= colourSteps; ++step)
        ramp.at(step) = cellColour(*this, static_cast<double>(step) / colourSteps, colours).rgb();
    const QRgb blank = noOpinionColour(colours).rgb();
    const auto [low, high] = scale.value_or(std::pair(0.0, 1.0));
    image = QImage(static_cast<int>(tile.values.columns()), static_cast<int>(tile.values.rows()),
                   QImage::Format_RGB32);
    for (int row = 0; row < image.height(); ++row) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (const float value : tile.values.row(row))
            *pixel++ =
                std::isnan(value)
                    ? blank
                    : ramp.at(std::lround(std::clamp((value - low) / (high - low), 0.0, 1.0) * colourSteps));
    }
}

QString MatrixScene::valueText(double value) const {
    return data.likelihoodRatios ? ratioText(value) : scoreText(value);
}

int MatrixScene::nameWidth(const QFontMetrics& metrics) const {
    qsizetype longest = 0;
    for (const QString& name : data.names)
        longest = std::max(longest, name.size());
    for (const MatrixData::Group& group : data.groups)
        longest = std::max(longest, group.name.size());
    return static_cast<int>(
        std::min<qsizetype>((longest + 1) * metrics.horizontalAdvance(u'n'), widestMatrixName));
}

void MatrixScene::paintCells(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
                             const PlotColours& colours) const {
    const QTransform imageToPixels =
        QTransform(static_cast<double>(tile.columns.step), 0, 0, static_cast<double>(tile.rows.step),
                   static_cast<double>(tile.columns.first), static_cast<double>(tile.rows.first)) *
        toPixels;
    const QRect part = imageToPixels.inverted().mapRect(area).toAlignedRect() & image.rect();
    painter.setAntialiasing(false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, imageToPixels.m22() < 1);
    if (isVectorised(painter) && part.width() * part.height() <= mostVectorCells)
        paintAsRectangles(painter, image, part, imageToPixels);
    else if (!part.isEmpty())
        painter.drawImage(imageToPixels.mapRect(QRectF(part)), image, part);

    painter.setPen(QPen(colours.faintInk, 0.5));
    double boundary = 0;
    for (const MatrixData::Group& group : data.groups) {
        boundary += static_cast<double>(group.size);
        const QPointF corner = toPixels.map(QPointF(boundary, boundary));
        if (static_cast<double>(group.size) * toPixels.m22() < 10)
            continue;
        painter.drawLine(QLineF(area.left(), corner.y(), area.right(), corner.y()));
        painter.drawLine(QLineF(corner.x(), area.top(), corner.x(), area.bottom()));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.ink, 2));
    if (cursor)
        painter.drawRect(toPixels.mapRect(QRectF(*cursor, QSizeF(1, 1))));
}

void MatrixScene::paintMargins(QCPPainter& painter, const QTransform& toPixels, const QRectF& area,
                               const PlotColours& colours) const {
    const QFontMetrics metrics = painter.fontMetrics();
    const int width = nameWidth(metrics);
    const double lineHeight = metrics.ascent();
    const auto write = [&](double right, double y, const QString& name) {
        painter.drawText(QRectF(right, y, 0, 0), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         metrics.elidedText(name, Qt::ElideMiddle, width));
    };
    painter.setPen(colours.ink);
    for (const auto& [y, name] :
         fittingNames(data, toPixels.dy(), toPixels.m22(), area.top(), area.bottom(), lineHeight))
        write(area.left() - 7, y, name);
    painter.save();
    painter.rotate(-90);
    for (const auto& [x, name] :
         fittingNames(data, toPixels.dx(), toPixels.m11(), area.left(), area.right(), lineHeight))
        write(-area.bottom() - 7, x, name);
    painter.restore();

    for (const std::size_t row : selection) {
        const auto place = static_cast<double>(row);
        const QRectF cell = toPixels.mapRect(QRectF(place, place, 1, 1)).adjusted(-0.5, -0.5, 0.5, 0.5);
        painter.fillRect(QRectF(area.left() - 5, cell.top(), 4, cell.height()) & area.translated(-6, 0),
                         colours.ink);
        painter.fillRect(QRectF(cell.left(), area.bottom() + 1, cell.width(), 4) & area.translated(0, 6),
                         colours.ink);
    }
    paintColourBar(painter, *this, area, colours);
}

} // namespace ductus
