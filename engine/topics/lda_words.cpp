#include "lda_words.h"

#include "ascii.h"
#include "hashing.h"

#include <algorithm>
#include <string>

namespace ductus {

namespace {

void addSpacedWords(std::string_view text, bool punctuationOnly, std::vector<std::uint64_t>& words) {
    std::string word;
    const auto finish = [&] {
        if (!word.empty())
            words.push_back(stableHash(word));
        word.clear();
    };
    for (const char symbol : text) {
        if (ascii::isSpace(symbol))
            finish();
        else if (!punctuationOnly || !ascii::isAlphanumeric(symbol))
            word += symbol;
    }
    finish();
}

void addNestingWords(std::string_view text, std::vector<std::uint64_t>& words) {
    constexpr std::string_view deepestWord = "nnnnnnnnnnnnnnnn";
    std::size_t braces = 0;
    std::vector<std::size_t> colonIndents; // of the lines that opened the indented blocks still open
    const auto open = [&] {
        words.push_back(stableHash(deepestWord.substr(0, braces + colonIndents.size())));
    };
    std::size_t lastIndent = 0;
    bool afterColon = false;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t indent = line.find_first_not_of(" \t");
        if (indent == std::string_view::npos)
            continue;
        while (!colonIndents.empty() && indent <= colonIndents.back())
            colonIndents.pop_back();
        if (afterColon && indent > lastIndent) {
            colonIndents.push_back(lastIndent);
            open();
        }
        for (const char symbol : line) {
            if (symbol == '{') {
                ++braces;
                open();
            } else if (symbol == '}' && braces > 0) {
                --braces;
            }
        }
        afterColon = ascii::trimmed(line).ends_with(':');
        lastIndent = indent;
    }
}

} // namespace

std::vector<std::uint64_t> ldaWordsOf(std::string_view text, LdaWords kind) {
    std::vector<std::uint64_t> words;
    addSpacedWords(text, kind != LdaWords::Raw, words);
    if (kind == LdaWords::Nesting)
        addNestingWords(text, words);
    return words;
}

} // namespace ductus
