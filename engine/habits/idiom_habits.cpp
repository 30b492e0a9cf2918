#include "ascii.h"
#include "code_reader.h"

#include <algorithm>

namespace ductus {
namespace {

/// Only names that are assigned to count, as the library's names are not the author's choice.
void observeName(const CodeReader& code, std::size_t at) {
    const std::string_view name = code[at];
    if (code.token(at).kind != TokenKind::Word || code[at + 1] != "=" || !ascii::isLower(name.front()))
        return;
    const bool underscore = name.find('_') < name.size() - 1;
    if (underscore != std::ranges::any_of(name, ascii::isUpper))
        code.note("names", underscore ? "snake" : "camel", at);
}

void observeLoop(const CodeReader& code, std::size_t at) {
    if (code[at] == "while") {
        const std::size_t condition = code[at + 1] == "(" ? at + 2 : at + 1;
        if (code.isAny(condition, {"1", "true", "True"}) && code.isAny(condition + 1, {")", ":"}))
            code.note("endless-loop", code[condition] == "1" ? "one" : "true", at);
    } else if (code[at] == "for" && code[at + 2] == ";" && code[at + 3] == ";") {
        code.note("endless-loop", "for", at);
    } else if (code[at] == "++" && code[at - 1] == ";" && code[at + 2] == ")") {
        code.note("increment", "prefix", at);
    } else if (code[at] == "++" && code[at - 2] == ";" && code[at + 1] == ")") {
        code.note("increment", "postfix", at);
    } else if (code[at] == "+=" && code[at - 2] == ";" && code[at + 1] == "1" && code[at + 2] == ")") {
        code.note("increment", "add", at);
    }
}

void observeCpp(const CodeReader& code, std::size_t at) {
    if (code[at] == "include" && code[at - 1] == "#") {
        code.note("include-space", code.spaceBefore(at + 1) ? "spaced" : "tight", at);
        code.note("headers", code[at + 2] == "bits" ? "all" : "single", at);
    } else if (code.isAny(at, {"cin", "cout"}) && code.isAny(at + 1, {"<<", ">>"})) {
        code.note("console", "streams", at);
    } else if (code.isAny(at, {"scanf", "printf"})) {
        code.note("console", "stdio", at);
    } else if (code[at] == "endl") {
        code.note("new-line", "endl", at);
    } else if (code[at - 1] == "<<" && (code[at].ends_with("\\n\"") || code[at] == "'\\n'")) {
        code.note("new-line", code[at].ends_with('"') ? "string" : "character", at);
    } else if (code[at] == "typedef") {
        code.note("type-alias", "typedef", at);
    } else if (code[at] == "using" && code[at + 2] == "=") {
        code.note("type-alias", "using", at);
    } else if (code[at] == "define" && code.isAny(at + 2, {"long", "unsigned", "pair", "vector"})) {
        code.note("type-alias", "define", at);
    } else if (code.isAny(at, {"&&", "||", "and", "or"})) {
        code.note("logic", code.token(at).kind == TokenKind::Word ? "words" : "symbols", at);
    }
}

void observeJava(const CodeReader& code, std::size_t at) {
    if (code[at] == "import") {
        const bool wildcard = code.lines()[code.token(at).line].contains('*');
        code.note("java-import", wildcard ? "wildcard" : "single", at);
    } else if (code[at] == "new" && code.isAny(at + 1, {"Scanner", "BufferedReader"}) &&
               code[at - 2] != "Scanner") {
        code.note("java-input", code[at + 1] == "Scanner" ? "scanner" : "reader", at);
    } else if (code[at] == "[" && code[at + 1] == "]") {
        if (code.token(at + 2).kind == TokenKind::Word)
            code.note("array-brackets", "type", at);
        else if (code.isAny(at + 2, {"=", ";", ")", ","}))
            code.note("array-brackets", "name", at);
    }
}

void observePython(const CodeReader& code, std::size_t at) {
    if (code.token(at).kind == TokenKind::String) {
        code.note("quotes", code[at].starts_with('"') ? "double" : "single", at);
        if (code[at + 1] == "%")
            code.note("formatting", "percent", at);
        else if (code[at + 1] == "." && code[at + 2] == "format")
            code.note("formatting", "method", at);
        else if (code[at - 1] == "f" && !code.spaceBefore(at))
            code.note("formatting", "literal", at);
        else if (code[at + 1] == "+" && code[at + 2] == "str")
            code.note("formatting", "join", at);
    } else if (code.startsLine(at) && code.isAny(at, {"import", "from"})) {
        code.note("python-import", code[at] == "from" ? "from" : "module", at);
    } else if (code.startsLine(at) && code.isAny(at, {"if", "elif", "while"})) {
        const bool wrapped = code[at + 1] == "(" && code[code.closer(at + 1) + 1] == ":";
        code.note("condition", wrapped ? "wrapped" : "bare", at);
    }
}

} // namespace

void observeIdioms(const CodeReader& code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        observeName(code, at);
        observeLoop(code, at);
        if (code.language() == Language::Cpp)
            observeCpp(code, at);
        else if (code.language() == Language::Java)
            observeJava(code, at);
        else if (code.language() == Language::Python)
            observePython(code, at);
    }
}

} // namespace ductus
