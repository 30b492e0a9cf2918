#pragma once

#include <cstdint>

namespace ductus {

// ductus-strip takes its memory limit in megabytes as its argument, then answers requests until its standard
// input ends. Numbers are in the machine's byte order.

/// Followed by the source text.
struct StripRequest {
    std::uint64_t textBytes = 0;
};

/// Followed by the stripped text, then by a 32-bit source line for each of its lines.
struct StripReply {
    std::uint64_t textBytes = 0;
    std::uint64_t lineCount = 0;
};

/// The exit status with which the helper gives up on a file's macros.
constexpr int stripStatusMacrosTooLong = 3;

} // namespace ductus
