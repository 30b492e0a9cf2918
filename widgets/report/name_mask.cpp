#include "name_mask.h"

#include "report_style.h"

#include <QStringList>

namespace ductus {
namespace {

/// From this length a name is found inside other words too, as in "jsmith".
constexpr qsizetype distinctiveLength = 5;

/// Lower case, without accents, and with a space for each separator. Positions do not change.
QString foldName(QString text) {
    for (QChar& character : text) {
        while (character.decompositionTag() == QChar::Canonical && character.script() != QChar::Script_Hangul)
            character = character.decomposition().front();
        const bool kept = character.isLetterOrNumber() || character.isSurrogate();
        character = kept ? character.toCaseFolded() : QChar(u' ');
    }
    return text;
}

bool isWordBreak(const QString& text, qsizetype position) {
    if (position == 0 || position == text.size())
        return true;
    const QChar before = text[position - 1];
    const QChar after = text[position];
    const bool cased = (before.isLower() || before.isUpper()) && (after.isLower() || after.isUpper());
    return cased ? before.isLower() && after.isUpper() : !before.isDigit() || !after.isDigit();
}

QString composed(const QString& text) {
    return text.normalized(QString::NormalizationForm_C);
}

QStringList nameParts(const QString& name) {
    const QString folded = foldName(name);
    QStringList parts = folded.split(u' ', Qt::SkipEmptyParts);
    parts << parts.join(QString());
    QString camelCase;
    for (qsizetype position = 0; position < name.size(); ++position) {
        if (position > 0 && name[position - 1].isLower() && name[position].isUpper())
            camelCase += u' ';
        camelCase += folded[position];
    }
    parts << camelCase.split(u' ', Qt::SkipEmptyParts);
    // "smith42" is Smith, but the letters within an identifier such as "3fa9c1" are nobody's name.
    for (QString part : QStringList(parts)) {
        while (!part.isEmpty() && part.back().isDigit())
            part.chop(1);
        if (part.size() > 2)
            parts << part;
    }
    parts.removeDuplicates();
    return parts;
}

} // namespace

NameMask::NameMask(const QStringList& authors, const std::function<QString(const QString&)>& shown) {
    QHash<QString, qsizetype> bearers;
    for (const QString& author : authors)
        for (const QString& part : nameParts(composed(author)))
            ++bearers[part];
    // A part that every name has, such as "student", tells nobody apart.
    for (const auto& [part, count] : bearers.asKeyValueRange())
        if (count < authors.size() || authors.size() < 4)
            add(part, Report::tr("[name]"));
    for (const QString& author : authors)
        if (shown(author) == author)
            for (const QString& part : nameParts(composed(author)))
                add(part, {});
    for (const QString& author : authors)
        add(foldName(composed(author)).trimmed(), shown(author) == author ? QString() : shown(author));
}

void NameMask::add(const QString& folded, const QString& replacement) {
    // Single letters and small numbers are everywhere in code.
    const bool number = std::ranges::all_of(folded, [](QChar character) { return character.isDigit(); });
    if (folded.size() < (number ? 4 : 2))
        return;
    replacements_.insert(folded, replacement);
    lengths_.insert(folded.size());
}

QString NameMask::apply(const QString& text) const {
    if (replacements_.isEmpty())
        return text;
    const QString source = composed(text);
    const QString folded = foldName(source);
    QString result;
    for (qsizetype position = 0; position < source.size();) {
        const auto match = std::ranges::find_if(lengths_, [&](qsizetype length) {
            return position + length <= source.size() &&
                   (length >= distinctiveLength ||
                    (isWordBreak(source, position) && isWordBreak(source, position + length))) &&
                   replacements_.contains(QString::fromRawData(folded.constData() + position, length));
        });
        const qsizetype length = match == lengths_.end() ? 1 : *match;
        const QString replacement =
            match == lengths_.end() ? QString() : replacements_.value(folded.sliced(position, length));
        result += replacement.isNull() ? source.sliced(position, length) : replacement;
        position += length;
    }
    return result;
}

} // namespace ductus
