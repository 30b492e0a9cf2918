#include "preparation.h"

#include "assignments.h"
#include "base_code.h"
#include "claims.h"
#include "machine_text.h"
#include "parallel.h"
#include "starter_masking.h"
#include "stripped_view.h"
#include "tokens.h"

#include <ranges>

namespace ductus {
namespace {

TokenSequence wordsOf(const Exhibit& exhibit) {
    return tokenSequence(*exhibit.text, exhibit.language, Comments::WordByWord);
}

std::optional<BaseCode> baseCodeOf(const Evidence& evidence) {
    std::vector<TokenSequence> files;
    for (const Exhibit& exhibit : evidence.exhibits())
        if (exhibit.analysed() && exhibit.label.role == Role::Base)
            files.push_back(wordsOf(exhibit));
    return files.empty() ? std::nullopt : std::optional(BaseCode(files));
}

/// One for each file; a file without a stripped view gets an empty one.
std::vector<StrippedView> stripFiles(const std::vector<PreparedFile>& files, CodeView view,
                                     Progress& progress) {
    std::vector<StrippedView> views(files.size());
    std::vector<std::size_t> chosen;
    std::vector<std::string_view> texts;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (view == CodeView::Stripped && hasStrippedView(files[index].language())) {
            chosen.push_back(index);
            texts.emplace_back(*files[index].exhibit->text);
        }
    }
    if (!texts.empty()) {
        std::size_t next = 0;
        for (StrippedView& stripped : strippedViews(texts, progress))
            views[chosen[next++]] = std::move(stripped);
    }
    return views;
}

void markLines(PreparedFile& file, const std::optional<BaseCode>& base) {
    const std::string& text = *file.exhibit->text;
    const std::size_t lineCount = splitLines(text).size();
    file.baseLines = base ? base->linesIn(wordsOf(*file.exhibit), lineCount) : LineMask(lineCount);
    file.generatedLines = generatedLines(text, file.language(), lineCount);
    file.starterLines = findToolTemplateLines(text, file.language(), lineCount);
    file.copyableLines.resize(lineCount);
    for (std::size_t line = 0; line < lineCount; ++line)
        file.copyableLines[line] =
            !file.baseLines[line] && !file.generatedLines[line] && !file.starterLines[line];
}

NormalizedSource normalizeFile(PreparedFile& file, const StrippedView& stripped) {
    const bool useStripped = stripped.outcome == StripOutcome::Stripped;
    file.view = useStripped ? CodeView::Stripped : CodeView::Raw;
    NormalizedSource whole =
        normalizeSource(useStripped ? stripped.text : *file.exhibit->text, file.language());
    if (useStripped)
        for (std::uint32_t& line : whole.sourceLines)
            line = stripped.sourceLines.at(line);
    return whole;
}

/// `own` is what is left of `whole` after all masking.
void assessFile(PreparedFile& file, const NormalizedSource& whole, const NormalizedSource& own) {
    using enum InconclusiveReason;
    file.styleLines = static_cast<std::uint32_t>(findWrittenLines(own).size());
    file.maskedShare =
        1 - static_cast<double>(own.text.size() + 1) / static_cast<double>(whole.text.size() + 1);
    const auto countMarked = [](const LineMask& lines) {
        return std::count(lines.begin(), lines.end(), true);
    };
    if (isMinified(own.text, file.language()))
        file.excluded = Minified;
    else if (isTooShort(own) && 2 * own.text.size() >= whole.text.size())
        file.excluded = TooShort;
    else if (isTooShort(own))
        file.excluded =
            countMarked(file.baseLines) + countMarked(file.starterLines) > countMarked(file.generatedLines)
                ? OnlyBaseCode
                : Generated;
    file.canBeCopy =
        file.excluded == None || file.excluded == Minified ||
        !isTooShort(filterLines(whole, [&](std::uint32_t line) { return file.copyableLines[line]; }));
}

/// Numbers distinct names from 0, in order of first appearance.
template <typename Id>
Id internName(QHash<QString, Id>& ids, const QString& name) {
    if (!ids.contains(name))
        ids.insert(name, static_cast<Id>(ids.size()));
    return ids.value(name);
}

void labelSamples(Preparation& prepared, const Evidence& evidence, AnalysisUnit unit) {
    const auto exhibits =
        prepared.files | std::views::transform(&PreparedFile::exhibit) | std::ranges::to<std::vector>();
    QHash<QString, std::size_t> authors;
    QHash<QString, SubmissionId> submissions;
    QHash<QString, AssignmentId> assignments;
    for (auto [file, sample, assignment] :
         std::views::zip(prepared.files, prepared.samples, findAssignments(evidence, exhibits))) {
        if (unit == AnalysisUnit::Submission)
            file.submission = getSubmissionName(*file.exhibit);
        if (!file.questioned())
            sample.author = internName(authors, file.exhibit->label.author);
        else if (!file.submission.isEmpty())
            sample.submission = internName(submissions, file.submission);
        file.assignment = assignment.name;
        sample.isAssignmentDeclared = assignment.isDeclared;
        if (!assignment.name.isEmpty())
            sample.assignment = internName(assignments, assignment.name);
    }
}

std::vector<LineRange> rangesOf(const LineMask& lines) {
    std::vector<LineRange> ranges;
    for (std::uint32_t line = 0; line < lines.size(); ++line) {
        if (lines[line] && line > 0 && lines[line - 1])
            ranges.back().last = line;
        else if (lines[line])
            ranges.push_back({line, line});
    }
    return ranges;
}

} // namespace

Preparation prepareFiles(const Evidence& evidence, const AnalysisSettings& settings, Progress& progress) {
    Preparation prepared;
    for (const Exhibit& exhibit : evidence.exhibits())
        if (exhibit.analysed() && exhibit.label.role != Role::Base)
            prepared.files.push_back({.exhibit = &exhibit});
    prepared.samples.resize(prepared.files.size());
    labelSamples(prepared, evidence, settings.unit);

    const std::optional<BaseCode> base = baseCodeOf(evidence);
    const std::vector<StrippedView> stripped = stripFiles(prepared.files, settings.view, progress);
    std::vector<NormalizedSource> wholeSources(prepared.files.size());
    progress.begin(Stage::Reading, prepared.files.size());
    parallelFor(prepared.files.size(), [&](std::size_t index) {
        PreparedFile& file = prepared.files[index];
        markLines(file, base);
        wholeSources[index] = normalizeFile(file, stripped[index]);
        prepared.samples[index].source =
            filterLines(wholeSources[index], [&](std::uint32_t line) { return file.copyableLines.at(line); });
        progress.advance();
    });
    maskStarterCode(prepared, settings, progress);
    parallelFor(prepared.files.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        assessFile(prepared.files[index], wholeSources[index], prepared.samples[index].source);
    });
    return prepared;
}

FileFinding describeFile(const PreparedFile& file) {
    FileFinding finding{.file = file.exhibit->id,
                        .path = file.exhibit->path,
                        .author = file.exhibit->label.author,
                        .language = file.language(),
                        .view = file.view,
                        .excluded = file.excluded,
                        .styleLines = file.styleLines,
                        .baseLines = rangesOf(file.baseLines),
                        .generatedLines = rangesOf(file.generatedLines),
                        .starterLines = rangesOf(file.starterLines),
                        .assignment = file.assignment,
                        .submission = file.submission};
    for (const Claim& claim : findClaims(*file.exhibit->text, file.language()))
        finding.claims.push_back({claim.line, QString::fromStdString(claim.text)});
    return finding;
}

} // namespace ductus
