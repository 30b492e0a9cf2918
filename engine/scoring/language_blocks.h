#pragma once

#include "parallel.h"
#include "sample.h"

#include <map>

namespace ductus {

/// Calls body(language, rows) across the cores, for blocks of rows whose references are in one language.
template <typename Body>
void forEachLanguageBlock(std::span<const Sample> samples, std::span<const SampleReference> references,
                          const Body& body) {
    constexpr std::size_t blockSize = 128;
    parallelBlocks(references.size(), blockSize, [&](std::size_t first, std::size_t last) {
        std::map<Language, std::vector<std::size_t>> rowsByLanguage;
        for (std::size_t row = first; row < last; ++row)
            rowsByLanguage[samples[references[row].index].source.language].push_back(row);
        for (const auto& [language, rows] : rowsByLanguage)
            body(language, std::span(rows));
    });
}

} // namespace ductus
