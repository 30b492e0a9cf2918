#include "finding_words.h"
#include "findings_export.h"
#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "term_words.h"

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

/// The items of one kind as a table. `wholeTable` is attached if they are too many to print.
void writeItemTable(ReportDraft& draft, const std::vector<ReportItem>& all, ReportItem::Kind kind,
                    const QString& fileName,
                    const std::function<QByteArray(const CaseFindings&)>& wholeTable) {
    std::vector<QStringList> rows;
    std::size_t total = 0;
    for (const ReportItem& item : all)
        if (item.kind == kind && ++total <= mostListedRows)
            rows.push_back(
                {QString::number(item.file), draft.index.subject(item), draft.index.outcome(item)});
    draft.page.table(
        {{Report::tr("No."), 1, Qt::AlignRight}, {Report::tr("File"), 7}, {Report::tr("Finding"), 9}}, rows);
    if (rows.size() < total)
        draft.attachRest(rows.size(), total, fileName, wholeTable(draft.findings));
}

QByteArray copiesCsv(const CaseFindings& findings) {
    QByteArray csv = "first_exhibit,second_exhibit,first_shared,second_shared\n";
    for (const CopyFinding& copy : findings.copies)
        csv += u"%1,%2,%3,%4\n"_s.arg(copy.first)
                   .arg(copy.second)
                   .arg(copy.firstShared)
                   .arg(copy.secondShared)
                   .toUtf8();
    return csv;
}

void writeAuditTable(ReportDraft& draft, const Audit& audit, std::vector<ReportItem> items) {
    draft.page.subsection(Report::tr("Known files against their own authors"));
    std::size_t weighed = 0;
    std::size_t flagged = 0;
    for (const AuthorAudit& author : audit.authors)
        for (const AuditedFile& file : author.files) {
            weighed += file.ownAuthor.log10Lr ? 1 : 0;
            flagged += file.flagged ? 1 : 0;
            // The files that fit are as much a part of one person's picture as those that don't.
            if (draft.dossier.aboutOneAuthor() && !file.flagged)
                items.push_back({ReportItem::Kind::Misfit, file.file});
        }
    draft.page.paragraph(
        Report::tr(
            "Each known file was weighed against the other files of its author, without its own revisions. "
            "%1 Files weighed: %2. Flagged: %3. Some honest authors are flagged by chance, and a flag does "
            "not "
            "say why a style differs.")
            .arg(formatAuditRule(audit), countText(weighed), countText(flagged)));
    writeItemTable(draft, items, ReportItem::Kind::Misfit, u"audit.csv"_s, auditCsv);
}

void writeCasePlots(ReportDraft& draft) {
    const CaseFindings& findings = draft.findings;
    Typesetter& page = draft.page;
    const bool map = findings.map && findings.map->points.size() > 2;
    const bool byFile = hasFileMatrix(findings);
    const bool matrix = byFile ? findings.fileMatrix->files.size() > 2
                               : findings.authorMatrix && findings.authorMatrix->authors.size() > 1;
    if (!map && !matrix)
        return;
    page.need((map ? 340 : 400) * pt);
    page.subsection(Report::tr("The case at a glance"));
    if (map)
        page.figure({mapFigure(draft.shared, page.progress())},
                    Report::tr("Style map (t-SNE) of %1 files, by the engine “%2”. Files that are alike tend "
                               "to lie together.")
                        .arg(countText(findings.map->points.size()), engineTitle(findings.map->engine)));
    if (matrix)
        page.figure(
            {matrixFigure(draft.shared, page.progress())},
            byFile
                ? Report::tr("Similarity matrix: each file against each other file, grouped by author.")
                : Report::tr(
                      "Similarity matrix: the mean over the files of each two authors, with authors who are "
                      "alike placed together."));
}

} // namespace

void writeOverview(ReportDraft& draft) {
    const CaseFindings& findings = draft.findings;
    const Dossier& dossier = draft.dossier;
    Typesetter& page = draft.page;
    page.newPage();
    page.section(Report::tr("Findings"));
    if (dossier.items.size() < dossier.availableItems.size())
        page.paragraph((dossier.options.items ? Report::tr("The tables cover all %1 findings. Set out in "
                                                           "full after them, as chosen by the examiner: %2.")
                                              : Report::tr("The tables cover all %1 findings. Set out in "
                                                           "full after them, the weightiest first: %2."))
                           .arg(countText(dossier.availableItems.size()), countText(dossier.items.size())));
    else if (dossier.availableItems.empty())
        page.paragraph(Report::tr("There is no finding to set out in full."));
    if (!dossier.hasCase)
        return;

    const std::vector<ReportItem>& items = dossier.availableItems;
    if (!findings.attributions.empty()) {
        page.subsection(Report::tr("Questioned files"));
        page.paragraph(searchSentence(findings.search));
        writeItemTable(draft, items, ReportItem::Kind::Attribution, u"attributions.csv"_s, attributionsCsv);
    }
    if (findings.audit && !findings.audit->authors.empty())
        writeAuditTable(draft, *findings.audit, items);
    if (findings.linking && !findings.linking->groups.empty()) {
        page.subsection(Report::tr("Linked files"));
        writeItemTable(draft, items, ReportItem::Kind::Group, u"linking.csv"_s, linkingCsv);
    }
    if (!findings.copies.empty()) {
        page.subsection(Report::tr("Copying"));
        writeItemTable(draft, items, ReportItem::Kind::Copy, u"copies.csv"_s, copiesCsv);
    }
    writeCasePlots(draft);
}

} // namespace ductus
