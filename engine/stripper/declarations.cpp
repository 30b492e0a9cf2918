#include "declarations.h"

namespace ductus {
namespace {

constexpr int deepestScope = 64;

/// Reads the one declaration that starts at a given lexeme.
class DeclarationParser {
public:
    DeclarationParser(const LexemeReader& code, std::size_t first, std::size_t limit,
                      std::string_view className)
        : code_(code), limit_(limit), className_(className), at_(first), start_(first) {
        declaration_.first = first;
    }

    Declaration parse() {
        while (at_ < limit_ && !finished_)
            step();
        declaration_.last = std::min(at_, limit_);
        if (!finished_ || at_ > limit_ || unclear_) {
            declaration_.kind = DeclarationKind::Other;
            scope_.reset();
        }
        return std::move(declaration_);
    }

    /// The opening brace of its members, if it is a namespace or a class.
    [[nodiscard]] std::optional<std::size_t> scope() const { return scope_; }

private:
    void step() {
        const auto text = code_.text(at_);
        if (text == ";" || (text == ":" && code_.isOneOf(at_ - 1, {"public", "private", "protected"}))) {
            finished_ = true;
            ++at_;
        } else if (text == "}") {
            // With a brace too many, what follows may be the inside of a function.
            at_ = limit_;
        } else if (text == "template" && code_.text(at_ + 1) == "<") {
            start_ = at_ = code_.afterAngles(at_ + 1);
        } else if (code_.isOneOf(at_, {"__attribute__", "__declspec", "alignas", "decltype"})) {
            at_ = code_.after(at_ + 1);
        } else if (text == "namespace" || (text == "extern" && code_.text(at_ + 2) == "{")) {
            readNamespace();
        } else if (code_.isOneOf(at_, {"struct", "class", "union", "enum"})) {
            readClass();
        } else if (text == "operator") {
            readOperator();
        } else if (text == "=") {
            readInitialiser();
        } else if (text == "(" && code_.isOneOf(at_ + 1, {"*", "&"}) && code_.isName(at_ + 2)) {
            addVariable(at_ + 2);
            at_ = code_.after(at_);
        } else if (code_.isName(at_)) {
            readName();
        } else {
            readSpecifier();
        }
    }

    void readSpecifier() {
        declaration_.isStatic |= code_.text(at_) == "static";
        declaration_.isVirtual |= code_.text(at_) == "virtual";
        isAlias_ |= code_.isOneOf(at_, {"typedef", "using"});
        isConstant_ |= code_.isOneOf(at_, {"const", "constexpr"});
        // A block that belongs to nothing known, such as the body of a function in the old C style.
        if (code_.text(at_) == "{" && !code_.isName(at_ - 1) && code_.text(at_ - 1) != "]")
            unclear_ = finished_ = true;
        at_ = code_.after(at_);
    }

    void readNamespace() {
        const bool isUsing = isAlias_;
        for (++at_; at_ < limit_ && !code_.isOneOf(at_, {"{", ";", "="}); ++at_)
            if (code_.isName(at_))
                declaration_.names.push_back(code_.text(at_));
        if (code_.text(at_) == "{") {
            declaration_.kind = DeclarationKind::Namespace;
            scope_ = at_;
            finishAfterBody();
        } else {
            declaration_.kind = isUsing ? DeclarationKind::UsingNamespace : DeclarationKind::Type;
            // A missing semicolon would make the next declaration a part of this one.
            unclear_ = code_.text(at_) == "="
                           ? declaration_.names.size() > 1
                           : code_.text(at_ - 2) != "namespace" && code_.text(at_ - 2) != "::";
        }
    }

    void readClass() {
        const bool isEnum = code_.text(at_) == "enum";
        std::size_t next = at_ + 1;
        std::string_view name;
        std::optional<std::size_t> arguments;
        while (code_.isOneOf(next, {"class", "struct", "final", "::", "<"}) ||
               (code_.isName(next) && (name.empty() || code_.text(next - 1) == "::"))) {
            if (code_.text(next) == "<")
                arguments = next;
            else if (code_.isName(next) && code_.text(next) != "final")
                name = code_.text(next);
            next = code_.text(next) == "<" ? code_.afterAngles(next) : next + 1;
        }
        if (!code_.isOneOf(next, {"{", ":", ";"})) {
            ++at_; // It only names a type, as in `struct node* head`.
            return;
        }
        declaration_.kind = arguments ? DeclarationKind::Specialisation : DeclarationKind::Type;
        if (arguments)
            addOperands(*arguments, next);
        if (!name.empty())
            declaration_.names.push_back(name);
        declaration_.hasBaseClass = code_.text(next) == ":";
        for (at_ = next; at_ < limit_ && !code_.isOneOf(at_, {"{", ";"});)
            at_ = code_.after(at_);
        if (code_.text(at_) != "{")
            return;
        if (isEnum)
            addEnumerators();
        else
            scope_ = at_;
        typeName_ = name;
        at_ = code_.after(at_);
    }

    void addEnumerators() {
        for (std::size_t at = at_ + 1; at < code_.after(at_); at = code_.after(at))
            if (code_.isName(at) && code_.isOneOf(at - 1, {"{", ","}))
                declaration_.names.push_back(code_.text(at));
    }

    void readOperator() {
        declaration_.qualifier = qualifierOf(at_);
        for (at_ += 2; at_ < limit_ && !code_.isOneOf(at_, {"(", ";"});)
            ++at_;
        addOperands(at_, code_.after(at_));
        readFunction(DeclarationKind::Operator, endOfSignature(at_));
    }

