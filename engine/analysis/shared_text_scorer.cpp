#include "shared_text_scorer.h"

#include "candidate_decision.h"
#include "near_copies.h"
#include "parallel.h"

#include <ranges>

namespace ductus {

SharedTextScorer::SharedTextScorer(const AnalysisContext& context, Progress& progress)
    : context_(context), fingerprints_(context.files().size()) {
    const FileList units = context.selectUnits(&PreparedFile::usable);
    parallelFor(units.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        std::vector<std::uint32_t>& own = fingerprints_[units[index]];
        for (const std::size_t file : context.getUnitFiles(units[index]))
            own.append_range(computeFingerprints(extractPassageTokens(context, file), minimumMatchLength));
        std::ranges::sort(own);
        own.erase(std::ranges::unique(own).begin(), own.end());
    });
    auto all = fingerprints_ | std::views::join | std::ranges::to<std::vector>();
    std::ranges::sort(all);
    for (const auto equal : all | std::views::chunk_by(std::equal_to()))
        if (equal.size() > 1)
            sharedFingerprints_.push_back(equal.front());
}

bool SharedTextScorer::shareText(std::size_t firstUnit, std::size_t secondUnit) const {
    const std::size_t sharedCount =
        countCommonFingerprints(fingerprints_[firstUnit], fingerprints_[secondUnit]);
    return sharedCount > 0 &&
           20 * sharedCount >= std::min(fingerprints_[firstUnit].size(), fingerprints_[secondUnit].size());
}

SharedTextScorer::Remainders SharedTextScorer::computeRemainders(const Progress& progress) const {
    std::vector<Sample> samples = context_.scorer().getSamples();
    std::vector<NormalizedSource> sources(samples.size());
    parallelFor(samples.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const std::size_t file = context_.getSampleFile(index);
        const TokenSequence tokens = extractPassageTokens(context_, file);
        sources[index] = removeCoveredLines(
            context_, file, tokens, coverByFingerprints(tokens, minimumMatchLength, sharedFingerprints_));
    });
    Remainders remainders;
    for (auto [sample, source] : std::views::zip(samples, sources)) {
        remainders.isTooShort.push_back(isTooShort(source));
        if (!remainders.isTooShort.back())
            sample.source = std::move(source);
    }
    remainders.scorer =
        std::make_unique<Scorer>(context_.models(), std::move(samples), context_.settings().scoring,
                                 context_.scorer().copyDescriptorCache());
    return remainders;
}

Scores SharedTextScorer::scoreWithoutSharedText(std::span<const std::size_t> rowUnits,
                                                std::span<const std::size_t> columnUnits,
                                                Progress& progress) const {
    const Remainders& remainders = remainders_.get([&] { return computeRemainders(progress); });
    const auto isShort = [&](SampleReference reference) { return remainders.isTooShort[reference.index]; };
    std::vector<SampleSet> rows = context_.getSampleSets(rowUnits);
    std::vector<SampleSet> columns = context_.getSampleSets(columnUnits);
    for (auto* sets : {&rows, &columns})
        for (SampleSet& set : *sets)
            if (!std::ranges::all_of(set, isShort))
                std::erase_if(set, isShort);
    Scores scores = remainders.scorer->scorePairs(EngineKind::Fused, rows, columns, progress);
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < columns.size(); ++column)
            if (isShort(rows[row].front()) || isShort(columns[column].front()))
                scores[row, column].log10Lr = std::unexpected(InconclusiveReason::TooShort);
    return scores;
}

} // namespace ductus
