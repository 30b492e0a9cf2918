#include "reachability.h"

#include <unordered_map>
#include <unordered_set>

namespace ductus {
namespace {

using NameSet = std::unordered_set<std::string_view>;

bool anyIn(std::span<const std::string_view> names, const NameSet& set) {
    return std::ranges::any_of(names, [&](std::string_view name) { return set.contains(name); });
}

bool isEntryPoint(const Declaration& declaration) {
    static const NameSet entryPoints{"main", "wmain", "_tmain", "WinMain", "wWinMain"};
    return anyIn(declaration.names, entryPoints);
}

/// The language and its library call these members without the program naming them.
bool isCalledImplicitly(const Declaration& member) {
    static const NameSet protocol{"begin", "end", "get", "swap", "lock", "unlock", "allocate", "deallocate"};
    return member.isConstructor || member.isVirtual || anyIn(member.names, protocol);
}

/// When a declaration counts as used.
struct UseCondition {
    bool needsOwnName = false;
    bool needsParent = false;
    /// Names that must all be used too.
    std::vector<std::string_view> needs;
};

class Reachability {
public:
    Reachability(const LexemeReader& code, std::span<const Declaration> declarations)
        : code_(code), declarations_(declarations), members_(declarations.size()), used_(declarations.size()),
          hasEntryPoint_(std::ranges::any_of(declarations, isEntryPoint)) {
        for (std::size_t index = 0; index < declarations.size(); ++index)
            survey(index);
        for (std::size_t index = 0; index < declarations.size(); ++index) {
            const auto& condition = conditions_.emplace_back(conditionFor(declarations[index]));
            for (const auto name : condition.needs)
                waiting_[name].push_back(index);
            for (const auto name : declarations[index].names)
                waiting_[name].push_back(index);
            candidates_.push_back(index);
        }
    }

    std::vector<bool> run() {
        std::vector<bool> lexemes(code_.size());
        while (!candidates_.empty()) {
            const std::size_t candidate = candidates_.back();
            candidates_.pop_back();
            if (used_[candidate] || !isMet(candidate))
                continue;
            for (std::optional index = candidate; index && !used_[*index];
                 index = declarations_[*index].parent)
                use(*index, lexemes);
        }
        return lexemes;
    }

private:
    void survey(std::size_t index) {
        const auto& declaration = declarations_[index];
        if (declaration.parent)
            members_[*declaration.parent].push_back(index);
        const auto& names = declaration.names;
        if (declaration.kind == DeclarationKind::Type && !names.empty())
            ownTypes_.insert(names.begin(), names.end());
        if (declaration.kind == DeclarationKind::Namespace)
            ownNamespaces_.insert(names.begin(), names.end());
        if (declaration.kind == DeclarationKind::Function &&
            (declaration.isConstructor || !isMember(declaration)))
            ownCode_.insert(names.begin(), names.end());
        ownNamespaces_.erase("std");
    }

    [[nodiscard]] bool isMember(const Declaration& declaration) const {
        return declaration.parent && declarations_[*declaration.parent].kind != DeclarationKind::Namespace;
    }

    [[nodiscard]] UseCondition conditionFor(const Declaration& declaration) const {
        if (isMember(declaration))
            return {.needsOwnName = hasEntryPoint_ && declaration.kind == DeclarationKind::Function &&
                                    !isCalledImplicitly(declaration) &&
                                    !declarations_[*declaration.parent].hasBaseClass,
                    .needsParent = true};
        if (isEntryPoint(declaration) || declaration.callsLambda ||
            anyIn(declaration.startupCalls, ownCode_) || (!hasEntryPoint_ && !declaration.isStatic))
            return {};
        if (ownTypes_.contains(declaration.qualifier))
            return {.needsOwnName = declaration.kind != DeclarationKind::Operator,
                    .needs = {declaration.qualifier}};
        switch (declaration.kind) {
        case DeclarationKind::Function:
        case DeclarationKind::Variable:
            // A member of a class from some header may be called from anywhere.
            return {.needsOwnName =
                        declaration.qualifier.empty() || ownNamespaces_.contains(declaration.qualifier)};
        case DeclarationKind::Type:
        case DeclarationKind::Namespace:
            return {.needsOwnName = true};
        case DeclarationKind::Operator:
        case DeclarationKind::Specialisation:
            return {.needsOwnName = anyIn(declaration.names, ownTypes_), .needs = operandTypes(declaration)};
        case DeclarationKind::UsingNamespace:
            return {.needsOwnName = anyIn(declaration.names, ownNamespaces_), .needsParent = true};
        case DeclarationKind::Other:
            break;
        }
        return {.needsParent = declaration.last == declaration.first + 1};
    }

    /// Nothing names an operator, so it counts as used when the types that it works on are.
    [[nodiscard]] std::vector<std::string_view> operandTypes(const Declaration& declaration) const {
        std::vector<std::string_view> types;
        for (const std::size_t at : declaration.operands)
            if (ownTypes_.contains(code_.text(at)) ||
                (code_.text(at + 1) == "<" && !code_.text(at).starts_with("basic_")))
                types.push_back(code_.text(at));
        return types;
    }

    [[nodiscard]] bool isMet(std::size_t index) const {
        const auto& declaration = declarations_[index];
        const auto& condition = conditions_[index];
        return (!condition.needsOwnName || anyIn(declaration.names, mentioned_)) &&
               (!condition.needsParent || !declaration.parent || used_[*declaration.parent]) &&
               std::ranges::all_of(condition.needs, [&](auto name) { return mentioned_.contains(name); });
    }

    void use(std::size_t index, std::vector<bool>& lexemes) {
        used_[index] = true;
        const auto useRange = [&](std::size_t first, std::size_t last) {
            for (std::size_t at = first; at < last; ++at) {
                lexemes[at] = true;
                if (code_.isName(at) && code_.text(at) != "std")
                    mention(code_.text(at));
            }
        };
        std::size_t next = declarations_[index].first;
        for (const std::size_t member : members_[index]) {
            useRange(next, declarations_[member].first);
            next = declarations_[member].last;
            candidates_.push_back(member);
        }
        useRange(next, declarations_[index].last);
    }

    void mention(std::string_view name) {
        if (!mentioned_.insert(name).second)
            return;
        // make_pair() and make_tuple() use their types without naming them.
        if (name == "make_pair" || name == "make_tuple")
            mention(name.substr(name.find('_') + 1));
        if (const auto waiting = waiting_.find(name); waiting != waiting_.end())
            candidates_.insert(candidates_.end(), waiting->second.begin(), waiting->second.end());
    }

    const LexemeReader& code_;
    std::span<const Declaration> declarations_;
    std::vector<std::vector<std::size_t>> members_;
    std::vector<bool> used_;
    bool hasEntryPoint_;
    NameSet ownTypes_;
    NameSet ownNamespaces_;
    /// The file's functions, and its classes that have a constructor.
    NameSet ownCode_;
    NameSet mentioned_;
    std::vector<UseCondition> conditions_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> waiting_;
    std::vector<std::size_t> candidates_;
};

} // namespace

std::vector<bool> usedLexemes(const LexemeReader& code, std::span<const Declaration> declarations) {
    return Reachability(code, declarations).run();
}

} // namespace ductus
