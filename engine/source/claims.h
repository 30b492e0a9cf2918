#pragma once

#include "language.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

/// A comment line that gives a name, handle or address. It is reported, and never counts as style.
struct Claim {
    /// Counting from 0.
    std::uint32_t line;
    std::string text;
};

std::vector<Claim> findClaims(std::string_view text, Language language);

/// Whether one line of a comment is such a claim.
bool isClaim(std::string_view commentLine);

/// Whether a line of code is Python's `__author__ = ...` or one of its kin.
bool isAuthorAssignment(std::string_view line);

} // namespace ductus
