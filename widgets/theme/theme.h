#pragma once

#include <QColor>
#include <QIcon>

#include <cstdint>

namespace ductus {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

void applyTheme(ThemeChoice choice);
bool darkTheme();

/// What a colour means. Blue against orange stays distinct under every common colour blindness.
enum class Tone : std::uint8_t { Neutral, Same, Different, Caution, Shared };

/// Readable as text on the window's background.
QColor toneColour(Tone tone);
/// A background that ordinary text stays readable on. `strength` runs from 0 to 1.
QColor toneWash(Tone tone, double strength = 0.5);

/// An icon of resources/icons, drawn sharp at any scale and in the colours of the current theme.
QIcon themedIcon(const QString& name, Tone tone = Tone::Neutral);

} // namespace ductus
