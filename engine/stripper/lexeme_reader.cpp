#include "lexeme_reader.h"

namespace ductus {

LexemeReader::LexemeReader(std::span<const Lexeme> lexemes) : lexemes_(lexemes), closers_(lexemes.size()) {
    std::vector<std::size_t> open;
    const auto close = [&](std::string_view opener, std::size_t at) {
        if (!open.empty() && text(open.back()) == opener) {
            closers_[open.back()] = at;
            open.pop_back();
        }
    };
    for (std::size_t at = 0; at < size(); ++at) {
        closers_[at] = text(at) == "{" ? size() : at;
        if (isOneOf(at, {"(", "[", "{"})) {
            open.push_back(at);
        } else if (text(at) == ")") {
            close("(", at);
        } else if (text(at) == "]") {
            close("[", at);
        } else if (text(at) == "}") {
            // A lost parenthesis must not upset the braces around it.
            while (!open.empty() && text(open.back()) != "{")
                open.pop_back();
            close("{", at);
        }
    }
}

std::size_t LexemeReader::afterAngles(std::size_t at) const {
    int depth = 0;
    do {
        if (text(at) == "<")
            ++depth;
        else if (isOneOf(at, {">", ">>"}))
            depth -= static_cast<int>(text(at).size());
        at = after(at);
    } while (depth > 0 && at < size() && !isOneOf(at, {";", "{", "}"}));
    return at;
}

} // namespace ductus
