#include "report_style.h"

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

TypeStyle makeStyle(QFont::StyleHint kind, double size, double leading, QRgb colour, bool bold = false) {
    QFont font(kind == QFont::Serif       ? u"Noto Serif"_s
               : kind == QFont::Monospace ? u"DejaVu Sans Mono"_s
                                          : u"Noto Sans"_s);
    font.setStyleHint(kind);
    font.setPixelSize(qRound(size * pt));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any letter spacing turns ligatures off. With them, a search of the PDF would not find "file".
    font.setLetterSpacing(QFont::PercentageSpacing, 100.1);
    return {font, QColor(colour), leading * pt};
}

} // namespace

TypeStyle typeStyle(Type type) {
    switch (type) {
    case Type::Title:
        return makeStyle(QFont::SansSerif, 24, 30, ink::accent, true);
    case Type::Subtitle:
        return makeStyle(QFont::SansSerif, 14, 19, ink::faint);
    case Type::Section:
        return makeStyle(QFont::SansSerif, 15, 20, ink::accent, true);
    case Type::Subsection:
        return makeStyle(QFont::SansSerif, 11, 15, ink::accent, true);
    case Type::Label:
        return makeStyle(QFont::SansSerif, 9, 13, ink::text, true);
    case Type::Lead:
        return makeStyle(QFont::SansSerif, 11, 15, ink::text, true);
    case Type::Small:
        return makeStyle(QFont::SansSerif, 7.8, 11, ink::faint);
    case Type::Cell:
        return makeStyle(QFont::SansSerif, 8.3, 11.5, ink::text);
    case Type::CellHead:
        return makeStyle(QFont::SansSerif, 8.3, 11.5, ink::text, true);
    case Type::Code:
        return makeStyle(QFont::Monospace, 6.6, 9, ink::text);
    case Type::Body:
        break;
    }
    return makeStyle(QFont::Serif, 9.6, 14, ink::text);
}

} // namespace ductus
