#pragma once

#include "shared_text.h"

#include <unordered_set>

namespace ductus {

/// Starter and third-party code, which everybody in a case was free to use.
class BaseCode {
public:
    explicit BaseCode(std::span<const TokenSequence> files);

    /// The lines of a file that came from the base code, however they were laid out since.
    [[nodiscard]] LineMask linesIn(const TokenSequence& tokens, std::size_t lineCount) const;

private:
    KGramIndex runs_;
    std::unordered_set<std::uint64_t> lines_;
};

} // namespace ductus
