#include "dossier.h"

#include "analysis.h"
#include "claims.h"
#include "error.h"
#include "finding_index.h"
#include "project.h"
#include "report_style.h"
#include "safe_text.h"

#include <algorithm>
#include <set>

namespace ductus {
namespace {

void chooseItems(Dossier& dossier) {
    dossier.items = reportItems(dossier.findings, dossier.options.onlyAuthor);
    dossier.availableItems = dossier.items;
    if (!dossier.options.items) {
        dossier.items.resize(std::min(dossier.items.size(), usualReportItems));
        return;
    }
    const std::set chosen(dossier.options.items->begin(), dossier.options.items->end());
    std::erase_if(dossier.items, [&](const ReportItem& item) { return !chosen.contains(item); });
}

void addMissingReasons(Dossier& dossier, const Analysis& analysis, Progress& progress) {
    const FindingIndex index(dossier.findings);
    for (const ReportItem& item : dossier.items) {
        if (index.comparison(item) != nullptr)
            continue;
        if (const QString author = index.weighedAuthor(item); !author.isEmpty())
            dossier.findings.comparisons.push_back(analysis.compareWithAuthor(item.file, author, progress));
        else if (item.kind == ReportItem::Kind::Copy)
            dossier.findings.comparisons.push_back(analysis.compare(item.file, item.other, progress));
    }
}

} // namespace

QString Dossier::exhibitTitle(ExhibitId exhibit) const {
    QString number = Report::tr("Exhibit %1").arg(exhibit);
    const Exhibit* found = evidence.find(exhibit);
    return found == nullptr || found->path == number
               ? number
               : number + QStringLiteral(": ") + visibleText(found->path);
}

QString Dossier::codeLine(ExhibitId exhibit, std::uint32_t line, std::string_view text) const {
    const FileFinding* file = findFile(findings, exhibit);
    if (redacted() &&
        (file != nullptr ? std::ranges::count(file->claims, line, &ClaimFinding::line) > 0 : isClaim(text)))
        return Report::tr("[a line with a name or address is withheld]");
    // Far more than is printed, so that no name is cut in two before it is masked.
    return visibleCode(mask.apply(QString::fromUtf8(text.substr(0, 4000))));
}

Dossier gatherDossier(const ReportSource& source, const ReportOptions& options, Progress& progress) {
    const EvidencePtr evidence = source.project ? source.project->evidence() : source.evidence;
    if (!evidence || !source.findings)
        throw Error(Report::tr("There are no findings to report. Analyse the case first.").toStdString());
    if (!options.onlyAuthor.isEmpty() && !evidence->authors().contains(options.onlyAuthor))
        throw Error(Report::tr("The case has no known author named “%1”.")
                        .arg(visibleText(options.onlyAuthor))
                        .toStdString());

    Dossier dossier{.options = options,
                    .details = source.details,
                    .issued = QDateTime::currentDateTimeUtc(),
                    .findings = *source.findings,
                    .evidence = *evidence};
    dossier.stale = source.findings->provenance.evidenceFingerprint != evidence->fingerprint();
    if (const Project* project = source.project.get()) {
        dossier.hasCase = true;
        dossier.unsaved = !project->isSaved();
        dossier.details = project->details();
        dossier.notes = project->notes();
        dossier.verification = project->verify(progress);
        dossier.auditLog = project->auditLog();
    }
    chooseItems(dossier);
    // Fresh reasons beside old findings would contradict them.
    if (source.analysis && !dossier.stale && !isFromOtherVersion(dossier.findings))
        addMissingReasons(dossier, *source.analysis, progress);
    if (dossier.redacted())
        redact(dossier);
    return dossier;
}

} // namespace ductus
