#include "report.h"

#include "export_file.h"
#include "number_words.h"
#include "project.h"
#include "report_sections.h"
#include "safe_text.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace ductus {

Paper localPaper() {
    switch (QLocale::system().territory()) {
    case QLocale::UnitedStates:
    case QLocale::Canada:
    case QLocale::Mexico:
        return Paper::Letter;
    default:
        return Paper::A4;
    }
}

std::vector<AuditEntry> earlierReports(const Project& project) {
    std::vector<AuditEntry> entries = project.auditLog();
    std::erase_if(entries, [](const AuditEntry& entry) {
        return entry.action != AuditAction::Exported ||
               !entry.detail[u"file"].toString().endsWith(u".pdf", Qt::CaseInsensitive);
    });
    return entries;
}

void ReportDraft::attachRest(std::size_t listed, std::size_t total, const QString& name,
                             const QByteArray& csv) {
    page.paragraph(
        Report::tr(
            "This table shows %1 of %2 rows. The whole is attached to this PDF as %3, whose SHA-256 is:")
                .arg(countText(listed), countText(total), name) +
            u'\n' + sha256(csv),
        Type::Small);
    furniture.attachments.emplace_back(name, csv);
}

QByteArray renderReport(const ReportSource& source, const ReportOptions& options, Progress& progress) {
    const auto dossier = std::make_shared<const Dossier>(gatherDossier(source, options, progress));
    Typesetter page(QPageSize(options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), progress);
    ReportDraft draft{dossier, page};

    progress.begin(Stage::Writing, 0);
    writeCover(draft);
    writeSummary(draft);
    writePropositions(draft);
    writeMaterial(draft);
    writeMethods(draft);
    writeOverview(draft);
    for (const ReportItem& item : dossier->items)
        writeFinding(draft, item);
    writeLimits(draft);
    writeNotesAndSignature(draft);
    if (dossier->hasCase) {
        writeExhibitList(draft);
        writeAuditLog(draft);
    }
    writeGlossary(draft);
    return page.toPdf(draft.furniture);
}

QString saveReport(const QByteArray& pdf, const QString& path, Project* project) {
    QString hash = writeExport(path, pdf);
    if (project != nullptr && !project->isReadOnly())
        project->logExport(path, hash);
    return hash;
}

QByteArray pseudonymKey(const ReportSource& source) {
    const EvidencePtr evidence = source.project ? source.project->evidence() : source.evidence;
    QString csv = u"pseudonym,author\n"_s;
    if (evidence && source.findings) {
        const QMap<QString, QString> names = pseudonyms(*evidence, *source.findings);
        for (const auto& [author, pseudonym] : names.asKeyValueRange())
            csv += csvCell(pseudonym) + u',' + csvCell(author) + u'\n';
    }
    return csv.toUtf8();
}

} // namespace ductus
