#pragma once

#include "declarations.h"

#include <span>
#include <vector>

namespace ductus {

/// For each lexeme, whether the program uses the declaration that holds it. Uses are followed by name from
/// main(), so all overloads of a name stay together. A file without main() keeps all that another file could
/// use.
std::vector<bool> usedLexemes(const LexemeReader& code, std::span<const Declaration> declarations);

} // namespace ductus
