#include "ascii.h"
#include "code_reader.h"

#include <algorithm>

namespace ductus {
namespace {

std::string_view indentOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view indentStepName(std::string_view step) {
    if (step.contains('\t'))
        return "tabs";
    switch (step.size()) {
    case 2:
        return "two";
    case 3:
        return "three";
    case 4:
        return "four";
    default:
        return "other";
    }
}

void observeIndent(const CodeReader& code, std::size_t at) {
    if (!code.startsLine(at) || !code.isAny(at - 1, {"{", ":"}))
        return;
    const std::string_view outer = indentOf(code.lines()[code.token(at - 1).line]);
    const std::string_view inner = indentOf(code.lines()[code.token(at).line]);
    if (inner.size() > outer.size() && inner.starts_with(outer))
        code.note("indent", indentStepName(inner.substr(outer.size())), at);
}

void observeBraces(const CodeReader& code, std::size_t at) {
    const std::string_view place = code.startsLine(at) ? "own" : "same";
    if (code[at] == "{" && code.isAny(at - 1, {")", "else"})) {
        if (code.startsLine(at + 1))
            code.note("brace-line", place, at);
        if (!code.startsLine(at))
            code.note("brace-space", code.spaceBefore(at) ? "spaced" : "tight", at);
    } else if (code[at] == "else" && code[at - 1] == "}") {
        code.note("else-line", place, at);
    } else if (code.isAny(at, {"if", "for", "while"}) && code[at + 1] == "(") {
        const std::size_t body = code.closer(at + 1) + 1;
        if (body < code.size() && !code.isAny(body, {"{", ";"}))
            code.note("bare-body", code.startsLine(body) ? "own" : "same", at);
    }
}

void observeComments(const CodeReader& code) {
    for (const Token& comment : code.comments()) {
        const bool slashes = comment.text.starts_with("//");
        if (slashes || comment.text.starts_with("/*"))
            code.noteLine("comment-kind", slashes ? "line" : "block", comment.line);
        const std::size_t start = slashes ? 2 : 1;
        if ((slashes || comment.text.starts_with('#')) && comment.text.size() > start &&
            (comment.text[start] == ' ' || ascii::isWordPart(comment.text[start])))
            code.noteLine("comment-space", comment.text[start] == ' ' ? "spaced" : "tight", comment.line);
    }
}

/// These are habits of a whole file, so each file has one vote.
void observeWhiteLines(const CodeReader& code) {
    constexpr std::size_t fewestLines = 15;
    std::vector<std::uint32_t> all;
    std::vector<std::uint32_t> blank;
    std::vector<std::uint32_t> trailing;
    for (std::uint32_t line = 0; line < code.lines().size(); ++line) {
        if (!code.reads(line))
            continue;
        const std::string_view text = code.lines()[line];
        all.push_back(line);
        if (ascii::trimmed(text).empty())
            blank.push_back(line);
        if (text.ends_with(' ') || text.ends_with('\t'))
            trailing.push_back(line);
    }
    if (all.size() < fewestLines)
        return;
    if (trailing.size() != 1)
        code.noteLine("line-end", trailing.empty() ? "clean" : "trailing",
                      (trailing.empty() ? all : trailing)[0]);
    // The gaps between these shares keep two files that are nearly alike from being told apart.
    const std::size_t percent = 100 * blank.size() / all.size();
    if (percent < 4)
        code.noteLine("blank-lines", "few", all.front());
    else if (percent >= 8 && percent < 18)
        code.noteLine("blank-lines", "some", blank.front());
    else if (percent >= 24)
        code.noteLine("blank-lines", "many", blank.front());
}

} // namespace

void observeLayout(const CodeReader& code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        observeIndent(code, at);
        if (code.language() != Language::Python)
            observeBraces(code, at);
    }
    observeComments(code);
    observeWhiteLines(code);
}

} // namespace ductus
