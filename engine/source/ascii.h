#pragma once

#include <algorithm>
#include <string>
#include <string_view>

/// Character classes that, unlike <cctype>'s, do not depend on the locale.
namespace ductus::ascii {

constexpr bool isForeign(char letter) {
    return static_cast<unsigned char>(letter) >= 0x80;
}
constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
constexpr bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}
constexpr bool isLower(char letter) {
    return letter >= 'a' && letter <= 'z';
}
constexpr bool isAlphanumeric(char letter) {
    return isLower(letter) || isUpper(letter) || isDigit(letter);
}
constexpr bool isWordPart(char letter) {
    return isAlphanumeric(letter) || letter == '_' || isForeign(letter);
}
constexpr bool isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

inline std::string lowered(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), [](char letter) {
        return isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
    });
    return result;
}

} // namespace ductus::ascii
