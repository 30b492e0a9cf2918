#include "language.h"

#include "ascii.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace ductus {
namespace {

struct LanguageSign {
    std::string_view text;
    Language language;
    int weight = 0;
};

constexpr auto languageExtensions = std::to_array<LanguageSign>({{"c", Language::Cpp},
                                                                 {"cc", Language::Cpp},
                                                                 {"cp", Language::Cpp},
                                                                 {"cpp", Language::Cpp},
                                                                 {"cxx", Language::Cpp},
                                                                 {"c++", Language::Cpp},
                                                                 {"h", Language::Cpp},
                                                                 {"hh", Language::Cpp},
                                                                 {"hpp", Language::Cpp},
                                                                 {"hxx", Language::Cpp},
                                                                 {"h++", Language::Cpp},
                                                                 {"inl", Language::Cpp},
                                                                 {"ipp", Language::Cpp},
                                                                 {"tpp", Language::Cpp},
                                                                 {"java", Language::Java},
                                                                 {"py", Language::Python},
                                                                 {"py2", Language::Python},
                                                                 {"py3", Language::Python},
                                                                 {"pyw", Language::Python}});

// Signs of Other keep C#, Go, JavaScript and the like from passing as a validated language.
constexpr auto signsAtLineStart =
    std::to_array<LanguageSign>({{"#include", Language::Cpp, 6},        {"# include", Language::Cpp, 6},
                                 {"#define ", Language::Cpp, 3},        {"#pragma ", Language::Cpp, 3},
                                 {"using namespace", Language::Cpp, 6}, {"typedef ", Language::Cpp, 3},
                                 {"template", Language::Cpp, 1},        {"int main", Language::Cpp, 4},
                                 {"public:", Language::Cpp, 3},         {"import java", Language::Java, 6},
                                 {"import static ", Language::Java, 6}, {"public class ", Language::Java, 3},
                                 {"public static ", Language::Java, 2}, {"private ", Language::Java, 1},
                                 {"public ", Language::Java, 1},        {"@Override", Language::Java, 4},
                                 {"using System", Language::Other, 30}, {"<?php", Language::Other, 30},
                                 {"package main", Language::Other, 30}, {"func ", Language::Other, 6},
                                 {"fn ", Language::Other, 6},           {"fun ", Language::Other, 6},
                                 {"function ", Language::Other, 6},     {"let ", Language::Other, 2}});

constexpr auto signsAnywhere = std::to_array<LanguageSign>({{"std::", Language::Cpp, 2},
                                                            {"cout", Language::Cpp, 2},
                                                            {"cin >>", Language::Cpp, 2},
                                                            {"cin>>", Language::Cpp, 2},
                                                            {"scanf(", Language::Cpp, 2},
                                                            {"System.out.", Language::Java, 4},
                                                            {"System.in", Language::Java, 4},
                                                            {"String[]", Language::Java, 3},
                                                            {" throws ", Language::Java, 2},
                                                            {" in range(", Language::Python, 3},
                                                            {"input(", Language::Python, 2},
                                                            {"__name__", Language::Python, 4},
                                                            {"xrange(", Language::Python, 3},
                                                            {"Console.Write", Language::Other, 6},
                                                            {"console.log", Language::Other, 6}});

using LanguageVotes = std::array<int, 4>;

int& votesFor(LanguageVotes& votes, Language language) {
    return votes.at(static_cast<std::size_t>(language));
}

/// Java and Python share some first words, and differ in how the line ends.
void voteOnStatement(std::string_view line, LanguageVotes& votes) {
    constexpr std::array<std::string_view, 9> blocks{"def ",   "class ", "if ",   "elif ", "else",
                                                     "while ", "for ",   "with ", "try"};
    const auto opens = [line](std::string_view word) { return line.starts_with(word); };
    if (line.ends_with(':') && std::ranges::any_of(blocks, opens))
        votesFor(votes, Language::Python) += opens("def ") ? 4 : 2;
    else if (opens("#!") && line.contains("python"))
        votesFor(votes, Language::Python) += 30;
    else if (line.find_first_of("\"'{") != std::string_view::npos)
        return;
    else if (opens("import ") || opens("package "))
        votesFor(votes, line.ends_with(';') ? Language::Java
                        : opens("import ")  ? Language::Python
                                            : Language::Other) += 3;
    else if (opens("from ") && line.contains(" import "))
        votesFor(votes, Language::Python) += 4;
}

Language languageOfText(std::string_view text) {
    constexpr std::size_t mostBytesRead = 65536;
    constexpr int fewestVotes = 3;
    text = text.substr(0, mostBytesRead);
    LanguageVotes votes{};
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = ascii::trimmed(line);
        for (const LanguageSign& sign : signsAtLineStart)
            if (line.starts_with(sign.text))
                votesFor(votes, sign.language) += sign.weight;
        for (const LanguageSign& sign : signsAnywhere)
            if (line.contains(sign.text))
                votesFor(votes, sign.language) += sign.weight;
        voteOnStatement(line, votes);
    }
    const auto winner = std::ranges::max_element(votes) - votes.begin();
    return std::ranges::max(votes) >= fewestVotes ? static_cast<Language>(winner) : Language::Other;
}

/// In lower case. A hidden file's name, or the digits after a dot, are no extension.
std::string extensionOf(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || dot == 0 ||
        name.find_first_not_of("0123456789", dot + 1) == std::string_view::npos)
        return {};
    return ascii::lowered(name.substr(dot + 1));
}

std::optional<Language> languageOfExtension(std::string_view extension) {
    for (const LanguageSign& sign : languageExtensions)
        if (sign.text == extension)
            return sign.language;
    return std::nullopt;
}

} // namespace

Language detectLanguage(std::string_view fileName, std::string_view text) {
    fileName.remove_prefix(fileName.rfind('/') + 1);
    const std::string extension = extensionOf(fileName);
    if (extension.empty())
        return languageOfText(text);
    if (extension != "txt")
        return languageOfExtension(extension).value_or(Language::Other);
    fileName.remove_suffix(extension.size() + 1);
    const std::optional<Language> named = languageOfExtension(extensionOf(fileName));
    return named ? *named : languageOfText(text);
}

std::string_view languageName(Language language) {
    constexpr std::array<std::string_view, 4> names{"Other", "C/C++", "Java", "Python"};
    return names.at(static_cast<std::size_t>(language));
}

} // namespace ductus
