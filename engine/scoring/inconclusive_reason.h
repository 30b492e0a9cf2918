#pragma once

#include <cstdint>

namespace ductus {

/// Why there is no likelihood ratio.
enum class InconclusiveReason : std::uint8_t {
    None,                 ///< There is one.
    TooShort,             ///< Too little is left once base code, generated code and notices are gone.
    Generated,            ///< A program wrote the file, by its own notice.
    Minified,             ///< The layout has been squeezed out.
    OnlyBaseCode,         ///< Nearly all of the file is base code or starter code.
    DifferentLanguages,   ///< The two sides are in different languages.
    LanguageNotValidated, ///< Scores and ranks are given, but nothing validates a ratio.
    NotCalibrated,        ///< The chosen engine or networks give scores only.
    Copying,              ///< The files are near-copies, which says nothing of who wrote either.
    NoKnownFiles,         ///< There is nothing to compare with.
    UnfamiliarCode,       ///< The code is further from the training code than any that was validated.
};

} // namespace ductus
