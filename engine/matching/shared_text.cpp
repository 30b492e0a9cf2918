#include "shared_text.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ductus {

KGramIndex::KGramIndex(std::span<const TokenSequence> files, std::size_t runLength) : runLength_(runLength) {
    std::size_t tokens = 1;
    for (const TokenSequence& file : files)
        tokens += file.size();
    slots_.resize(std::bit_ceil(2 * tokens));
    for (const TokenSequence& file : files)
        for (const std::uint64_t run : runHashes(file, runLength))
            slots_[slotOf(run)] = run;
}

std::size_t KGramIndex::slotOf(std::uint64_t run) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = run & mask;
    while (slots_[slot] != 0 && slots_[slot] != run)
        slot = (slot + 1) & mask;
    return slot;
}

std::vector<bool> KGramIndex::covered(const TokenSequence& tokens) const {
    std::vector<bool> flags(tokens.size());
    const std::vector<std::uint64_t> runs = runHashes(tokens, runLength_);
    std::size_t flagged = 0;
    for (std::size_t start = 0; start < runs.size(); ++start)
        if (slots_[slotOf(runs[start])] != 0)
            for (flagged = std::max(flagged, start); flagged < start + runLength_; ++flagged)
                flags[flagged] = true;
    return flags;
}

LineMask coveredLines(const TokenSequence& tokens, const std::vector<bool>& covered, std::size_t lineCount) {
    LineMask lines(lineCount);
    std::size_t token = 0;
    for (std::size_t line = 0; line < lineCount; ++line) {
        std::size_t all = 0;
        std::size_t shared = 0;
        for (; token < tokens.size() && tokens.lines[token] == line; ++token, ++all)
            shared += covered[token] ? 1 : 0;
        lines[line] = all > 0 ? 2 * shared > all : line > 0 && lines[line - 1];
    }
    return lines;
}

std::vector<TokenMatch> matchingPassages(const TokenSequence& first, const TokenSequence& second) {
    std::vector<std::pair<std::uint64_t, std::size_t>> places;
    for (const std::uint64_t run : runHashes(second, minimumMatchLength))
        places.emplace_back(run, places.size());
    std::ranges::sort(places);
    const auto placeOf = [&](std::uint64_t run, std::size_t from) {
        const auto found = std::ranges::lower_bound(places, std::pair(run, from));
        return found != places.end() && found->first == run ? found->second : second.size();
    };

    std::vector<TokenMatch> matches;
    const std::vector<std::uint64_t> runs = runHashes(first, minimumMatchLength);
    for (std::size_t start = 0; start < runs.size(); ++start) {
        // Of several places, the next one on keeps the passages of both files in step.
        std::size_t place = placeOf(runs[start], matches.empty() ? 0 : matches.back().second + 1);
        if (place == second.size())
            place = placeOf(runs[start], 0);
        std::size_t length = 0;
        while (start + length < first.size() && place + length < second.size() &&
               first.hashes[start + length] == second.hashes[place + length])
            ++length;
        if (length >= minimumMatchLength) {
            matches.push_back({start, place, length});
            start += length - 1;
        }
    }
    return matches;
}

} // namespace ductus
