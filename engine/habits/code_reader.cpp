#include "code_reader.h"

#include <algorithm>
#include <array>

namespace ductus {
namespace {

bool formsOperator(const Token& left, const Token& right) {
    constexpr auto operators =
        std::to_array<std::string_view>({"==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "|=",  "&=",
                                         "^=", "++", "--", "&&", "||", "<<", ">>", "->", "::", "<<=", ">>="});
    return left.kind == TokenKind::Punctuation && right.kind == TokenKind::Punctuation &&
           left.text.data() + left.text.size() == right.text.data() &&
           std::ranges::find(operators, std::string_view(left.text.data(), left.text.size() + 1)) !=
               operators.end();
}

} // namespace

CodeReader::CodeReader(std::string_view text, Language language, const std::vector<bool>& read,
                       HabitTally& tally)
    : language_(language), lines_(splitLines(text)), read_(read), tally_(tally) {
    for (const Token& next : tokenize(text, language)) {
        if (next.kind == TokenKind::Comment)
            comments_.push_back(next);
        else if (!tokens_.empty() && formsOperator(tokens_.back(), next))
            tokens_.back().text = {tokens_.back().text.data(), tokens_.back().text.size() + 1};
        else
            tokens_.push_back(next);
    }
    closers_.assign(size(), size());
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < size(); ++at) {
        if (tokens_[at].text == "(") {
            open.push_back(at);
        } else if (tokens_[at].text == ")" && !open.empty()) {
            closers_[open.back()] = at;
            open.pop_back();
        }
    }
}

const Token& CodeReader::token(std::size_t at) const {
    static constexpr Token nothing{TokenKind::Punctuation, {}, 0};
    return at < size() ? tokens_[at] : nothing;
}

bool CodeReader::isAny(std::size_t at, std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, token(at).text) != texts.end();
}

bool CodeReader::startsLine(std::size_t at) const {
    return at == 0 || at >= size() || tokens_[at - 1].line != tokens_[at].line;
}

bool CodeReader::spaceBefore(std::size_t at) const {
    return startsLine(at) ||
           tokens_[at - 1].text.data() + tokens_[at - 1].text.size() != tokens_[at].text.data();
}

void CodeReader::note(std::string_view habit, std::string_view way, std::size_t at) const {
    noteLine(habit, way, token(at).line);
}

void CodeReader::noteLine(std::string_view habit, std::string_view way, std::uint32_t line) const {
    if (reads(line))
        tally_.note(habit, way, line);
}

} // namespace ductus
