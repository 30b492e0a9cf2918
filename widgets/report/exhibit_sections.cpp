#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "term_words.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <set>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

/// Why an exhibit takes part in no score; empty if it does.
QString leftOutReason(const Exhibit& exhibit, const CaseFindings& findings) {
    if (!exhibit.analysed())
        return setAsideReason(exhibit);
    const FileFinding* file = findFile(findings, exhibit.id);
    if (file == nullptr)
        return exhibit.label.role == Role::Base ? QString() : Report::tr("It was added after the analysis.");
    return noOpinionSentence(file->excluded);
}

QString factsOf(const Exhibit& exhibit, const FileFinding* file) {
    QStringList facts{roleTitle(exhibit.label.role), visibleText(exhibit.label.author)};
    if (exhibit.analysed())
        facts << languageTitle(exhibit.language) << visibleText(exhibit.encoding)
              << lineEndsName(exhibit.lineEnds);
    facts << Report::tr("%1 bytes").arg(countText(exhibit.size));
    if (file != nullptr && !file->starterLines.empty()) {
        std::size_t lineCount = 0;
        for (const LineRange& lines : file->starterLines)
            lineCount += lines.last - lines.first + 1;
        facts << Report::tr("lines of starter code: %1").arg(countText(lineCount));
    }
    facts.removeAll(QString());
    return facts.join(u" · ");
}

void writeExhibitRows(ReportDraft& draft, const std::vector<const Exhibit*>& exhibits) {
    std::vector<QStringList> rows;
    rows.reserve(exhibits.size());
    for (const Exhibit* exhibit : exhibits) {
        const QString reason = leftOutReason(*exhibit, draft.findings);
        rows.push_back(
            {QString::number(exhibit->id),
             shortened(visibleText(exhibit->path), 400) + (reason.isEmpty() ? reason : u'\n' + reason),
             (exhibit->sha256.isEmpty() ? Report::tr("not read") : exhibit->sha256) + u'\n' +
                 factsOf(*exhibit, findFile(draft.findings, exhibit->id))});
    }
    draft.page.table(
        {{Report::tr("No."), 28, Qt::AlignRight},
         {Report::tr("Path"), 170},
         {Report::tr("SHA-256 of the original bytes, and particulars"), 266, Qt::AlignLeft, Type::Code}},
        rows);
}

QByteArray exhibitsCsv(const Dossier& dossier) {
    QString csv = u"exhibit,path,role,author,bytes,sha256,encoding,left_out\n"_s;
    for (const Exhibit& exhibit : dossier.evidence.exhibits())
        csv += QStringList{QString::number(exhibit.id),   csvCell(exhibit.path),
                           roleName(exhibit.label.role),  csvCell(exhibit.label.author),
                           QString::number(exhibit.size), exhibit.sha256,
                           csvCell(exhibit.encoding),     csvCell(leftOutReason(exhibit, dossier.findings))}
                   .join(u',') +
               u'\n';
    return csv.toUtf8();
}

/// All exhibits or, of too many, those on which the findings set out in full rest.
std::vector<const Exhibit*> listedExhibits(const ReportDraft& draft) {
    std::set<ExhibitId> cited;
    for (const ReportItem& item : draft.dossier.items) {
        const Comparison* comparison = draft.index.comparison(item);
        cited.insert({item.file, comparison != nullptr ? comparison->second : item.other});
    }
    const std::vector<Exhibit>& all = draft.dossier.evidence.exhibits();
    std::vector<const Exhibit*> listed;
    for (const Exhibit& exhibit : all)
        if (all.size() <= mostListedExhibits || cited.contains(exhibit.id))
            listed.push_back(&exhibit);
    return listed;
}

void writeArchives(Typesetter& page, const Evidence& evidence) {
    QSet<QString> seen;
    std::vector<QStringList> rows;
    for (const Exhibit& exhibit : evidence.exhibits())
        if (!exhibit.archiveSha256.isEmpty() && !exhibit.origin.isEmpty() &&
            !seen.contains(exhibit.archiveSha256)) {
            seen.insert(exhibit.archiveSha256);
            rows.push_back(
                {visibleText(QFileInfo(exhibit.origin.front()).fileName()), exhibit.archiveSha256});
        }
    if (!rows.empty() && rows.size() <= mostListedRows)
        page.table({{Report::tr("Archive"), 206}, {u"SHA-256"_s, 266, Qt::AlignLeft, Type::Code}}, rows);
}

} // namespace

void writeMaterial(ReportDraft& draft) {
    Typesetter& page = draft.page;
    const Evidence& evidence = draft.dossier.evidence;
    page.section(Report::tr("Material examined"));
    if (!draft.dossier.hasCase) {
        writeExhibitRows(draft, listedExhibits(draft));
        return;
    }
    std::map<Role, std::size_t> roles;
    QMap<QString, std::size_t> reasons;
    for (Exhibit exhibit : evidence.exhibits()) {
        exhibit.setAsideDetail.clear(); // One row for each kind of fault.
        const QString reason = leftOutReason(exhibit, draft.findings);
        ++(reason.isEmpty() ? roles[exhibit.label.role] : reasons[reason]);
    }
    std::vector<QStringList> rows{
        {Report::tr("Known files, whose author is given"), countText(roles[Role::Known])},
        {Report::tr("Known authors"), countText(evidence.authors().size())},
        {Report::tr("Questioned files, whose author is in question"), countText(roles[Role::Questioned])}};
    if (roles[Role::Base] > 0)
        rows.push_back(
            {Report::tr("Files of base code, which does not count as style"), countText(roles[Role::Base])});
    for (const auto& [reason, count] : reasons.asKeyValueRange())
        rows.push_back({Report::tr("Not scored: %1").arg(reason), countText(count)});
    page.table({{{}, 6}, {{}, 1, Qt::AlignRight}}, rows);
    const auto maskedFileCount = std::ranges::count_if(
        draft.findings.files, [](const FileFinding& file) { return !file.starterLines.empty(); });
    if (maskedFileCount > 0)
        page.paragraph(
            Report::tr("Files in which starter code or a tool's template was found and masked: %1.")
                .arg(countText(static_cast<std::size_t>(maskedFileCount))));
    page.paragraph(Report::tr(
        "Appendix A lists the exhibits with their hashes. Who wrote the known files was taken as given by "
        "their labels. The files were only read: none was changed or run."));
}

void writeExhibitList(ReportDraft& draft) {
    draft.page.newPage();
    draft.page.appendix(Report::tr("Exhibits"));
    writeArchives(draft.page, draft.dossier.evidence);
    const std::vector<const Exhibit*> listed = listedExhibits(draft);
    writeExhibitRows(draft, listed);
    if (const std::size_t total = draft.dossier.evidence.exhibits().size(); listed.size() < total)
        draft.attachRest(listed.size(), total, u"exhibits.csv"_s, exhibitsCsv(draft.dossier));
}

} // namespace ductus
