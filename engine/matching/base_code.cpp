#include "base_code.h"

#include <algorithm>

namespace ductus {
namespace {

constexpr std::size_t baseRunLength = 16;
/// A shorter line, such as a closing brace, is base code only beside other base code.
constexpr std::size_t tellingLineLength = 5;

struct TokenLine {
    std::size_t first;
    std::size_t length;
    std::uint64_t hash;
};

std::vector<TokenLine> tokenLines(const TokenSequence& tokens) {
    std::vector<TokenLine> lines;
    for (std::size_t first = 0, last = 0; first < tokens.size(); first = last) {
        while (last < tokens.size() && tokens.lines[last] == tokens.lines[first])
            ++last;
        lines.push_back(
            {first, last - first, hashOfTokens(std::span(tokens.hashes).subspan(first, last - first))});
    }
    return lines;
}

} // namespace

BaseCode::BaseCode(std::span<const TokenSequence> files) : runs_(files, baseRunLength) {
    for (const TokenSequence& file : files)
        for (const TokenLine& line : tokenLines(file))
            lines_.insert(line.hash);
}

LineMask BaseCode::linesIn(const TokenSequence& tokens, std::size_t lineCount) const {
    std::vector<bool> covered = runs_.covered(tokens);
    // A skeleton that was filled in leaves single lines, too short to be runs.
    const auto coverWholeLines = [&](const auto& lines) {
        bool besideBase = false;
        for (const TokenLine& line : lines) {
            const auto first = covered.begin() + static_cast<std::ptrdiff_t>(line.first);
            besideBase =
                lines_.contains(line.hash) && (besideBase || *first || line.length >= tellingLineLength);
            if (besideBase)
                std::fill_n(first, line.length, true);
        }
    };
    std::vector<TokenLine> lines = tokenLines(tokens);
    coverWholeLines(lines);
    std::ranges::reverse(lines);
    coverWholeLines(lines);
    return coveredLines(tokens, covered, lineCount);
}

} // namespace ductus
