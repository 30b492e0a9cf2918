#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QFont>

#include <cstdint>

namespace ductus {

/// The report's translation context.
class Report {
    Q_DECLARE_TR_FUNCTIONS(ductus::Report)
};

/// Pages are laid out in tenths of a point, as font sizes in pixels are whole numbers.
inline constexpr double pt = 10;

enum class Type : std::uint8_t {
    Title,
    Subtitle,
    Section,
    Subsection,
    Label,
    Lead,
    Body,
    Small,
    Cell,
    CellHead,
    Code
};

struct TypeStyle {
    QFont font;
    QColor colour;
    double lineHeight = 0;
};

TypeStyle typeStyle(Type type);

namespace ink {
inline constexpr QRgb text = 0x1c2128;
inline constexpr QRgb faint = 0x59636e;
inline constexpr QRgb accent = 0x17466b;
inline constexpr QRgb rule = 0xc9ced4;
inline constexpr QRgb panel = 0xf3f5f7;
inline constexpr QRgb warning = 0xa63d00;
} // namespace ink

} // namespace ductus
