#include "copy_search.h"

#include "disjoint_sets.h"
#include "near_copies.h"
#include "parallel.h"
#include "stripped_view.h"

#include <map>
#include <unordered_map>

namespace ductus {
namespace {

/// A stripped view with fewer tokens has lost the program itself, so the file is compared as written.
constexpr std::size_t fewestStrippedTokens = 20;

struct CopyCheck {
    const PreparedFile* first;
    const PreparedFile* second;
    /// Whether to look at the stripped views even if the files differ as written.
    bool thorough = false;
    Containment shares;
};

TokenSequence ownTokens(const PreparedFile& file) {
    TokenSequence tokens = tokenSequence(*file.exhibit->text, file.language(), Comments::Skipped);
    tokens.keepIf(file.copyableLines);
    return tokens;
}

TokenSequence ownTokens(const PreparedFile& file, const StrippedView& view) {
    TokenSequence tokens = tokenSequence(view.text, file.language(), Comments::Skipped);
    for (std::uint32_t& line : tokens.lines)
        line = view.sourceLines.at(line);
    tokens.keepIf(file.copyableLines);
    return tokens;
}

/// Two programs on one long template look like copies until the template is gone, and a copy that was
/// padded with unused code looks like none.
void checkPairs(std::span<CopyCheck> checks, Progress& progress) {
    parallelFor(checks.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        checks[index].shares =
            computeContainment(ownTokens(*checks[index].first), ownTokens(*checks[index].second));
    });

    std::vector<CopyCheck*> doubtful;
    std::map<const PreparedFile*, std::size_t> viewOf;
    std::vector<std::string_view> texts;
    for (CopyCheck& check : checks) {
        const bool identical = check.shares.first == 1 && check.shares.second == 1;
        const bool suspect = check.shares.nearCopy() ||
                             (check.thorough && std::max(check.shares.first, check.shares.second) >= 0.5);
        if (identical || !suspect || !hasStrippedView(check.first->language()) ||
            !hasStrippedView(check.second->language()))
            continue;
        doubtful.push_back(&check);
        for (const PreparedFile* file : {check.first, check.second})
            if (viewOf.try_emplace(file, texts.size()).second)
                texts.emplace_back(*file->exhibit->text);
    }
    if (texts.empty())
        return;
    const std::vector<StrippedView> views = strippedViews(texts, progress);
    parallelFor(doubtful.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        CopyCheck& check = *doubtful[index];
        const TokenSequence first = ownTokens(*check.first, views[viewOf.at(check.first)]);
        const TokenSequence second = ownTokens(*check.second, views[viewOf.at(check.second)]);
        if (std::min(first.size(), second.size()) < fewestStrippedTokens)
            return;
        const Containment stripped = computeContainment(first, second);
        if (stripped.nearCopy() || check.shares.nearCopy())
            check.shares = stripped;
    });
}

/// Pairs of the same tokens, and pairs that turned out to be near-copies.
std::vector<CopyCheck> copiedPairs(std::span<const PreparedFile> files, Progress& progress) {
    std::vector<CopySketch> sketches(files.size());
    progress.begin(Stage::Reading, files.size());
    parallelFor(files.size(), [&](std::size_t file) {
        if (files[file].canBeCopy)
            sketches[file] = copySketch(ownTokens(files[file]));
        progress.advance();
    });

    std::vector<CopyCheck> copies;
    std::unordered_map<std::uint64_t, std::size_t> firstWith;
    for (std::size_t file = 0; file < files.size(); ++file) {
        if (sketches[file].marks.empty())
            continue;
        if (const auto [first, fresh] = firstWith.try_emplace(sketches[file].whole, file); !fresh) {
            copies.push_back({.first = &files[first->second], .second = &files[file], .shares = {1, 1}});
            sketches[file].marks.clear();
        }
    }
    std::vector<CopyCheck> checks;
    for (const CandidatePair& pair : suspectedCopies(sketches, progress))
        checks.push_back({&files[pair.first], &files[pair.second], pair.sharesRareText});
    checkPairs(checks, progress);
    std::ranges::copy_if(checks, std::back_inserter(copies),
                         [](const CopyCheck& check) { return check.shares.nearCopy(); });
    return copies;
}

std::vector<std::optional<std::size_t>> knownCopies(std::span<const PreparedFile> files,
                                                    std::span<const std::size_t> groups) {
    std::vector<std::vector<std::size_t>> knownIn(files.size());
    for (std::size_t file = 0; file < files.size(); ++file)
        if (!files[file].questioned())
            knownIn[groups[file]].push_back(file);
    std::vector<std::optional<std::size_t>> copies(files.size());
    for (std::size_t file = 0; file < files.size(); ++file) {
        for (const std::size_t known : knownIn[groups[file]]) {
            const bool isOtherAuthor =
                files[known].exhibit->label.author != files[file].exhibit->label.author;
            if (known != file && (isOtherAuthor || !copies[file]))
                copies[file] = known;
            if (isOtherAuthor)
                break;
        }
    }
    return copies;
}

} // namespace

CopyGroups findCopies(std::span<const PreparedFile> files, Progress& progress) {
    CopyGroups copies;
    DisjointSets groups(files.size());
    for (const CopyCheck& copy : copiedPairs(files, progress)) {
        const Exhibit& first = *copy.first->exhibit;
        const Exhibit& second = *copy.second->exhibit;
        if (groups.join(static_cast<std::size_t>(copy.first - files.data()),
                        static_cast<std::size_t>(copy.second - files.data())))
            copies.findings.push_back(
                {first.id, second.id, copy.shares.first, copy.shares.second, first.sha256 == second.sha256});
    }
    for (std::size_t file = 0; file < files.size(); ++file)
        copies.group.push_back(groups.leader(file));
    copies.knownCopy = knownCopies(files, copies.group);
    return copies;
}

PairOverlap measureOverlap(const PreparedFile& first, const PreparedFile& second, Progress& progress) {
    CopyCheck check{&first, &second, true};
    checkPairs({&check, 1}, progress);
    return {check.shares.first, check.shares.second};
}

} // namespace ductus
