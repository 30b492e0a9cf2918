#pragma once

#include "preprocessing.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

namespace ductus {

/// Reads lexemes by index and steps over brackets. An index out of range reads as an empty lexeme.
class LexemeReader {
public:
    explicit LexemeReader(std::span<const Lexeme> lexemes);

    [[nodiscard]] std::size_t size() const { return lexemes_.size(); }
    [[nodiscard]] std::string_view text(std::size_t at) const {
        return at < size() ? std::string_view(lexemes_[at].text) : std::string_view();
    }
    [[nodiscard]] bool isName(std::size_t at) const { return at < size() && lexemes_[at].isName; }
    [[nodiscard]] bool isOneOf(std::size_t at, std::initializer_list<std::string_view> texts) const {
        return std::ranges::find(texts, text(at)) != texts.end();
    }

    /// The next lexeme, or the one after the matching bracket. A brace that is never closed leads past
    /// size().
    [[nodiscard]] std::size_t after(std::size_t at) const { return at < size() ? closers_[at] + 1 : at + 1; }
    /// The same for the "<" of a template. It stops early at a brace or a semicolon.
    [[nodiscard]] std::size_t afterAngles(std::size_t at) const;

private:
    std::span<const Lexeme> lexemes_;
    std::vector<std::size_t> closers_;
};

} // namespace ductus
