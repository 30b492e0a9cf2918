#include "exhibit_text.h"

#include "case_text.h"
#include "file_kinds.h"
#include "notebook.h"

#include <algorithm>

namespace ductus {
namespace {

std::int64_t longestLine(std::string_view text) {
    std::size_t longest = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.size(), text.find('\n', start));
        longest = std::max(longest, end - start);
        start = end + 1;
    }
    return static_cast<std::int64_t>(longest);
}

void setAsideWithoutText(Exhibit& exhibit, SetAside reason, const QString& detail = {}) {
    exhibit.setAside = reason;
    exhibit.setAsideDetail = detail;
    exhibit.text.reset();
}

} // namespace

bool looksBinary(std::string_view bytes) {
    // Compressed data has about one control byte in ten. A stray one must not cost a source file its place.
    constexpr std::size_t bytesPerControl = 50;
    constexpr std::size_t sampleBytes = 8192;
    constexpr char endOfFile = '\x1A';
    constexpr char escape = '\x1B';
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return false;
    bytes = bytes.substr(0, sampleBytes);
    std::size_t controls = 0;
    for (const char byte : bytes)
        if (static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r') && byte != endOfFile &&
            byte != escape)
            ++controls;
    return controls * bytesPerControl > bytes.size();
}

bool keepsText(SetAside reason) {
    return reason == SetAside::ToolFiles || reason == SetAside::NotCode || reason == SetAside::AuthorTable ||
           reason == SetAside::Unplaced || reason == SetAside::Excluded ||
           reason == SetAside::AssignmentTable;
}

void readText(Exhibit& exhibit, const QByteArray& bytes, const QString& encoding,
              const IntakeLimits& limits) {
    if (encoding.isEmpty() && looksBinary(viewOf(bytes))) {
        exhibit.encoding.clear();
        return setAsideWithoutText(exhibit, SetAside::Binary);
    }
    DecodedText decoded = decode(viewOf(bytes), encoding.toStdString());
    exhibit.encoding = QString::fromStdString(decoded.encoding);
    exhibit.lineEnds = decoded.lineEnds;
    const QString name = exhibit.fileName();
    if (fileKind(name) == FileKind::Notebook && !decoded.text.empty()) {
        std::optional<NotebookCode> code = notebookCode(decoded.text);
        if (!code)
            return setAsideWithoutText(exhibit, SetAside::DamagedNotebook);
        if (std::ssize(code->text) > limits.fileBytes)
            return setAsideWithoutText(exhibit, SetAside::TooLarge,
                                       QStringLiteral("> ") + sizeText(limits.fileBytes));
        decoded.text = std::move(code->text);
        exhibit.language = code->language;
    } else {
        exhibit.language = detectLanguage(name.toStdString(), decoded.text);
    }
    if (decoded.text.find_first_not_of(" \t\n\v\f") == std::string::npos)
        return setAsideWithoutText(exhibit, SetAside::Empty);
    if (looksBinary(decoded.text))
        return setAsideWithoutText(exhibit, SetAside::Binary);
    if (longestLine(decoded.text) > limits.lineBytes)
        return setAsideWithoutText(exhibit, SetAside::LineTooLong,
                                   QStringLiteral("> ") + countText(limits.lineBytes));
    exhibit.text = std::make_shared<const std::string>(std::move(decoded.text));
}

} // namespace ductus
