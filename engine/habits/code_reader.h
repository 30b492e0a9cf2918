#pragma once

#include "habit_tally.h"
#include "tokens.h"

#include <initializer_list>

namespace ductus {

/// A file's tokens, with the questions that the observers of habits ask about them. Operators such as "<="
/// are one token here. A position outside the file reads as an empty token, so observers look around freely.
class CodeReader {
public:
    CodeReader(std::string_view text, Language language, const std::vector<bool>& read, HabitTally& tally);

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    [[nodiscard]] const std::vector<std::string_view>& lines() const { return lines_; }
    [[nodiscard]] const std::vector<Token>& comments() const { return comments_; }
    [[nodiscard]] bool reads(std::uint32_t line) const { return line < read_.size() && read_[line]; }

    [[nodiscard]] const Token& token(std::size_t at) const;
    [[nodiscard]] std::string_view operator[](std::size_t at) const { return token(at).text; }
    [[nodiscard]] bool isAny(std::size_t at, std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] bool startsLine(std::size_t at) const;
    /// Whether the token has others on both sides of it on its line.
    [[nodiscard]] bool withinLine(std::size_t at) const { return !startsLine(at) && !startsLine(at + 1); }
    [[nodiscard]] bool spaceBefore(std::size_t at) const;
    /// The parenthesis that closes the one at this position, or size().
    [[nodiscard]] std::size_t closer(std::size_t at) const { return at < size() ? closers_[at] : size(); }

    void note(std::string_view habit, std::string_view way, std::size_t at) const;
    void noteLine(std::string_view habit, std::string_view way, std::uint32_t line) const;

private:
    Language language_;
    std::vector<Token> tokens_;
    std::vector<Token> comments_;
    std::vector<std::size_t> closers_;
    std::vector<std::string_view> lines_;
    const std::vector<bool>& read_;
    HabitTally& tally_;
};

/// Indents, braces, comments and blank lines.
void observeLayout(const CodeReader& code);
/// Spaces around punctuation.
void observeSpacing(const CodeReader& code);
/// Choices between ways of saying one thing.
void observeIdioms(const CodeReader& code);

} // namespace ductus
