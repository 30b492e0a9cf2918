#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ductus {

/// The languages that Ductus is validated on; Cpp includes C. Any other text is Other.
enum class Language : std::uint8_t { Other, Cpp, Java, Python };

inline constexpr std::array allLanguages{Language::Other, Language::Cpp, Language::Java, Language::Python};

/// From the extension in any letter case, or from the text where the extension is missing or .txt.
Language detectLanguage(std::string_view fileName, std::string_view text);

/// "C/C++", "Java", "Python" or "Other".
std::string_view languageName(Language language);

} // namespace ductus