    void readName() {
        const std::size_t name = at_;
        at_ = code_.text(name + 1) == "<" ? code_.afterAngles(name + 1) : name + 1;
        if (!code_.isOneOf(at_, {"(", ";", ",", "=", "[", "{"}) ||
            (code_.isOneOf(at_ + 1, {"*", "&"}) && code_.isName(at_ + 2) && code_.text(at_ + 3) == ")")) {
            typeName_ = code_.text(name);
            return;
        }
        declaration_.qualifier = qualifierOf(name);
        declaration_.isConstructor =
            code_.text(name) == className_ || code_.text(name) == declaration_.qualifier;
        // With no type before it, it is a statement or a macro from some header.
        unclear_ |= name == start_ && !declaration_.isConstructor;
        if (code_.text(at_) == "(") {
            const std::size_t end = endOfSignature(at_);
            if (code_.text(end) == "{" || !className_.empty()) {
                declaration_.names.push_back(code_.text(name));
                readFunction(DeclarationKind::Function, end);
                return;
            }
        }
        addVariable(name);
    }

    /// A function's prototype cannot be told from a variable such as `Set seen(limit);`, and counts as one.
    void addVariable(std::size_t name) {
        if (declaration_.kind == DeclarationKind::Other)
            declaration_.kind = isAlias_ ? DeclarationKind::Type : DeclarationKind::Variable;
        declaration_.names.push_back(code_.text(name));
        if (!isAlias_ && !isConstant_ && !code_.isOneOf(name - 1, {"*", "&"}) &&
            code_.text(name + 1) != "[" &&
            (declaration_.kind != DeclarationKind::Variable || code_.text(name + 1) != "("))
            declaration_.startupCalls.push_back(typeName_);
    }

    void readInitialiser() {
        for (++at_; at_ < limit_ && !code_.isOneOf(at_, {",", ";", "}"}); at_ = code_.after(at_)) {
            if (code_.text(at_) != "(" || isConstant_ || isAlias_)
                continue;
            declaration_.callsLambda |= code_.text(at_ - 1) == "}" || code_.text(at_ + 1) == "[";
            if (code_.isName(at_ - 1))
                declaration_.startupCalls.push_back(code_.text(at_ - 1));
        }
    }

    /// From the parameters, past qualifiers and member initialisers, to the body or to where there is none.
    [[nodiscard]] std::size_t endOfSignature(std::size_t at) const {
        bool inInitialisers = false;
        while (at < limit_ && !code_.isOneOf(at, {";", "=", "}"})) {
            inInitialisers |= code_.text(at) == ":";
            if (code_.text(at) == "," && !inInitialisers)
                break;
            if (code_.text(at) == "{" && (!inInitialisers || code_.isOneOf(at - 1, {")", "}", "..."})))
                break;
            at = code_.text(at) == "<" ? code_.afterAngles(at) : code_.after(at);
        }
        return at;
    }

    void readFunction(DeclarationKind kind, std::size_t signatureEnd) {
        // A class whose semicolon is missing has run into this function.
        unclear_ |= declaration_.kind != DeclarationKind::Other;
        declaration_.kind = kind;
        at_ = signatureEnd;
        if (code_.text(at_) == "{")
            finishAfterBody();
    }

    void finishAfterBody() {
        at_ = code_.after(at_);
        while (code_.text(at_) == "catch")
            at_ = code_.after(code_.after(at_ + 1));
        if (code_.text(at_) == ";")
            ++at_;
        finished_ = true;
    }

    void addOperands(std::size_t first, std::size_t last) {
        for (std::size_t at = first; at < last; ++at)
            if (code_.isName(at))
                declaration_.operands.push_back(at);
    }

    [[nodiscard]] std::string_view qualifierOf(std::size_t name) const {
        const std::size_t colons = code_.text(name - 1) == "~" ? name - 2 : name - 1;
        if (code_.text(colons) != "::" || isAlias_)
            return {};
        return code_.isName(colons - 1) ? code_.text(colons - 1) : typeName_;
    }

    const LexemeReader& code_;
    std::size_t limit_;
    std::string_view className_;
    std::size_t at_;
    /// The first lexeme after any template parameters.
    std::size_t start_;
    Declaration declaration_;
    std::optional<std::size_t> scope_;
    std::string_view typeName_;
    bool isAlias_ = false;
    bool isConstant_ = false;
    bool finished_ = false;
    bool unclear_ = false;
};

void readScope(const LexemeReader& code, std::size_t first, std::size_t last,
               std::optional<std::size_t> parent, int depth, std::vector<Declaration>& found) {
    std::string_view className;
    if (parent && found[*parent].kind != DeclarationKind::Namespace && !found[*parent].names.empty())
        className = found[*parent].names.front();
    for (std::size_t at = first; at < last;) {
        DeclarationParser parser(code, at, last, className);
        auto& declaration = found.emplace_back(parser.parse());
        declaration.parent = parent;
        at = declaration.last;
        const auto brace = parser.scope();
        if (brace && depth < deepestScope)
            readScope(code, *brace + 1, code.after(*brace) - 1, found.size() - 1, depth + 1, found);
        else if (brace)
            declaration.kind = DeclarationKind::Other;
    }
}

} // namespace

std::vector<Declaration> findDeclarations(const LexemeReader& code) {
    std::vector<Declaration> found;
    readScope(code, 0, code.size(), std::nullopt, 0, found);
    return found;
}

} // namespace ductus
