#include "token_sequence.h"

#include "hashing.h"
#include "tokens.h"

#include <algorithm>

namespace ductus {
namespace {

constexpr std::uint64_t runMultiplier = 0x9e3779b97f4a7c15ULL;

void appendCommentWords(TokenSequence& sequence, const Token& comment) {
    std::uint32_t line = comment.line;
    for (std::string_view rest = comment.text; !rest.empty();) {
        const std::size_t length = std::min(rest.find_first_of(" \t\n"), rest.size());
        if (length > 0) {
            sequence.hashes.push_back(stableHash(rest.substr(0, length)));
            sequence.lines.push_back(line);
        } else if (rest.front() == '\n') {
            ++line;
        }
        rest.remove_prefix(std::max<std::size_t>(length, 1));
    }
}

} // namespace

void TokenSequence::keepIf(const LineMask& kept) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        if (lines[index] < kept.size() && kept[lines[index]]) {
            hashes[count] = hashes[index];
            lines[count++] = lines[index];
        }
    }
    hashes.resize(count);
    lines.resize(count);
}

TokenSequence tokenSequence(std::string_view text, Language language, Comments comments) {
    const std::vector<Token> tokens = tokenize(text, language);
    TokenSequence sequence;
    sequence.hashes.reserve(tokens.size());
    sequence.lines.reserve(tokens.size());
    for (const Token& token : tokens) {
        if (token.kind != TokenKind::Comment) {
            sequence.hashes.push_back(stableHash(token.text));
            sequence.lines.push_back(token.line);
        } else if (comments == Comments::WordByWord) {
            appendCommentWords(sequence, token);
        }
    }
    return sequence;
}

std::vector<std::uint64_t> runHashes(const TokenSequence& tokens, std::size_t length) {
    std::vector<std::uint64_t> runs;
    if (tokens.size() < length)
        return runs;
    runs.reserve(tokens.size() - length + 1);
    std::uint64_t oldestFactor = 1;
    for (std::size_t step = 1; step < length; ++step)
        oldestFactor *= runMultiplier;
    std::uint64_t rolling = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        rolling = rolling * runMultiplier + tokens.hashes[index];
        if (index + 1 >= length) {
            runs.push_back(mixBits(rolling));
            rolling -= tokens.hashes[index + 1 - length] * oldestFactor;
        }
    }
    return runs;
}

std::uint64_t hashOfTokens(std::span<const std::uint64_t> hashes) {
    std::uint64_t whole = 0;
    for (const std::uint64_t hash : hashes)
        whole = mixBits(whole + hash);
    return whole;
}

} // namespace ductus
