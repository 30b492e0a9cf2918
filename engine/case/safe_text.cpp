#include "safe_text.h"

namespace ductus {
namespace {

/// The character at `at`, which takes two positions if it is past U+FFFF.
char32_t characterAt(QStringView text, qsizetype at) {
    return text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate()
               ? QChar::surrogateToUcs4(text[at], text[at + 1])
               : static_cast<char32_t>(text[at].unicode());
}

qsizetype positionsOf(char32_t character) {
    return QChar::requiresSurrogates(character) ? 2 : 1;
}

} // namespace

bool isInvisible(char32_t character) {
    switch (QChar::category(character)) {
    case QChar::Other_Control:
    case QChar::Other_Format:
    case QChar::Other_Surrogate:
    case QChar::Separator_Line:
    case QChar::Separator_Paragraph:
        return true;
    default:
        // Hangul fillers are letters that draw nothing; U+FDD0 and U+FDD1 start and end frames in Qt's text.
        return character == 0x115F || character == 0x1160 || character == 0x3164 || character == 0xFFA0 ||
               QChar::isNonCharacter(character);
    }
}

QString visibleText(QStringView text) {
    QString visible;
    visible.reserve(text.size());
    for (qsizetype at = 0; at < text.size();) {
        const char32_t character = characterAt(text, at);
        if (isInvisible(character))
            visible += QString::asprintf("<U+%04X>", static_cast<unsigned>(character));
        else
            visible += text.sliced(at, positionsOf(character));
        at += positionsOf(character);
    }
    return visible;
}

QString visibleCode(QString text) {
    constexpr char32_t firstControlPicture = 0x2400;
    for (qsizetype at = 0; at < text.size();) {
        const char32_t character = characterAt(text, at);
        const qsizetype end = at + positionsOf(character);
        if (character != '\t' && character != '\n' && isInvisible(character))
            for (; at < end; ++at)
                text[at] = character < ' ' ? QChar(static_cast<char16_t>(firstControlPicture + character))
                                           : QChar(QChar::ReplacementCharacter);
        at = end;
    }
    return text;
}

QString csvCell(QStringView text) {
    QString cell = visibleText(text);
    const QStringView trimmed = QStringView(cell).trimmed();
    if (!trimmed.isEmpty() && QStringView(u"=+-@\uFF1D\uFF0B\uFF0D\uFF20").contains(trimmed.front()))
        cell.prepend(u'\'');
    // In much of Europe a spreadsheet splits at semicolons, whatever the file was written with.
    if (cell.contains(u',') || cell.contains(u';') || cell.contains(u'"'))
        return u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return cell;
}

} // namespace ductus
