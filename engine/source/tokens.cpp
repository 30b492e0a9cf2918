#include "tokens.h"

#include "ascii.h"

namespace ductus {

namespace {

class Lexer {
public:
    Lexer(std::string_view text, Language language) : text_(text), language_(language) {}

    std::vector<Token> run() {
        std::vector<Token> tokens;
        tokens.reserve(text_.size() / 3);
        std::uint32_t line = 0;
        while (at_ < text_.size()) {
            if (ascii::isSpace(text_[at_])) {
                if (text_[at_++] == '\n') {
                    ++line;
                    firstOnLine_ = true;
                }
                continue;
            }
            const std::size_t start = at_;
            const TokenKind kind = scan();
            tokens.push_back({kind, text_.substr(start, at_ - start), line});
            if (kind == TokenKind::Comment || kind == TokenKind::String)
                line += static_cast<std::uint32_t>(std::ranges::count(tokens.back().text, '\n'));
            firstOnLine_ = false;
        }
        return tokens;
    }

private:
    [[nodiscard]] bool ahead(std::string_view prefix) const { return text_.substr(at_).starts_with(prefix); }
    [[nodiscard]] bool python() const { return language_ == Language::Python; }

    void skipPast(std::string_view closer, std::size_t from) {
        const std::size_t found = text_.find(closer, from);
        at_ = found == std::string_view::npos ? text_.size() : found + closer.size();
    }

    [[nodiscard]] bool atLineComment() const {
        if (python())
            return text_[at_] == '#';
        // Of an unknown language, take the openers that are rarely anything else.
        return ahead("//") ||
               (language_ == Language::Other &&
                (ahead("# ") || (firstOnLine_ && (ahead("-- ") || ahead("% ") || ahead(";;")))));
    }

    TokenKind scan() {
        const char first = text_[at_];
        if (atLineComment()) {
            at_ = std::min(text_.find('\n', at_), text_.size());
            return TokenKind::Comment;
        }
        if (!python() && ahead("/*")) {
            skipPast("*/", at_ + 2);
            return TokenKind::Comment;
        }
        if (first == '"' || first == '\'')
            return scanString(first);
        if (language_ == Language::Cpp && ahead("R\"") && scanRawString())
            return TokenKind::String;
        if (ascii::isWordPart(first))
            return scanWord(ascii::isDigit(first));
        if (first == '(' || first == '[' || first == '{')
            ++depth_;
        else if ((first == ')' || first == ']' || first == '}') && depth_ > 0)
            --depth_;
        ++at_;
        return TokenKind::Punctuation;
    }

    TokenKind scanWord(bool number) {
        const auto continues = [&](char letter) {
            return ascii::isWordPart(letter) ||
                   (number && (letter == '.' || (letter == '\'' && language_ == Language::Cpp)));
        };
        while (at_ < text_.size() && continues(text_[at_]))
            ++at_;
        return number ? TokenKind::Number : TokenKind::Word;
    }

    TokenKind scanString(char quote) {
        const std::string triple(3, quote);
        if (language_ != Language::Cpp && ahead(triple)) {
            skipPast(triple, at_ + 3);
            return python() && firstOnLine_ && depth_ == 0 ? TokenKind::Comment : TokenKind::String;
        }
        // An unclosed quote ends with its line, so that one slip cannot swallow the file.
        for (++at_; at_ < text_.size() && text_[at_] != '\n';) {
            const char letter = text_[at_++];
            if (letter == quote)
                break;
            if (letter == '\\' && at_ < text_.size())
                ++at_;
        }
        return TokenKind::String;
    }

    bool scanRawString() {
        constexpr std::size_t longestDelimiter = 16;
        const std::string_view opener = text_.substr(at_ + 2, longestDelimiter + 1);
        const std::size_t bracket = opener.find('(');
        if (bracket == std::string_view::npos)
            return false;
        skipPast(std::string(1, ')').append(opener.substr(0, bracket)) + '"', at_ + 3 + bracket);
        return true;
    }

    std::string_view text_;
    Language language_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    bool firstOnLine_ = true;
};

} // namespace

std::vector<Token> tokenize(std::string_view text, Language language) {
    return Lexer(text, language).run();
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

} // namespace ductus
