#pragma once

#include "language.h"
#include "progress.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

enum class StripOutcome : std::uint8_t {
    Stripped,
    TooLarge,      ///< The file is longer than StripLimits::fileBytes.
    MacrosTooLong, ///< Its macros expand to far more than any real program's.
    TooSlow,       ///< It took longer than StripLimits::milliseconds.
    Unparsable,    ///< The parser ran out of memory or stack, or failed in some other way.
};

/// A file without its unused functions, types, variables and macros, and with its macros expanded, so that
/// a pasted template no longer counts. What remains keeps its author's layout.
struct StrippedView {
    StripOutcome outcome = StripOutcome::Unparsable;
    /// Lines that each end in LF. Empty unless the outcome is Stripped.
    std::string text;
    /// For each line of `text`, the line that it came from, counting from 0.
    std::vector<std::uint32_t> sourceLines;
};

/// What one file may cost. A real program of 100 lines takes a few milliseconds.
struct StripLimits {
    std::size_t fileBytes = std::size_t{4} << 20U;
    int milliseconds = 20'000;
    int memoryMegabytes = 1024;
};

constexpr bool hasStrippedView(Language language) {
    return language == Language::Cpp;
}

/// The view of each decoded C or C++ text, in order, as Stage::Stripping. The parser runs in helper
/// processes, so no text can crash or stall the caller. Starting them takes some 30 ms: pass many texts at
/// once. Throws Error only if the helper program cannot be started.
std::vector<StrippedView> strippedViews(std::span<const std::string_view> texts, Progress& progress,
                                        const StripLimits& limits = {});

} // namespace ductus
