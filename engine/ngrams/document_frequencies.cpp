#include "document_frequencies.h"

#include "parallel.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <unordered_map>

namespace ductus {

DocumentFrequencies countAuthorFrequencies(const LabelledCode& code, std::uint32_t minAuthorCount,
                                           const std::function<bool(const LabelledSource&)>& isCounted,
                                           const FeatureExtractor& extractFeatures) {
    constexpr std::size_t maxFileCount = 10;
    std::vector<std::vector<std::uint32_t>> keysByAuthor(code.size());
    parallelFor(code.size(), [&](std::size_t author) {
        std::vector<const LabelledSource*> files;
        for (const LabelledSource& file : code[author])
            if (isCounted(file))
                files.push_back(&file);
        const std::size_t count = std::min(files.size(), maxFileCount);
        std::vector<Feature> features;
        for (std::size_t step = 0; step < count; ++step)
            std::ranges::copy(extractFeatures(*files[step * files.size() / count]),
                              std::back_inserter(features));
        keysByAuthor[author] = distinctKeys(features);
        keysByAuthor[author].shrink_to_fit();
    });
    DocumentFrequencies frequencies;
    std::vector<std::uint32_t> all;
    for (const auto& keys : keysByAuthor) {
        frequencies.authorCount += keys.empty() ? 0 : 1;
        all.insert(all.end(), keys.begin(), keys.end());
    }
    hwy::Sorter()(all.data(), all.size(), hwy::SortAscending());
    for (auto run = all.begin(); run != all.end();) {
        const auto end = std::find_if(run, all.end(), [&](std::uint32_t key) { return key != *run; });
        if (end - run >= minAuthorCount)
            frequencies.counts.push_back({*run, static_cast<std::uint32_t>(end - run)});
        run = end;
    }
    return frequencies;
}

std::vector<std::uint32_t> chooseVocabulary(const LabelledCode& code, std::size_t size) {
    std::unordered_map<std::uint32_t, double> priorities;
    std::set<std::pair<std::uint32_t, Language>> strata;
    for (const LabelledSource& file : code | std::views::join)
        strata.emplace(file.collection, file.language);
    for (const auto& stratum : strata) {
        const DocumentFrequencies frequencies = countAuthorFrequencies(
            code, 2,
            [&](const LabelledSource& file) { return std::pair(file.collection, file.language) == stratum; },
            [](const NormalizedSource& file) { return styleFeatures(file.text, file.language); });
        for (const auto [key, authorCount] : frequencies.counts)
            priorities[key] += std::sqrt(authorCount);
    }
    std::vector<std::pair<double, std::uint32_t>> ranked;
    ranked.reserve(priorities.size());
    for (const auto& [key, priority] : priorities)
        ranked.emplace_back(-priority, key);
    std::ranges::sort(ranked);
    std::vector<std::uint32_t> keys(std::min(size, ranked.size()));
    std::transform(ranked.begin(), ranked.begin() + std::ssize(keys), keys.begin(),
                   [](const auto& entry) { return entry.second; });
    std::ranges::sort(keys);
    return keys;
}

} // namespace ductus
