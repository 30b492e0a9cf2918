#pragma once

#include <QString>

namespace ductus {

/// Whether the character would hide or reorder text: controls, bidirectional marks, zero-width characters.
bool isInvisible(char32_t character);

/// For a name or path: each invisible character, tab and line end becomes "<U+202E>" or the like.
/// The result is plain text, so it still needs toHtmlEscaped() inside markup.
QString visibleText(QStringView text);

/// For code and notes: tabs and line feeds stay, and each other invisible character becomes one visible
/// symbol, so that positions in the text still hold.
QString visibleCode(QString text);

/// Text as one CSV cell: visible, quoted where needed, and with an apostrophe before what a spreadsheet
/// would run as a formula. Numbers don't go through here, as a minus sign would get the apostrophe.
QString csvCell(QStringView text);

} // namespace ductus
