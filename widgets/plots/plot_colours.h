#pragma once

#include <QColor>

#include <cstddef>

class QIcon;
class QPainterPath;
class QPalette;

namespace ductus {

/// The colours of plots and code highlights, which can be told apart with any kind of colour blindness.
struct PlotColours {
    explicit PlotColours(bool darkTheme = false);
    explicit PlotColours(const QPalette& palette);

    /// For the n-th author or curve. Colours repeat; with markerShape(), 56 in a row differ.
    [[nodiscard]] QColor series(std::size_t index) const;
    /// From `different` at -1, through the background at 0, to `same` at 1.
    [[nodiscard]] QColor diverging(double position) const;

    bool dark;
    QColor background;
    QColor ink;
    QColor faintInk;
    QColor grid;
    QColor same;      ///< for whatever speaks for one author
    QColor different; ///< for whatever speaks for two
};

/// The n-th author's marker, centred on the origin with a radius of about 1.
QPainterPath markerShape(std::size_t index);
QPainterPath questionedShape();
/// The n-th author's marker as the map draws it, for trees and tables.
QIcon authorIcon(std::size_t index, const QPalette& palette);

} // namespace ductus
