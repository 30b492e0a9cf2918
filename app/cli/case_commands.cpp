#include "case_run.h"
#include "commands.h"
#include "findings_export.h"
#include "invocation.h"
#include "parallel.h"
#include "safe_text.h"

namespace ductus {
namespace {

using Opener = OpenedCase (*)(const QString&, Progress&);

CaseRun startRun(Invocation& invocation, const QString& operandName, Opener open) {
    invocation.addOption("out", Cli::tr("The file to write, in place of standard output."), "file");
    addAnalysisOptions(invocation);
    const QString path = invocation.parse({operandName}).front();
    const AnalysisChoices choices = readAnalysisOptions(invocation);
    return {open(path, invocation.progress()), choices, invocation.value("out"), invocation.progress()};
}

/// Computes one part and writes its table, or all that has been found if the file is named *.json.
void writePart(CaseRun& run, const Invocation& invocation, Part part,
               QByteArray (*csv)(const CaseFindings&)) {
    run.add(part);
    const bool json = invocation.value("out").endsWith(".json", Qt::CaseInsensitive);
    run.finish(json ? toJson(run.findings()) : csv(run.findings()));
}

void requireKnownFiles(const CaseFindings& findings) {
    if (findings.search.candidates == 0)
        fail(Cli::tr("The case has no known files that can be analysed. They belong in known/AUTHOR/."));
}

void requireQuestionedFiles(const CaseFindings& findings) {
    if (std::ranges::none_of(findings.files, &QString::isEmpty, &FileFinding::author))
        fail(Cli::tr("The case has no questioned files that can be analysed. They belong in questioned/."));
}

void requireRatios(const CaseFindings& findings) {
    if (findings.provenance.settings.engine != EngineKind::Fused)
        throw UsageError(
            Cli::tr("This command rests on likelihood ratios, which only the fused engine gives."));
}

void warnOfOtherLanguages(const CaseFindings& findings) {
    const auto others = std::ranges::count(findings.files, Language::Other, &FileFinding::language);
    if (others > 0 && findings.provenance.settings.engine == EngineKind::Fused)
        warn(Cli::tr("Files in a language that is not validated, which get no likelihood ratio: %1. "
                     "--engine ngram gives them scores.")
                 .arg(others));
}

/// A file that could not be scored keeps its row, but what was never code, such as .git, has none.
bool hasMatrixRow(const Exhibit& exhibit) {
    return exhibit.label.role != Role::Base && exhibit.setAside != SetAside::ToolFiles &&
           exhibit.setAside != SetAside::AuthorTable && exhibit.setAside != SetAside::AssignmentTable;
}

void writeMatrix(CaseRun& run, Progress& progress, const std::function<void(QByteArrayView)>& write) {
    constexpr std::size_t rowsAtOnce = 512;
    std::vector<ExhibitId> files;
    std::vector<QByteArray> names;
    QByteArray header = "file";
    const bool isByFile = run.findings().provenance.settings.unit == AnalysisUnit::File;
    for (const Exhibit& exhibit : run.evidence().exhibits()) {
        const FileFinding* file = findFile(run.findings(), exhibit.id);
        if (file != nullptr ? !file->isRepresentedByOther : isByFile && hasMatrixRow(exhibit)) {
            files.push_back(exhibit.id);
            header += ',' + names.emplace_back(
                                csvCell(file != nullptr ? file->getUnitName() : exhibit.path).toUtf8());
        }
    }
    write(header += '\n');
    const bool isCalibrated = run.isCalibrated();
    const bool wantsRatios = run.findings().provenance.settings.engine == EngineKind::Fused;
    for (std::size_t first = 0; first < files.size(); first += rowsAtOnce) {
        const auto rows = std::span(files).subspan(first, std::min(rowsAtOnce, files.size() - first));
        const ScoreBlock block = run.analysis()->block(rows, files, progress);
        std::vector<QByteArray> lines(rows.size());
        parallelFor(rows.size(), [&](std::size_t row) {
            lines[row] = names[first + row];
            if (block.likelihoodRatios == wantsRatios || !isCalibrated)
                appendCsvCells(lines[row], block.values.row(row));
            else
                lines[row].append(std::ssize(files), ',');
            lines[row] += '\n';
        });
        std::ranges::for_each(lines, write);
    }
}

} // namespace

void attributeCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "CASE", openCase);
    requireKnownFiles(run.findings());
    requireQuestionedFiles(run.findings());
    warnOfOtherLanguages(run.findings());
    writePart(run, invocation, Part::Attributions, attributionsCsv);
}

void auditCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "CASE", openCase);
    requireRatios(run.findings());
    requireKnownFiles(run.findings());
    writePart(run, invocation, Part::Audit, auditCsv);
}

void linkCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "FOLDER", openFolder);
    requireRatios(run.findings());
    requireQuestionedFiles(run.findings());
    warnOfOtherLanguages(run.findings());
    writePart(run, invocation, Part::Linking, linkingCsv);
}

void matrixCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "FOLDER", openFolder);
    warnOfOtherLanguages(run.findings());
    run.finish([&](const auto& write) { writeMatrix(run, invocation.progress(), write); });
}

void starterCodeCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "CASE", openCase);
    run.finish(starterCodeCsv(run.findings()));
}

void analyseCommand(Invocation& invocation) {
    CaseRun run = startRun(invocation, "CASE", openCase);
    run.addEverything();
    run.finish(toJson(run.findings()));
}

} // namespace ductus
