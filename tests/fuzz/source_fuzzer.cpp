#include "ascii.h"
#include "claims.h"
#include "decoding.h"
#include "fuzzing.h"
#include "normalized_source.h"
#include "safe_text.h"
#include "tokens.h"

#include <QList>

#include <algorithm>

namespace ductus {
namespace {

void fuzzLanguage(std::string_view text, Language language, std::size_t lines) {
    const char* next = text.data();
    for (const Token& token : tokenize(text, language)) {
        promise(!token.text.empty() && token.text.data() >= next, "tokens follow one another");
        next = token.text.data() + token.text.size();
        promise(next <= text.data() + text.size() && token.line < lines, "tokens lie in the text");
    }
    for (const Claim& claim : findClaims(text, language))
        promise(claim.line < lines, "claims lie in the text");
    const NormalizedSource style = normalizeSource(text, language);
    promise(std::ranges::none_of(style.text, ascii::isForeign), "style text is ASCII");
    promise(std::ranges::count(style.text, '\n') == std::ssize(style.sourceLines), "each line has a source");
    promise(std::ranges::is_sorted(style.sourceLines) &&
                (style.sourceLines.empty() || style.sourceLines.back() < lines),
            "source lines lie in the text, in order");
}

} // namespace

/// Decoding, language, tokens, claims, style text and the showing of invisible characters.
void fuzz(std::string_view input) {
    const std::string text = decode(input).text;
    promise(QByteArrayView(text).isValidUtf8(), "decoded text is UTF-8");
    promise(text.find('\r') == std::string::npos && (text.empty() || text.back() == '\n'), "lines end in LF");
    static_cast<void>(detectLanguage(input.substr(0, 8), text));
    for (const Language language : {Language::Cpp, Language::Java, Language::Python, Language::Other})
        fuzzLanguage(text, language, splitLines(text).size());

    const QString shown = QString::fromStdString(text);
    promise(visibleCode(shown).size() == shown.size(), "visible code keeps its positions");
    promise(std::ranges::none_of(csvCell(shown).toUcs4(), isInvisible), "a CSV cell hides nothing");
}

} // namespace ductus
