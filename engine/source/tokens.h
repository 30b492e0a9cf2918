#pragma once

#include "language.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace ductus {

enum class TokenKind : std::uint8_t { Word, Number, String, Comment, Punctuation };

struct Token {
    TokenKind kind;
    /// A view into the text that was tokenised. Punctuation comes one character a token.
    std::string_view text;
    /// Where the token starts, counting from 0.
    std::uint32_t line;
};

/// Splits decoded text, leaving out white space. Any text is accepted, in linear time.
/// A Python docstring is a Comment.
std::vector<Token> tokenize(std::string_view text, Language language);

/// The lines without their ends. A last line end does not start another line.
std::vector<std::string_view> splitLines(std::string_view text);

} // namespace ductus
