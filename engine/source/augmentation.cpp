#include "augmentation.h"

#include "ascii.h"
#include "random.h"
#include "tokens.h"

#include <array>
#include <span>

namespace ductus {

namespace {

std::string withoutComments(const NormalizedSource& style) {
    std::string text;
    const char* copied = style.text.data();
    for (const Token& token : tokenize(style.text, style.language)) {
        if (token.kind != TokenKind::Comment)
            continue;
        text.append(copied, token.text.data());
        text.erase(text.find_last_not_of(" \t") + 1);
        copied = token.text.data() + token.text.size();
        if (*copied == '\n' && (text.empty() || text.back() == '\n'))
            ++copied;
    }
    return text.append(copied, style.text.data() + style.text.size());
}

bool isHeaderLine(std::string_view line) {
    using namespace std::string_view_literals;
    constexpr std::array openers{"#include"sv, "#define"sv, "#pragma"sv, "using "sv,
                                 "typedef "sv, "import "sv, "from "sv,   "package "sv};
    return std::ranges::any_of(openers, [&](std::string_view opener) { return line.starts_with(opener); });
}

void appendReindented(std::string& text, std::string_view line, std::string_view indent) {
    while (line.starts_with('\t') || line.starts_with("    ")) {
        line.remove_prefix(line.front() == '\t' ? 1 : 4);
        text += indent;
    }
    text += line;
}

} // namespace

NormalizedSource augment(const NormalizedSource& style, const Augmentation& augmentation, Random& random) {
    const std::string source = random.chance(augmentation.dropComments) ? withoutComments(style) : style.text;
    std::vector<std::string_view> lines = splitLines(source);
    if (random.chance(augmentation.dropHeader))
        std::erase_if(lines, isHeaderLine);
    std::erase_if(lines, [&](std::string_view) { return random.chance(augmentation.dropLine); });

    std::size_t length = augmentation.mostLines == 0 ? lines.size() : augmentation.mostLines;
    if (random.chance(augmentation.crop)) {
        length = augmentation.shortestCrop +
                 random.below(augmentation.longestCrop - augmentation.shortestCrop + 1);
        // Excerpts often arrive without their blank lines.
        if (random.chance(0.2))
            std::erase_if(lines, [](std::string_view line) { return ascii::trimmed(line).empty(); });
    }
    length = std::min(length, lines.size());

    constexpr std::array<std::string_view, 3> indents{"\t", "    ", "  "};
    const std::string_view indent =
        random.chance(augmentation.reindent) ? indents.at(random.below(indents.size())) : "";
    NormalizedSource changed{.language = style.language};
    for (const std::string_view line :
         std::span(lines).subspan(random.below(lines.size() - length + 1), length)) {
        if (indent.empty())
            changed.text += line;
        else
            appendReindented(changed.text, line, indent);
        changed.text += '\n';
        changed.sourceLines.push_back(static_cast<std::uint32_t>(changed.sourceLines.size()));
    }
    return changed;
}

} // namespace ductus
