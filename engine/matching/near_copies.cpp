#include "near_copies.h"

#include "parallel.h"
#include "shared_text.h"

#include <algorithm>
#include <tuple>

namespace ductus {
namespace {

constexpr std::size_t copyRunLength = 8;
constexpr std::uint64_t runsPerMark = 4;
/// A mark that this many files have, or fewer, is rare.
constexpr std::size_t rareMarkFiles = 3;
/// These two keep the search linear where hundreds of files are nearly the same.
constexpr std::size_t mostFilesPerMark = 64;
constexpr std::size_t mostSuspectsPerFile = 8;

double shareCovered(const TokenSequence& tokens, const TokenSequence& other) {
    const std::vector<bool> covered = KGramIndex({&other, 1}, copyRunLength).covered(tokens);
    return static_cast<double>(std::count(covered.begin(), covered.end(), true)) /
           static_cast<double>(std::max<std::size_t>(covered.size(), 1));
}

/// For each mark of each file, the files that have it.
class MarkIndex {
public:
    explicit MarkIndex(std::span<const CopySketch> sketches) : holders_(sketches.size()) {
        std::vector<std::uint64_t> entries;
        for (std::size_t file = 0; file < sketches.size(); ++file) {
            holders_[file].reserve(sketches[file].marks.size());
            for (const std::uint64_t mark : sketches[file].marks)
                entries.push_back(mark << 32U | file);
        }
        std::ranges::sort(entries);
        files_.assign(entries.begin(), entries.end());
        for (std::size_t first = 0, last = 0; first < entries.size(); first = last) {
            while (last < entries.size() && entries[last] >> 32U == entries[first] >> 32U)
                ++last;
            for (std::size_t entry = first; entry < last; ++entry)
                holders_[files_[entry]].push_back(
                    {static_cast<std::uint32_t>(last - first), static_cast<std::uint32_t>(first)});
        }
    }

    /// The holders of each of the file's marks, the rarest mark first.
    [[nodiscard]] std::vector<std::span<const std::uint32_t>> holdersFor(std::size_t file) const {
        auto places = holders_[file];
        std::ranges::sort(places);
        std::vector<std::span<const std::uint32_t>> holders;
        holders.reserve(places.size());
        for (const auto& [count, first] : places)
            holders.push_back(std::span(files_).subspan(first, count));
        return holders;
    }

private:
    std::vector<std::uint32_t> files_;
    std::vector<std::vector<std::pair<std::uint32_t, std::uint32_t>>> holders_;
};

std::vector<CandidatePair> suspectsOf(std::size_t file, std::span<const CopySketch> sketches,
                                      const MarkIndex& index) {
    // A file that has most of this one's marks must have some of the rarer half.
    const auto holders = index.holdersFor(file);
    std::vector<std::pair<std::uint32_t, bool>> hits;
    std::size_t rareMarks = 0;
    for (std::size_t mark = 0; mark < holders.size(); ++mark) {
        const bool rare = holders[mark].size() <= rareMarkFiles;
        if (!rare && 2 * mark > holders.size())
            break;
        rareMarks += rare ? 1 : 0;
        for (const std::uint32_t other :
             holders[mark].first(std::min(holders[mark].size(), mostFilesPerMark)))
            if (other != file)
                hits.emplace_back(other, rare);
    }
    std::ranges::sort(hits);

    std::vector<std::tuple<std::size_t, std::size_t, bool>> suspects;
    const std::size_t marks = sketches[file].marks.size();
    for (std::size_t first = 0, last = 0; first < hits.size(); first = last) {
        const std::size_t other = hits[first].first;
        std::size_t rareHits = 0;
        for (; last < hits.size() && hits[last].first == other; ++last)
            rareHits += hits[last].second ? 1 : 0;
        const bool sharesRareText = rareHits >= 8 && 5 * rareHits >= 3 * rareMarks;
        if (!sharesRareText && 10 * (last - first) < marks)
            continue;
        const std::size_t common = countCommonFingerprints(sketches[file].marks, sketches[other].marks);
        if (sharesRareText || 2 * common >= std::max(marks, sketches[other].marks.size()))
            suspects.emplace_back(marks - common, other, sharesRareText);
    }
    std::ranges::sort(suspects);
    suspects.resize(std::min(suspects.size(), mostSuspectsPerFile));

    std::vector<CandidatePair> pairs;
    pairs.reserve(suspects.size());
    for (const auto& [missing, other, sharesRareText] : suspects)
        pairs.push_back({std::min(file, other), std::max(file, other), sharesRareText});
    return pairs;
}

} // namespace

Containment computeContainment(const TokenSequence& first, const TokenSequence& second) {
    return {shareCovered(first, second), shareCovered(second, first)};
}

std::vector<std::uint32_t> computeFingerprints(const TokenSequence& tokens, std::size_t kGramLength) {
    std::vector<std::uint32_t> fingerprints;
    for (const std::uint64_t hash : runHashes(tokens, kGramLength))
        if (hash % runsPerMark == 0)
            fingerprints.push_back(static_cast<std::uint32_t>(hash >> 32U));
    std::ranges::sort(fingerprints);
    fingerprints.erase(std::ranges::unique(fingerprints).begin(), fingerprints.end());
    fingerprints.shrink_to_fit();
    return fingerprints;
}

std::size_t countCommonFingerprints(std::span<const std::uint32_t> first,
                                    std::span<const std::uint32_t> second) {
    std::size_t commonCount = 0;
    auto other = second.begin();
    for (const std::uint32_t fingerprint : first) {
        while (other != second.end() && *other < fingerprint)
            ++other;
        commonCount += other != second.end() && *other == fingerprint ? 1 : 0;
    }
    return commonCount;
}

std::vector<bool> coverByFingerprints(const TokenSequence& tokens, std::size_t kGramLength,
                                      std::span<const std::uint32_t> fingerprints) {
    std::vector<bool> covered(tokens.size());
    for (auto start = covered.begin(); const std::uint64_t hash : runHashes(tokens, kGramLength)) {
        if (hash % runsPerMark == 0 &&
            std::ranges::binary_search(fingerprints, static_cast<std::uint32_t>(hash >> 32U)))
            std::fill_n(start, kGramLength, true);
        ++start;
    }
    return covered;
}

CopySketch copySketch(const TokenSequence& tokens) {
    return {hashOfTokens(tokens.hashes), computeFingerprints(tokens, copyRunLength)};
}

std::vector<CandidatePair> suspectedCopies(std::span<const CopySketch> sketches, const Progress& progress) {
    const MarkIndex index(sketches);
    std::vector<std::vector<CandidatePair>> byFile(sketches.size());
    parallelFor(sketches.size(), [&](std::size_t file) {
        progress.throwIfCancelled();
        byFile[file] = suspectsOf(file, sketches, index);
    });

    std::vector<CandidatePair> pairs;
    for (const auto& some : byFile)
        pairs.insert(pairs.end(), some.begin(), some.end());
    std::ranges::sort(pairs, {}, [](const CandidatePair& pair) {
        return std::tuple(pair.first, pair.second, !pair.sharesRareText);
    });
    const auto sameFiles = [](const CandidatePair& left, const CandidatePair& right) {
        return left.first == right.first && left.second == right.second;
    };
    pairs.erase(std::unique(pairs.begin(), pairs.end(), sameFiles), pairs.end());
    return pairs;
}

} // namespace ductus
