#include "ngram_features.h"

#include "ascii.h"
#include "hashing.h"
#include "tokens.h"

#include <hwy/contrib/sort/vqsort.h>

#include <initializer_list>
#include <unordered_set>
#include <utility>

namespace ductus {

namespace {

enum class Stream : std::uint8_t { Characters = 1, Shapes, Tokens, Skeleton, Lines, Words };

struct Unit {
    std::uint64_t value;
    std::uint32_t offset;
};

void addGrams(std::vector<Feature>& features, const std::vector<Unit>& units, Stream stream,
              std::initializer_list<std::size_t> lengths) {
    constexpr std::uint64_t base = 0x9e3779b97f4a7c15ULL;
    std::vector<std::uint64_t> prefixes(units.size() + 1);
    for (std::size_t at = 0; at < units.size(); ++at)
        prefixes[at + 1] = prefixes[at] * base + units[at].value;
    for (const std::size_t length : lengths) {
        if (length > units.size())
            continue;
        std::uint64_t power = 1;
        for (std::size_t step = 0; step < length; ++step)
            power *= base;
        const std::uint64_t salt = mixBits(static_cast<std::uint64_t>(stream) * 64 + length);
        const std::size_t first = features.size();
        features.resize(first + units.size() - length + 1);
        for (std::size_t at = 0; at + length <= units.size(); ++at) {
            const auto key =
                static_cast<std::uint32_t>(mixBits(prefixes[at + length] - prefixes[at] * power + salt));
            features[first + at] = {std::max(key, 1U), units[at + (length - 1) / 2].offset};
        }
    }
}

std::vector<Unit> characterUnits(std::string_view text) {
    std::vector<Unit> units(text.size());
    for (std::uint32_t at = 0; at < text.size(); ++at)
        units[at] = {static_cast<unsigned char>(text[at]), at};
    return units;
}

/// Runs of small letters, capitals and digits become one unit each, and so does the white space of an indent.
std::vector<Unit> shapeUnits(std::string_view text) {
    std::vector<Unit> units;
    units.reserve(text.size());
    bool indenting = false;
    for (std::uint32_t at = 0; at < text.size(); ++at) {
        char shape = text[at];
        if (ascii::isAlphanumeric(shape))
            shape = ascii::isDigit(shape) ? '0' : ascii::isUpper(shape) ? 'A' : 'a';
        const auto value = static_cast<unsigned char>(shape);
        if (indenting && (shape == ' ' || shape == '\t')) {
            units.back().value = units.back().value * 131 + value;
            continue;
        }
        indenting = shape == '\n';
        if (!ascii::isAlphanumeric(shape) || units.empty() || units.back().value != value)
            units.push_back({value, at});
    }
    return units;
}

bool isReserved(std::string_view word) {
    static const std::unordered_set<std::string_view> words{
        "and",    "as",      "auto",     "bool",     "boolean",  "break",   "case",    "catch",   "char",
        "cin",    "class",   "const",    "continue", "cout",     "def",     "define",  "do",      "double",
        "elif",   "else",    "endl",     "except",   "false",    "False",   "final",   "float",   "for",
        "format", "from",    "if",       "import",   "in",       "include", "inline",  "int",     "is",
        "lambda", "len",     "length",   "long",     "main",     "map",     "new",     "None",    "not",
        "null",   "open",    "or",       "pair",     "print",    "printf",  "println", "private", "public",
        "range",  "return",  "scanf",    "self",     "size",     "sizeof",  "static",  "std",     "str",
        "string", "String",  "struct",   "switch",   "template", "this",    "throws",  "true",    "True",
        "try",    "typedef", "unsigned", "using",    "vector",   "void",    "while",   "with",    "xrange",
        "0",      "1"};
    return words.contains(word);
}

std::uint64_t skeletonOf(const Token& token) {
    if (token.kind == TokenKind::Punctuation || isReserved(token.text))
        return stableHash(token.text);
    auto value = static_cast<std::uint64_t>(token.kind) + 1;
    if (token.kind == TokenKind::Word)
        value += (ascii::isUpper(token.text.front()) ? 8U : 0U) + (token.text.size() > 1 ? 16U : 0U);
    else if (token.kind != TokenKind::Number)
        value += 256U * static_cast<unsigned char>(token.text.front());
    return mixBits(value);
}

template <typename Value>
std::vector<Unit> tokenUnits(std::string_view text, const std::vector<Token>& tokens, const Value& value) {
    std::vector<Unit> units;
    units.reserve(tokens.size());
    for (const Token& token : tokens)
        units.push_back({value(token), static_cast<std::uint32_t>(token.text.data() - text.data())});
    return units;
}

std::uint64_t spellingOf(const Token& token) {
    return stableHash(token.text);
}

std::vector<Unit> lineUnits(std::string_view text) {
    std::vector<Unit> units;
    for (const std::string_view line : splitLines(text))
        if (!line.empty())
            units.push_back({stableHash(line), static_cast<std::uint32_t>(line.data() - text.data())});
    return units;
}

std::vector<Unit> extractWordUnits(std::string_view text) {
    std::vector<Unit> units;
    bool isInWord = false;
    for (std::uint32_t offset = 0; offset < text.size(); ++offset) {
        if (ascii::isAlphanumeric(text[offset])) {
            if (!std::exchange(isInWord, true))
                units.push_back({0, offset});
            // Setting this bit lowers a capital and leaves digits as they are.
            units.back().value =
                units.back().value * 131 + (static_cast<unsigned char>(text[offset]) | 0x20U);
        } else if (text[offset] != '_') {
            isInWord = false;
        }
    }
    for (Unit& unit : units)
        unit.value = mixBits(unit.value);
    return units;
}

} // namespace

std::vector<Feature> styleFeatures(std::string_view text, Language language) {
    std::vector<Feature> features;
    features.reserve(7 * text.size());
    addGrams(features, characterUnits(text), Stream::Characters, {2, 4, 6});
    addGrams(features, shapeUnits(text), Stream::Shapes, {2, 3, 5, 7});
    const std::vector<Token> tokens = tokenize(text, language);
    addGrams(features, tokenUnits(text, tokens, spellingOf), Stream::Tokens, {1, 2, 3});
    addGrams(features, tokenUnits(text, tokens, skeletonOf), Stream::Skeleton, {3, 5});
    return features;
}

std::vector<Feature> rareFeatures(std::string_view text, Language language, RareFamily family) {
    std::vector<Feature> features;
    if (family == RareFamily::Layout) {
        addGrams(features, characterUnits(text), Stream::Characters, {5});
        addGrams(features, lineUnits(text), Stream::Lines, {1, 2});
    } else if (family == RareFamily::Shape) {
        addGrams(features, shapeUnits(text), Stream::Shapes, {4, 9});
    } else if (family == RareFamily::Content) {
        addGrams(features, extractWordUnits(text), Stream::Words, {1, 2});
    } else {
        addGrams(features, tokenUnits(text, tokenize(text, language), spellingOf), Stream::Tokens, {1, 2, 4});
    }
    for (Feature& feature : features)
        feature.key ^= static_cast<std::uint32_t>(mixBits(static_cast<std::uint64_t>(language)));
    return features;
}

std::vector<std::uint32_t> distinctKeys(const std::vector<Feature>& features) {
    std::vector<std::uint32_t> keys(features.size());
    std::ranges::transform(features, keys.begin(), &Feature::key);
    thread_local const hwy::Sorter sort;
    sort(keys.data(), keys.size(), hwy::SortAscending());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

} // namespace ductus
