#pragma once

#include "case_findings.h"
#include "evidence.h"

namespace ductus {

/// A known or questioned exhibit, with what does not count as its author's style marked off.
struct PreparedFile {
    const Exhibit* exhibit = nullptr;
    CodeView view = CodeView::Raw;
    InconclusiveReason excluded = InconclusiveReason::None;
    std::uint32_t styleLines = 0;
    /// The share of the text that is masked as base code, starter code or generated code.
    double maskedShare = 0;
    /// These four have a flag for each line. Starter lines were found, where base lines were declared.
    std::vector<bool> baseLines;
    std::vector<bool> starterLines;
    std::vector<bool> generatedLines;
    /// The lines in which copies are searched for. Text that only a few people share is among them, although
    /// it is nobody's style.
    std::vector<bool> copyableLines;
    bool canBeCopy = false;
    QString assignment;
    /// Empty unless the case is analysed by submission and the file is in one.
    QString submission;
    /// Its index in the Scorer. An excluded file has one only to be ranked, never to be compared with.
    std::optional<std::size_t> sample;
    /// For a known file that is not excluded.
    std::optional<std::size_t> author;

    [[nodiscard]] bool usable() const { return excluded == InconclusiveReason::None; }
    [[nodiscard]] bool questioned() const { return exhibit->label.role == Role::Questioned; }
    [[nodiscard]] Language language() const { return exhibit->language; }
};

struct Preparation {
    /// By rising exhibit number.
    std::vector<PreparedFile> files;
    /// One for each file. Authors are numbered among all known files, the excluded ones too.
    std::vector<Sample> samples;
    std::vector<StarterPassage> starterPassages;
};

Preparation prepareFiles(const Evidence& evidence, const AnalysisSettings& settings, Progress& progress);

FileFinding describeFile(const PreparedFile& file);

} // namespace ductus
