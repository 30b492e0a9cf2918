#include "starter_masking.h"

#include "starter_code.h"

#include <ranges>
#include <set>

namespace ductus {

void maskStarterCode(Preparation& preparation, const AnalysisSettings& settings, const Progress& progress) {
    if (settings.starterCode == StarterCodeChoice::Declared)
        return;
    std::map<QString, StarterPassage> passages;
    auto runsByFile = findStarterCode(preparation.samples, progress);
    for (auto [file, sample, runs] : std::views::zip(preparation.files, preparation.samples, runsByFile)) {
        std::vector<StarterRun> maskedRuns;
        std::set<std::uint64_t> countedPassages;
        for (const StarterRun& run : runs) {
            const QString id = QStringLiteral("%1").arg(run.passageId >> 16U, 12, 16, QChar(u'0'));
            StarterPassage& passage = passages[id];
            passage.fileCount += countedPassages.insert(run.passageId).second ? 1 : 0;
            if (passage.id.isEmpty() ||
                run.lastLine - run.firstLine > passage.lines.last - passage.lines.first)
                passage = {id,
                           file.exhibit->id,
                           {run.firstLine, run.lastLine},
                           passage.fileCount,
                           passage.ownerCount,
                           !settings.unmaskedPassages.contains(id)};
            passage.ownerCount = std::max(passage.ownerCount, run.ownerCount);
            if (!passage.isMasked)
                continue;
            maskedRuns.push_back(run);
            for (std::uint32_t line = run.firstLine; line <= run.lastLine; ++line) {
                file.starterLines[line] = true;
                file.copyableLines[line] = file.copyableLines[line] && !run.isWidespread;
            }
        }
        if (!maskedRuns.empty())
            sample.source = removeStarterCode(sample.source, maskedRuns);
    }
    preparation.starterPassages.assign_range(passages | std::views::values);
    std::ranges::stable_sort(preparation.starterPassages, std::greater(), &StarterPassage::fileCount);
}

} // namespace ductus
