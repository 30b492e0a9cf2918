#pragma once

#include "language.h"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ductus {

/// A flag for each line of a text.
using LineMask = std::vector<bool>;

enum class Comments : std::uint8_t { Skipped, WordByWord };

/// A file as hashed tokens, so that its layout cannot hide what it shares with another.
struct TokenSequence {
    std::vector<std::uint64_t> hashes;
    std::vector<std::uint32_t> lines;

    [[nodiscard]] std::size_t size() const { return hashes.size(); }
    void keepIf(const LineMask& kept);
};

TokenSequence tokenSequence(std::string_view text, Language language, Comments comments);

/// One hash for each run of `length` tokens, in order.
std::vector<std::uint64_t> runHashes(const TokenSequence& tokens, std::size_t length);

/// One hash for all of these tokens.
std::uint64_t hashOfTokens(std::span<const std::uint64_t> hashes);

} // namespace ductus
