#pragma once

#include <cstdint>
#include <string_view>

namespace ductus {

/// Spreads the bits of a key (the SplitMix64 finaliser). Models store these values: never change it.
constexpr std::uint64_t mixBits(std::uint64_t key) {
    key = (key ^ (key >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    key = (key ^ (key >> 27U)) * 0x94d049bb133111ebULL;
    return key ^ (key >> 31U);
}

/// A hash that is the same on every machine (FNV-1a, mixed). For look-ups and seeds, not for custody.
constexpr std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0) {
    std::uint64_t hash = 0xcbf29ce484222325ULL ^ seed;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3ULL;
    return mixBits(hash);
}

} // namespace ductus
