#include "normalized_source.h"

#include "ascii.h"
#include "claims.h"
#include "tokens.h"

#include <array>
#include <span>

namespace ductus {

namespace {

/// Stands for a run of non-ASCII or control characters.
constexpr char foreignRun = '\x7f';

bool isLicenceNotice(std::string_view comment) {
    using namespace std::string_view_literals;
    constexpr std::array phrases{
        "licensed under"sv,      "licensed to"sv,          "spdx-license"sv,   "public license"sv,
        "all rights reserved"sv, "permission is hereby"sv, "free software"sv,  "redistribution and use"sv,
        "without warrant"sv,     "mit license"sv,          "apache license"sv, "license file"sv,
        "license header"sv,      "mozilla public"sv};
    const std::string text = ascii::lowered(comment);
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

/// Reads only up to the first non-ASCII byte, so that a misread encoding cannot change the result.
bool isAsciiClaim(std::string_view commentLine) {
    return isClaim({commentLine.begin(), std::ranges::find_if(commentLine, ascii::isForeign)});
}

/// Code that was commented out is the author's code still, so it is not masked.
bool isDisabledCode(std::string_view line) {
    line = ascii::trimmed(line.ends_with("*/") ? line.substr(0, line.size() - 2) : line);
    const std::size_t start = line.find_first_not_of("/*# \t");
    if (start == std::string_view::npos)
        return false;
    const std::string_view body = line.substr(start);
    const std::size_t call = body.find('(', 1);
    return body.ends_with(';') || body.ends_with('{') || body.starts_with("include") ||
           body.starts_with("define ") || body.starts_with("pragma ") || body.starts_with("print ") ||
           body.starts_with("import ") || body.starts_with("-*- coding") ||
           (call != std::string_view::npos && ascii::isLower(body[0]) && ascii::isWordPart(body[call - 1]) &&
            (body.ends_with(')') || body.ends_with(':')));
}

void appendFolded(std::string& out, std::string_view text) {
    for (const char letter : text) {
        if (letter == '\t' || (!ascii::isForeign(letter) && letter >= ' '))
            out += letter;
        else if (out.empty() || out.back() != foreignRun)
            out += foreignRun;
    }
}

/// Keeps the decoration of a prose comment and reduces each run of words to the case of its first letter.
void appendMasked(std::string& out, std::string_view line) {
    for (std::size_t at = 0; at < line.size();) {
        if (!ascii::isWordPart(line[at])) {
            appendFolded(out, line.substr(at++, 1));
            continue;
        }
        out += ascii::isUpper(line[at]) ? 'A' : 'a';
        while (at < line.size() &&
               (ascii::isWordPart(line[at]) || (at + 1 < line.size() && ascii::isWordPart(line[at + 1]) &&
                                                std::string_view(" '-.").contains(line[at]))))
            ++at;
    }
}

/// Keeps the lower-case words of a prose comment. Names and numbers are reduced to their class.
void appendWithoutNames(std::string& out, std::string_view line) {
    while (!line.empty()) {
        const std::string_view word(line.begin(), std::ranges::find_if_not(line, ascii::isWordPart));
        if (word.empty())
            appendFolded(out, line.substr(0, 1));
        else if (std::ranges::any_of(word, ascii::isDigit))
            out += '0';
        else
            out += ascii::isUpper(word.front()) ? "A" : word;
        line.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
}

/// Keeps only the delimiters of a comment line in another script: misread, even its ASCII would be noise.
void appendDelimiters(std::string& out, std::string_view line) {
    const std::string_view opener = line.substr(0, line.find_first_not_of(" \t/*#\"'"));
    (out += opener) += foreignRun;
    for (const std::string_view closer : {"*/", R"(""")", "'''"})
        if (line.ends_with(closer))
            out += closer;
}

/// What is kept of a comment.
enum class CommentKind : std::uint8_t {
    Boilerplate, ///< nothing: a licence notice or a shebang line
    Header,      ///< its decoration: it precedes all code, where people sign their work
    Body,        ///< its decoration and lower-case words
};

class StyleWriter {
public:
    explicit StyleWriter(Language language) { style_.language = language; }

    void code(std::string_view text) {
        forEachPiece(text, [&](std::string_view piece) { appendFolded(line_, piece); });
    }

    void comment(std::string_view text, CommentKind kind) {
        const auto hasForeignText = [](std::string_view piece) {
            return std::ranges::any_of(piece, ascii::isForeign);
        };
        const auto isWithheld = [&](std::string_view piece) {
            return (kind == CommentKind::Header && hasForeignText(piece)) || isAsciiClaim(piece);
        };
        const auto pieces = splitLines(text);
        const bool withheld = std::ranges::any_of(pieces, isWithheld);
        const bool nothingElse =
            withheld && std::ranges::all_of(pieces, [&](std::string_view piece) {
                return std::ranges::none_of(piece, ascii::isWordPart) || isWithheld(piece);
            });
        forEachPiece(text, [&](std::string_view piece) {
            if (kind == CommentKind::Boilerplate || nothingElse || (withheld && isWithheld(piece))) {
                cut_ = true;
                line_.erase(line_.find_last_not_of(" \t") + 1);
            } else if (hasForeignText(piece)) {
                appendDelimiters(line_, piece);
            } else if (isDisabledCode(piece)) {
                appendFolded(line_, piece);
            } else if (kind == CommentKind::Header) {
                appendMasked(line_, piece);
            } else {
                appendWithoutNames(line_, piece);
            }
        });
    }

    NormalizedSource finish() {
        endLine();
        style_.text.resize(lengthToLastCode_);
        style_.sourceLines.resize(linesToLastCode_);
        return std::move(style_);
    }

private:
    template <typename Write>
    void forEachPiece(std::string_view text, const Write& write) {
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
            write(text.substr(0, end));
            endLine();
            text.remove_prefix(end + 1);
        }
        write(text);
    }

    void endLine() {
        const bool blank = ascii::trimmed(line_).empty();
        if (blank ? !cut_ && !style_.text.empty() : !isAuthorAssignment(line_)) {
            (style_.text += line_) += '\n';
            style_.sourceLines.push_back(number_);
            if (!blank) {
                lengthToLastCode_ = style_.text.size();
                linesToLastCode_ = style_.sourceLines.size();
            }
        }
        line_.clear();
        cut_ = false;
        ++number_;
    }

    NormalizedSource style_;
    std::string line_;
    std::uint32_t number_ = 0;
    bool cut_ = false;
    std::size_t lengthToLastCode_ = 0;
    std::size_t linesToLastCode_ = 0;
};

/// How many of these tokens form one notice: a block comment, or like line comments on lines that follow on.
std::size_t noticeLength(std::span<const Token> tokens) {
    const auto lineComment = [](const Token& token) {
        return token.kind == TokenKind::Comment && !token.text.starts_with("/*") &&
               !token.text.starts_with('"') && !token.text.starts_with('\'');
    };
    std::size_t length = 1;
    while (length < tokens.size() && lineComment(tokens[length - 1]) && lineComment(tokens[length]) &&
           tokens[length].line == tokens[length - 1].line + 1)
        ++length;
    return length;
}

} // namespace

NormalizedSource normalizeSource(std::string_view decodedText, Language language) {
    const std::vector<Token> tokens = tokenize(decodedText, language);
    StyleWriter writer(language);
    const char* written = decodedText.data();
    CommentKind proseKind = CommentKind::Header;
    for (std::span rest(tokens); !rest.empty();) {
        const auto notice = rest.first(noticeLength(rest));
        rest = rest.subspan(notice.size());
        if (notice.front().kind != TokenKind::Comment) {
            proseKind = CommentKind::Body;
            continue;
        }
        const auto endOf = [](const Token& token) { return token.text.data() + token.text.size(); };
        const bool isLicence = isLicenceNotice({notice.front().text.data(), endOf(notice.back())});
        for (const Token& token : notice) {
            writer.code({written, token.text.data()});
            writer.comment(token.text,
                           isLicence || token.text.starts_with("#!/") ? CommentKind::Boilerplate : proseKind);
            written = endOf(token);
        }
    }
    writer.code({written, decodedText.data() + decodedText.size()});
    return writer.finish();
}

std::vector<std::uint32_t> findWrittenLines(const NormalizedSource& source) {
    std::vector<std::uint32_t> written;
    const auto lines = splitLines(source.text);
    for (std::size_t index = 0; index < lines.size(); ++index)
        if (!ascii::trimmed(lines[index]).empty())
            written.push_back(source.sourceLines[index]);
    return written;
}

bool isTooShort(const NormalizedSource& source) {
    constexpr std::size_t minLineCount = 3;
    constexpr std::ptrdiff_t minCharacterCount = 80;
    return std::ssize(source.text) - std::ranges::count_if(source.text, ascii::isSpace) < minCharacterCount ||
           findWrittenLines(source).size() < minLineCount;
}

NormalizedSource filterLines(const NormalizedSource& style, const std::function<bool(std::uint32_t)>& keep) {
    NormalizedSource kept{.language = style.language};
    const auto lines = splitLines(style.text);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // As in normalizeSource(), the text starts at its first line that is not blank.
        if (keep(style.sourceLines[index]) && !(kept.text.empty() && ascii::trimmed(lines[index]).empty())) {
            kept.text.append(lines[index]) += '\n';
            kept.sourceLines.push_back(style.sourceLines[index]);
        }
    }
    return kept;
}

} // namespace ductus
