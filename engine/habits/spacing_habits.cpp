#include "code_reader.h"

namespace ductus {
namespace {

std::string_view separatorSpacing(const CodeReader& code, std::size_t at) {
    if (code.spaceBefore(at))
        return code.spaceBefore(at + 1) ? "both" : "before";
    return code.spaceBefore(at + 1) ? "after" : "tight";
}

std::string_view operatorSpacing(const CodeReader& code, std::size_t at) {
    if (code.spaceBefore(at) != code.spaceBefore(at + 1))
        return "uneven";
    return code.spaceBefore(at) ? "spaced" : "tight";
}

bool endsOperand(const CodeReader& code, std::size_t at) {
    return code.isAny(at, {")", "]"}) || (code.token(at).kind != TokenKind::Punctuation &&
                                          !code.isAny(at, {"return", "case", "else", "in"}));
}

void observeOperator(const CodeReader& code, std::size_t at, std::size_t depth) {
    if (code[at] == ",")
        code.note("comma-space", separatorSpacing(code, at), at);
    else if (code[at] == ";" && depth > 0 && !code.isAny(at + 1, {";", ")"}) && code[at - 1] != "(")
        code.note("for-space", separatorSpacing(code, at), at);
    else if (code.isAny(at, {"=", "+=", "-="}) && (depth == 0 || code.language() != Language::Python))
        code.note("assign-space", operatorSpacing(code, at), at);
    else if (code.isAny(at, {"==", "!=", "<=", ">="}))
        code.note("compare-space", operatorSpacing(code, at), at);
    else if (code.isAny(at, {"+", "-"}) && endsOperand(code, at - 1) && code[at + 1] != ".")
        code.note("sum-space", operatorSpacing(code, at), at);
    else if (code[at] == "<<" || (code[at] == ">>" && code[at - 1] == "cin"))
        code.note("shift-space", operatorSpacing(code, at), at);
}

void observeParenthesis(const CodeReader& code, std::size_t at) {
    const std::string_view before = code.spaceBefore(at) ? "spaced" : "tight";
    if (code.isAny(at - 1, {"if", "for", "while"}))
        code.note("keyword-space", before, at);
    else if (code.token(at - 1).kind == TokenKind::Word &&
             !code.isAny(at - 1, {"return", "switch", "catch", "elif", "and", "or", "not", "in", "else"}))
        code.note("call-space", before, at);
    if (code[at + 1] != ")")
        code.note("inner-space", code.spaceBefore(at + 1) ? "spaced" : "tight", at);
}

} // namespace

void observeSpacing(const CodeReader& code) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code.token(at).kind != TokenKind::Punctuation)
            continue;
        if (code[at] == "(")
            ++depth;
        else if (code[at] == ")" && depth > 0)
            --depth;
        if (!code.withinLine(at))
            continue;
        if (code[at] == "(")
            observeParenthesis(code, at);
        else
            observeOperator(code, at, depth);
    }
}

} // namespace ductus
