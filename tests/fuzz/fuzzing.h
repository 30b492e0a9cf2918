#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace ductus {

/// Each fuzzer defines this, and aborts if the input breaks a promise.
void fuzz(std::string_view input);

inline void promise(bool kept, const char* what) {
    if (!kept) {
        std::fprintf(stderr, "Broken promise: %s\n", what);
        std::abort();
    }
}

} // namespace ductus

// NOLINTNEXTLINE(misc-definitions-in-headers,readability-identifier-naming): libFuzzer's entry, once a
// program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ductus::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
