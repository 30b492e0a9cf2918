#pragma once

#include "token_sequence.h"

namespace ductus {

/// Every run of tokens in some files, to find which parts of another file repeat them.
class KGramIndex {
public:
    KGramIndex(std::span<const TokenSequence> files, std::size_t runLength);

    /// For each token, whether it lies in a run that the indexed files have too.
    [[nodiscard]] std::vector<bool> covered(const TokenSequence& tokens) const;

private:
    [[nodiscard]] std::size_t slotOf(std::uint64_t run) const;

    std::size_t runLength_;
    /// An open-addressed set, in which zero is a free slot.
    std::vector<std::uint64_t> slots_;
};

/// The lines on which most tokens are covered, with the empty lines that follow them.
LineMask coveredLines(const TokenSequence& tokens, const std::vector<bool>& covered, std::size_t lineCount);

/// Shorter runs, such as the head of a loop, are idiom: any two programs have some in common.
inline constexpr std::size_t minimumMatchLength = 24;

/// A run of tokens that two files have in common, by its position in each.
struct TokenMatch {
    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t length = 0;
};

/// The matches of at least minimumMatchLength tokens, in the order of the first file, which they never
/// overlap.
std::vector<TokenMatch> matchingPassages(const TokenSequence& first, const TokenSequence& second);

} // namespace ductus
