#include "theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

#include <array>

namespace ductus {
namespace {

struct Shades {
    QRgb window, base, alternate, button, text, muted, line, accent, link;
};

constexpr Shades lightShades{0xf3f4f6, 0xffffff, 0xf7f8fa, 0xfafafb, 0x1c2128,
                             0x5c6570, 0xd3d7dd, 0x1f64b4, 0x1a5aa5};
constexpr Shades darkShades{0x24272c, 0x1b1d21, 0x202328, 0x33373e, 0xe3e6ea,
                            0x9ba3ad, 0x3e434b, 0x2f6fbb, 0x7db4f5};

QPalette paletteOf(const Shades& shades) {
    QPalette palette(QColor(shades.button), QColor(shades.window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8a9099));
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::PlaceholderText, shades.muted);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::LinkVisited, shades.link);
    return palette;
}

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : name_(std::move(name)), tone_(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, tone_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = colourIn(mode).name();
        const QString key = name_ + colour + QString::number(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    [[nodiscard]] QColor colourIn(QIcon::Mode mode) const {
        if (mode == QIcon::Disabled)
            return QApplication::palette().color(QPalette::Disabled, QPalette::Text);
        return mode == QIcon::Selected ? QApplication::palette().highlightedText().color()
                                       : toneColour(tone_);
    }

    QString name_;
    Tone tone_;
};

/// Fusion, without its dated button icons and with room between the rows of lists.
class RoomyStyle final : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        return type == CT_ItemViewItem ? size.expandedTo({0, option->fontMetrics.height() + 6}) : size;
    }
};

} // namespace

void applyTheme(ThemeChoice choice) {
    static const bool systemIsDark = [] {
        const bool dark = darkTheme();
        QApplication::setStyle(new RoomyStyle);
        return dark;
    }();
    const bool dark = choice == ThemeChoice::System ? systemIsDark : choice == ThemeChoice::Dark;
    QApplication::setPalette(paletteOf(dark ? darkShades : lightShades));
    QToolTip::setPalette(QApplication::palette());
}

bool darkTheme() {
    return QApplication::palette().window().color().lightness() < 128;
}

QColor toneColour(Tone tone) {
    constexpr std::array<QRgb, 5> onLight{0x4b545f, 0x1a5aa5, 0xb34700, 0x8a6500, 0x7546a8};
    constexpr std::array<QRgb, 5> onDark{0xb4bbc4, 0x7db4f5, 0xffa05c, 0xe8c555, 0xc3a0ec};
    return (darkTheme() ? onDark : onLight).at(static_cast<std::size_t>(tone));
}

QColor toneWash(Tone tone, double strength) {
    constexpr std::array<QRgb, 5> hues{0x88909a, 0x2b8cff, 0xff7a14, 0xf2bf1d, 0x9d62e0};
    QColor colour(hues.at(static_cast<std::size_t>(tone)));
    colour.setAlphaF(static_cast<float>(0.34 * strength));
    return colour;
}

QIcon themedIcon(const QString& name, Tone tone) {
    return QIcon(new TintedIcon(name, tone));
}

} // namespace ductus
