#include "case_run.h"

#include "export_file.h"
#include "file_kinds.h"
#include "findings_export.h"
#include "invocation.h"
#include "project.h"
#include "safe_text.h"
#include "term_words.h"

#include <QDir>
#include <QFileInfo>
#include <QIODevice>

namespace ductus {
namespace {

void warnOfFindings(const CaseFindings& findings) {
    for (const FileFinding& file : findings.files)
        if (file.excluded != InconclusiveReason::None)
            warn(Cli::tr("%1: %2").arg(visibleText(file.path), noOpinionSentence(file.excluded)));
    if (findings.provenance.settings.view == CodeView::Stripped) {
        const auto raw = std::ranges::count(findings.files, CodeView::Raw, &FileFinding::view);
        if (raw > 0)
            warn(Cli::tr("Files that have no stripped view, and were read as written: %1.").arg(raw));
    }
    if (const auto maskedCount =
            std::ranges::count(findings.starterPassages, true, &StarterPassage::isMasked))
        warn(Cli::tr("Passages that several authors share, masked as starter code: %1. The command "
                     "starter-code lists them.")
                 .arg(maskedCount));
    for (const QString& id : findings.provenance.settings.unmaskedPassages)
        if (!std::ranges::contains(findings.starterPassages, id, &StarterPassage::id))
            warn(Cli::tr("--unmask: the case has no starter passage %1.").arg(visibleText(id)));
    for (const CopyFinding& copy : findings.copies)
        warn(Cli::tr("%1 and %2 are copies or near-copies, so no authorship is inferred between them.")
                 .arg(visibleText(findFile(findings, copy.first)->path),
                      visibleText(findFile(findings, copy.second)->path)));
}

void warnOfDifferences(const Provenance& earlier, const Provenance& now) {
    if (earlier.version != now.version)
        warn(Cli::tr("The earlier findings were made by version %1.").arg(earlier.version));
    if (!std::ranges::equal(earlier.models, now.models, {}, &ModelHash::sha256, &ModelHash::sha256))
        warn(Cli::tr("The earlier findings were made with other models."));
    if (earlier.evidenceFingerprint != now.evidenceFingerprint)
        warn(Cli::tr("The earlier findings were made from other evidence or labels."));
}

} // namespace

OpenedCase openCase(const QString& path, Progress& progress) {
    const auto project = Project::open(path, progress);
    for (const QString& warning : project->warnings())
        warn(warning);
    return {project, project->evidence()};
}

OpenedCase openFolder(const QString& path, Progress& progress) {
    if (Project::isProjectFile(path))
        return openCase(path, progress);
    ImportPlan plan = scanSources({path}, {}, progress);
    if (plan.layout != Layout::CaseFolder && plan.layout != Layout::Unlabelled)
        applyLayout(plan, {.layout = Layout::Unlabelled});
    for (const QString& warning : plan.warnings)
        warn(warning);
    return {nullptr, makeEvidence(std::move(plan))};
}

OpenedCase openFiles(const QStringList& paths, Progress& progress) {
    const EvidencePtr evidence = readFiles(paths, progress);
    for (const Exhibit& exhibit : evidence->exhibits())
        if (!exhibit.analysed())
            fail(Cli::tr("%1: %2").arg(visibleText(exhibit.path), setAsideReason(exhibit)));
    return {nullptr, evidence};
}

bool isSubmissionSource(const QString& path) {
    return QFileInfo(path).isDir() || fileKind(QFileInfo(path).fileName()) == FileKind::Archive;
}

void checkOutput(const QString& output, const Evidence& evidence) {
    if (output.isEmpty())
        return;
    const QFileInfo target(output);
    if (target.isDir())
        fail(Cli::tr("%1 is a folder. Name a file to write.").arg(output));
    if (!target.dir().exists())
        fail(Cli::tr("%1 cannot be written, because its folder does not exist.").arg(output));
    if (!target.exists())
        return;
    for (const Exhibit& exhibit : evidence.exhibits())
        if ((exhibit.analysed() || exhibit.origin.size() > 1 || exhibit.setAside == SetAside::AuthorTable ||
             exhibit.setAside == SetAside::AssignmentTable) &&
            exhibit.origin.value(0).endsWith(QFileInfo(target.canonicalFilePath()).fileName()) &&
            QFileInfo(exhibit.origin.value(0)) == target)
            fail(Cli::tr("%1 is evidence in this case, and is never written to.").arg(output));
}

void warnOfSetAside(const Evidence& evidence) {
    for (const Exhibit& exhibit : evidence.exhibits())
        if (!exhibit.analysed() && exhibit.setAside != SetAside::AssignmentTable)
            warn(Cli::tr("%1 is set aside. %2").arg(visibleText(exhibit.path), setAsideReason(exhibit)));
}

CaseRun::CaseRun(OpenedCase opened, const AnalysisChoices& choices, QString output, Progress& progress)
    : opened_(std::move(opened)), models_(choices.models), output_(std::move(output)), progress_(progress) {
    checkOutput(output_, evidence());
    warnOfSetAside(evidence());
    analysis_ = std::make_shared<const Analysis>(choices.models, opened_.evidence, choices.settings, progress,
                                                 project() ? project()->descriptors() : DescriptorCache());
    findings_ = analysis_->outline(progress);
    if (findings_.files.empty())
        fail(Cli::tr("There is no source code to analyse."));
    warnOfFindings(findings_);
    if (choices.repeated)
        warnOfDifferences(*choices.repeated, findings_.provenance);
}

void CaseRun::addEverything() {
    analysis_->complete(findings_, progress_);
    complete_ = true;
}

bool CaseRun::keepsRecords() const {
    return project() && project()->isSaved() && !project()->isReadOnly();
}

void CaseRun::record() {
    if (project() && project()->isReadOnly())
        warn(Cli::tr("The project cannot be written to, so this run is not in its audit log."));
    if (keepsRecords())
        analysis_->storeDescriptors(*project());
    if (complete_ && project() && !project()->isReadOnly())
        storeFindings(*project(), findings_);
    else if (keepsRecords())
        project()->logRun(jsonObject(findings_.provenance));
}

void CaseRun::finish(const std::function<void(const std::function<void(QByteArrayView)>&)>& produce) {
    if (output_.isEmpty()) {
        produce(printBytes);
        record();
        return;
    }
    const QString hash = writeExport(output_, [&](QIODevice& file) {
        produce([&](QByteArrayView bytes) { file.write(bytes.data(), bytes.size()); });
    });
    record();
    if (keepsRecords())
        project()->logExport(output_, hash);
}

void CaseRun::finish(const QByteArray& output) {
    finish([&](const auto& write) { write(output); });
}

} // namespace ductus
