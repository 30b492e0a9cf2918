#include "plot_colours.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QPixmapCache>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ductus {
namespace {

constexpr std::size_t markerShapes = 8;

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// Corners alternate between the two radii, starting at the top and turned by `turn` of a circle.
QPainterPath polygonShape(int corners, double radius, double innerRadius, double turn = 0) {
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(corner) / corners);
        outline << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? radius : innerRadius);
    }
    QPainterPath path;
    path.addPolygon(outline);
    path.closeSubpath();
    return path;
}

QPainterPath crossShape(double degrees) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(-1.15, -0.38, 2.3, 0.76);
    path.addRect(-0.38, -1.15, 0.76, 2.3);
    return QTransform().rotate(degrees).map(path);
}

} // namespace

PlotColours::PlotColours(bool darkTheme)
    : dark(darkTheme), background(dark ? 0x1e2126 : 0xffffff), ink(dark ? 0xe8eaed : 0x1c2128),
      faintInk(dark ? 0xa3abb5 : 0x59636e), grid(dark ? 0x353a42 : 0xe4e7eb),
      same(dark ? 0x56b4e9 : 0x0072b2), different(dark ? 0xf0913c : 0xd55e00) {}

PlotColours::PlotColours(const QPalette& palette)
    : PlotColours(palette.color(QPalette::Base).lightness() < 128) {
    background = palette.color(QPalette::Base);
}

QColor PlotColours::series(std::size_t index) const {
    // Okabe and Ito's palette. Its yellow can't be seen on white, where a deep purple stands in.
    constexpr std::array<QRgb, 7> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                          0xe69f00, 0x56b4e9, 0x5b3794};
    constexpr std::array<QRgb, 7> onDark{0x56b4e9, 0xf07a2a, 0x1fbf92, 0xe08fbc,
                                         0xe6b422, 0x4d7fe0, 0xf0e442};
    return {(dark ? onDark : onLight).at(index % onLight.size())};
}

QColor PlotColours::diverging(double position) const {
    return blend(background, position < 0 ? different : same,
                 static_cast<float>(std::min(std::abs(position), 1.0)));
}

QPainterPath markerShape(std::size_t index) {
    switch (index % markerShapes) {
    case 1:
        return polygonShape(4, 1.25, 1.25, 0.125);
    case 2:
        return polygonShape(3, 1.35, 1.35);
    case 3:
        return polygonShape(4, 1.3, 1.3);
    case 4:
        return polygonShape(3, 1.35, 1.35, 0.5);
    case 5:
        return crossShape(0);
    case 6:
        return crossShape(45);
    default:
        break;
    }
    QPainterPath round;
    round.addEllipse(QPointF(), 1, 1);
    if (index % markerShapes == 7)
        round.addEllipse(QPointF(), 0.5, 0.5);
    return round;
}

QPainterPath questionedShape() {
    return polygonShape(10, 1.6, 0.68);
}

QIcon authorIcon(std::size_t index, const QPalette& palette) {
    // Shapes and colours repeat, and a case may have a thousand authors.
    const QColor colour = PlotColours(palette).series(index);
    const QString key = QStringLiteral("author %1 %2").arg(index % markerShapes).arg(colour.rgb());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return {pixmap};
    pixmap = QPixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(24, 24);
    painter.scale(14, 14);
    painter.fillPath(markerShape(index), colour);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return {pixmap};
}

} // namespace ductus
