#pragma once

#include <cstdint>

namespace ductus {

inline constexpr std::int64_t mebibyte = 1 << 20;

/// What keeps hostile evidence from exhausting time or memory.
struct IntakeLimits {
    // Past one of these, the one file is set aside.
    std::int64_t fileBytes = 8 * mebibyte;
    std::int64_t dataFileBytes = mebibyte;
    std::int64_t notebookBytes = 64 * mebibyte;
    std::int64_t innerArchiveBytes = 256 * mebibyte;
    std::int64_t lineBytes = 100'000;
    std::int64_t pathDepth = 64;
    std::int64_t pathLength = 1024;
    std::int64_t archiveDepth = 8;

    // Past one of these, the import is refused. An archive inside a source may use half of what is left,
    // and is set aside if it needs more, so that one bomb doesn't stop a class.
    std::int64_t entries = 500'000;
    std::int64_t unpackedBytes = 2048 * mebibyte;
    std::int64_t keptBytes = 512 * mebibyte;
};

} // namespace ductus
