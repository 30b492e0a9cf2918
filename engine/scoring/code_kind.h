#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ductus {

/// Selects which error rates are printed. No score depends on it.
enum class CodeKind : std::uint8_t { Unspecified, Coursework, Contest, Repository };

inline constexpr std::array allCodeKinds{CodeKind::Unspecified, CodeKind::Coursework, CodeKind::Contest,
                                         CodeKind::Repository};
inline constexpr auto codeKindNames =
    std::to_array<std::string_view>({"unspecified", "coursework", "contest", "repository"});

enum class TrialType : std::uint8_t {
    FilePair,   ///< two files, with no case around them
    FileAuthor, ///< a file against a known author of a case
};

inline constexpr auto trialTypeNames = std::to_array<std::string_view>({"file pair", "file and author"});

} // namespace ductus
