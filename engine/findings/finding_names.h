#pragma once

#include "analysis_settings.h"
#include "weight.h"

#include <array>
#include <optional>
#include <string_view>

namespace ductus {

/// The fixed names of an enum's values, in their order, for files and the command line.
template <typename Enum>
constexpr auto namesOf() {
    using Name = std::string_view;
    if constexpr (std::is_same_v<Enum, InconclusiveReason>)
        return std::to_array<Name>({"", "too short", "generated", "minified", "only base code",
                                    "different languages", "language not validated", "not calibrated",
                                    "copying", "no known files", "unfamiliar code"});
    else if constexpr (std::is_same_v<Enum, Band>)
        return std::to_array<Name>({"neutral", "weak", "moderate", "moderately strong", "strong"});
    else if constexpr (std::is_same_v<Enum, Conclusion>)
        return std::to_array<Name>({"unsupported", "supported", "conflicting"});
    else if constexpr (std::is_same_v<Enum, Conflict>)
        return std::to_array<Name>({"", "shared passages", "rival candidate"});
    else if constexpr (std::is_same_v<Enum, CodeView>)
        return std::to_array<Name>({"raw", "stripped"});
    else if constexpr (std::is_same_v<Enum, Population::Source>)
        return std::to_array<Name>({"shipped", "known authors", "linked groups", "projects", "case files"});
    else if constexpr (std::is_same_v<Enum, AnalysisUnit>)
        return std::to_array<Name>({"file", "submission"});
    else if constexpr (std::is_same_v<Enum, StarterCodeChoice>)
        return std::to_array<Name>({"automatic", "declared"});
    else if constexpr (std::is_same_v<Enum, CodeKind>)
        return codeKindNames;
    else if constexpr (std::is_same_v<Enum, TrialType>)
        return trialTypeNames;
    else if constexpr (std::is_same_v<Enum, PopulationChoice>)
        return std::to_array<Name>({"automatic", "shipped"});
    else if constexpr (std::is_same_v<Enum, Language>)
        return std::to_array<Name>({"other", "cpp", "java", "python"});
    else if constexpr (std::is_same_v<Enum, EngineKind>)
        return std::to_array<Name>({engineName(allEngines[0]), engineName(allEngines[1]),
                                    engineName(allEngines[2]), engineName(allEngines[3])});
    else if constexpr (std::is_same_v<Enum, LdaWords>)
        return std::to_array<Name>(
            {ldaWordsName(allLdaWords[0]), ldaWordsName(allLdaWords[1]), ldaWordsName(allLdaWords[2])});
}

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>().at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> valueNamed(std::string_view name) {
    constexpr auto names = namesOf<Enum>();
    for (std::size_t index = 0; index < names.size(); ++index)
        if (names[index] == name)
            return static_cast<Enum>(index);
    return std::nullopt;
}

} // namespace ductus
