#include "starter_code.h"

#include "ascii.h"
#include "hashing.h"
#include "parallel.h"
#include "tokens.h"

#include <map>
#include <ranges>
#include <set>
#include <unordered_map>

namespace ductus {
namespace {

/// Shorter text, such as the head of a loop, is typed alike by people who never saw each other's code.
constexpr std::size_t minShingleCharacterCount = 120;
constexpr std::size_t minShingleLineCount = 2;

/// The fewest lines from one line on, or up to one line, that reach the minimum length without their white
/// space. With both, a passage is covered to its first and its last line.
struct Shingle {
    std::uint64_t hash;
    /// Indices among the lines that are not blank, both included.
    std::uint32_t first;
    std::uint32_t last;
};

std::vector<Shingle> computeShingles(const NormalizedSource& source) {
    std::vector<std::pair<std::uint64_t, std::size_t>> lines;
    std::string squeezed;
    for (const std::string_view line : splitLines(source.text)) {
        squeezed.assign_range(line | std::views::filter(std::not_fn(ascii::isSpace)));
        if (!squeezed.empty())
            lines.emplace_back(stableHash(squeezed), squeezed.size());
    }
    std::vector<Shingle> shingles;
    for (std::uint32_t first = 0; first < lines.size(); ++first) {
        std::uint64_t hash = 0;
        std::size_t characterCount = 0;
        for (std::uint32_t last = first; last < lines.size(); ++last) {
            hash = mixBits(hash + lines[last].first);
            characterCount += lines[last].second;
            const std::size_t lineCount = last - first + 1;
            if (characterCount < minShingleCharacterCount || lineCount < minShingleLineCount)
                continue;
            const bool isFirstLineNeeded = characterCount - lines[first].second < minShingleCharacterCount ||
                                           lineCount == minShingleLineCount;
            if (isFirstLineNeeded || shingles.empty() || shingles.back().first != first)
                shingles.push_back({hash, first, last});
            if (!isFirstLineNeeded)
                break;
        }
    }
    return shingles;
}

/// How many owners in one group of samples have each shingle.
class OwnerCounts {
public:
    OwnerCounts(std::span<const Sample> samples, std::span<const std::size_t> group,
                std::span<const std::vector<Shingle>> shingles) {
        constexpr std::size_t minOwnerCount = 3;
        constexpr std::size_t minWidespreadCount = 5;
        std::set<OwnerId> owners;
        std::vector<std::pair<std::uint64_t, OwnerId>> entries;
        for (const std::size_t index : group) {
            const OwnerId owner = *owners.insert(computeOwner(samples, index)).first;
            for (const Shingle& shingle : shingles[index])
                entries.emplace_back(shingle.hash, owner);
        }
        widespreadCount_ = std::max(minWidespreadCount, owners.size() / 10);
        std::ranges::sort(entries);
        entries.erase(std::ranges::unique(entries).begin(), entries.end());
        const auto haveSameHash = [](const auto& one, const auto& other) { return one.first == other.first; };
        for (const auto holders : entries | std::views::chunk_by(haveSameHash))
            if (holders.size() >= std::max(minOwnerCount, owners.size() / 20))
                counts_[holders.front().first] = holders.size();
    }

    /// 0 for a shingle that too few have.
    [[nodiscard]] std::size_t getCount(std::uint64_t hash) const {
        const auto found = counts_.find(hash);
        return found == counts_.end() ? 0 : found->second;
    }
    [[nodiscard]] bool isWidespread(std::size_t count) const { return count >= widespreadCount_; }

private:
    std::unordered_map<std::uint64_t, std::size_t> counts_;
    std::size_t widespreadCount_;
};

std::vector<StarterRun> findRuns(const NormalizedSource& source, std::span<const Shingle> shingles,
                                 std::span<const OwnerCounts* const> groups) {
    const std::vector<std::uint32_t> sourceLines = findWrittenLines(source);
    std::vector<StarterRun> runs;
    std::uint32_t runEnd = 0;
    for (const Shingle& shingle : shingles) {
        for (const OwnerCounts* group : groups) {
            const std::size_t count = group->getCount(shingle.hash);
            if (count == 0)
                continue;
            if (runs.empty() || shingle.first > runEnd)
                runs.push_back({.firstLine = sourceLines[shingle.first]});
            runEnd = shingle.last + 1;
            StarterRun& run = runs.back();
            run.lastLine = sourceLines[shingle.last];
            run.isWidespread = run.isWidespread || group->isWidespread(count);
            if (std::pair(count, shingle.hash) > std::pair(run.ownerCount, run.passageId)) {
                run.ownerCount = count;
                run.passageId = shingle.hash;
            }
        }
    }
    return runs;
}

} // namespace

std::vector<std::vector<StarterRun>> findStarterCode(std::span<const Sample> samples,
                                                     const Progress& progress) {
    std::vector<std::vector<Shingle>> shingles(samples.size());
    parallelFor(samples.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        shingles[index] = computeShingles(samples[index].source);
    });
    // A language's whole cohort is the group without an assignment.
    using GroupKey = std::pair<Language, std::optional<AssignmentId>>;
    std::map<GroupKey, std::vector<std::size_t>> groups;
    const bool isLabelled = hasKnownSample(samples);
    for (const auto [index, sample] : std::views::enumerate(samples)) {
        if (sample.author || !isLabelled)
            groups[{sample.source.language, std::nullopt}].push_back(index);
        if (sample.assignment && (sample.isAssignmentDeclared || sample.author || !isLabelled))
            groups[{sample.source.language, sample.assignment}].push_back(index);
    }
    std::map<GroupKey, OwnerCounts> counts;
    for (const auto& [key, group] : groups) {
        progress.throwIfCancelled();
        counts.try_emplace(key, samples, group, shingles);
    }
    std::vector<std::vector<StarterRun>> runs(samples.size());
    parallelFor(samples.size(), [&](std::size_t index) {
        const Sample& sample = samples[index];
        std::vector<const OwnerCounts*> ownGroups;
        for (const auto assignment : std::set<std::optional<AssignmentId>>{std::nullopt, sample.assignment})
            if (const auto found = counts.find({sample.source.language, assignment}); found != counts.end())
                ownGroups.push_back(&found->second);
        runs[index] = findRuns(sample.source, shingles[index], ownGroups);
    });
    return runs;
}

NormalizedSource removeStarterCode(const NormalizedSource& source, std::span<const StarterRun> runs) {
    return filterLines(source, [&](std::uint32_t line) {
        const auto run = std::ranges::lower_bound(runs, line, {}, &StarterRun::lastLine);
        return run == runs.end() || line < run->firstLine;
    });
}

} // namespace ductus
