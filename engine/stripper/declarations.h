#pragma once

#include "lexeme_reader.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ductus {

enum class DeclarationKind : std::uint8_t {
    Function,
    Operator,
    Variable,
    Type,
    Specialisation,
    Namespace,
    UsingNamespace,
    /// Anything else, including what could not be understood.
    Other,
};

/// A declaration at the level of the file, a namespace or a class.
struct Declaration {
    DeclarationKind kind = DeclarationKind::Other;
    /// Its lexemes are [first, last), including those of its members.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The namespace or class that holds it.
    std::optional<std::size_t> parent;
    std::vector<std::string_view> names;
    /// For `void Tree::insert()`, Tree.
    std::string_view qualifier;
    /// The names in the signature of an operator or specialisation, by index.
    std::vector<std::size_t> operands;
    /// The classes and functions whose code its initialiser may run when the program starts.
    std::vector<std::string_view> startupCalls;
    bool callsLambda = false;
    bool isStatic = false;
    bool isVirtual = false;
    bool isConstructor = false;
    bool hasBaseClass = false;
};

/// Parents come before their members. This goes by the shape of the code alone, because Clang's own parser,
/// without the headers, discards each declaration and expression that names a type from them.
std::vector<Declaration> findDeclarations(const LexemeReader& code);

} // namespace ductus
