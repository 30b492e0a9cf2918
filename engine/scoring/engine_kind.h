#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ductus {

enum class EngineKind : std::uint8_t { Fused, Ngram, Lstm, Lda };

/// The default comes first.
inline constexpr std::array allEngines{EngineKind::Fused, EngineKind::Ngram, EngineKind::Lstm,
                                       EngineKind::Lda};

/// The name on the command line and in files.
constexpr std::string_view engineName(EngineKind engine) {
    constexpr std::array<std::string_view, allEngines.size()> names{"fused", "ngram", "lstm", "lda"};
    return names.at(static_cast<std::size_t>(engine));
}

constexpr std::optional<EngineKind> engineNamed(std::string_view name) {
    for (const EngineKind engine : allEngines)
        if (engineName(engine) == name)
            return engine;
    return std::nullopt;
}

} // namespace ductus
