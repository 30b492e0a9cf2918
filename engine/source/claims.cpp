#include "claims.h"

#include "ascii.h"
#include "tokens.h"

#include <array>

namespace ductus {

namespace {

using namespace std::string_view_literals;

constexpr std::array claimPhrases{
    "author"sv,       "autor"sv,     "auteur"sv,    "verfasser"sv,    "copyright"sv,   "written by"sv,
    "created by"sv,   "coded by"sv,  "code by"sv,   "made by"sv,      "modified by"sv, "submitted by"sv,
    "developed by"sv, "edited by"sv, "solved by"sv, "solution by"sv,  "feito por"sv,   "criado por"sv,
    "erstellt von"sv, "http://"sv,   "https://"sv,  "www."sv,         "github.com"sv,  "©"sv,
    "作者"sv,         "автор"sv,     "Автор"sv,     "programmed by"sv};

constexpr std::array claimLabels{
    "name"sv,         "nome"sv,        "nombre"sv,     "aluno"sv,          "student"sv,    "student id"sv,
    "student name"sv, "handle"sv,      "user"sv,       "username"sv,       "id"sv,         "email"sv,
    "e-mail"sv,       "mail"sv,        "by"sv,         "coder"sv,          "programmer"sv, "owner"sv,
    "contact"sv,      "institution"sv, "university"sv, "matrikelnummer"sv, "roll no"sv,    "team"sv};

bool hasPhrase(std::string_view text, std::string_view phrase) {
    for (std::size_t at = text.find(phrase); at != std::string_view::npos; at = text.find(phrase, at + 1)) {
        // "authors" counts; "authorise" does not.
        const std::string_view rest = text.substr(at + phrase.size());
        if (!ascii::isLower(phrase.back()) || rest.empty() || !ascii::isLower(rest.front()) ||
            rest.front() == 's')
            return true;
    }
    return false;
}

bool hasAddress(std::string_view text) {
    const std::size_t sign = text.find('@', 1);
    if (sign == std::string_view::npos || !ascii::isWordPart(text[sign - 1]))
        return false;
    const std::string_view host = text.substr(sign + 1, text.find(' ', sign) - sign - 1);
    const std::size_t point = host.find('.', 1);
    return point != std::string_view::npos && point + 2 < host.size();
}

std::string_view withoutDecoration(std::string_view line) {
    constexpr std::string_view decoration = " \t/*#\"'!|=-~+";
    const std::size_t first = line.find_first_not_of(decoration);
    return first == std::string_view::npos
               ? std::string_view()
               : line.substr(first, line.find_last_not_of(decoration) + 1 - first);
}

} // namespace

bool isClaim(std::string_view commentLine) {
    const std::string text = ascii::lowered(withoutDecoration(commentLine));
    if (text.starts_with("by ") && std::ranges::count(text, ' ') <= 3)
        return true;
    const std::size_t colon = text.find(':');
    const std::string_view label = ascii::trimmed(std::string_view(text).substr(0, colon));
    if (colon != std::string::npos && std::ranges::find(claimLabels, label) != claimLabels.end())
        return true;
    return hasAddress(text) || std::ranges::any_of(claimPhrases, [&](std::string_view phrase) {
               return hasPhrase(text, phrase);
           });
}

bool isAuthorAssignment(std::string_view line) {
    return line.starts_with("__author") || line.starts_with("__email__") ||
           line.starts_with("__copyright__") || line.starts_with("__maintainer__");
}

std::vector<Claim> findClaims(std::string_view text, Language language) {
    std::vector<Claim> claims;
    for (const Token& token : tokenize(text, language)) {
        if (token.kind == TokenKind::Word && isAuthorAssignment(token.text) &&
            (claims.empty() || claims.back().line != token.line)) {
            const std::string_view rest =
                text.substr(static_cast<std::size_t>(token.text.data() - text.data()));
            claims.push_back({token.line, std::string(rest.substr(0, rest.find('\n')))});
        }
        if (token.kind != TokenKind::Comment)
            continue;
        std::uint32_t line = token.line;
        for (const std::string_view piece : splitLines(token.text)) {
            if (isClaim(piece))
                claims.push_back({line, std::string(withoutDecoration(piece))});
            ++line;
        }
    }
    return claims;
}

} // namespace ductus
