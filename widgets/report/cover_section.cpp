#include "analysis.h"
#include "finding_words.h"
#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

/// Something that a reader must know before trusting the report. Its title is on every page.
struct ReportMark {
    QString title;
    QString explanation;
};

QString amendmentText(const Amendment& amendment) {
    QString text = Report::tr("This report replaces the one exported on %1 (entry %2 of the audit log).")
                       .arg(timeText(amendment.replaces.time))
                       .arg(amendment.replaces.sequence);
    if (!amendment.reason.isEmpty())
        text += u' ' + Report::tr("Reason: %1").arg(visibleCode(amendment.reason));
    return text;
}

std::vector<ReportMark> marksOf(const Dossier& dossier) {
    std::vector<ReportMark> marks;
    if (dossier.verification && !dossier.verification->intact())
        marks.push_back(
            {Report::tr("Failed verification"),
             Report::tr("The project does not match its own hashes or audit log. Do not rely on this report "
                        "until the difference has been explained.")});
    if (dossier.stale)
        marks.push_back({Report::tr("Out of date"),
                         Report::tr("The evidence or its labels have changed since these findings were made. "
                                    "Analyse the case again before relying on them.")});
    if (isFromOtherVersion(dossier.findings))
        marks.push_back({Report::tr("Out of date"), formatVersionWarning(dossier.findings.provenance)});
    if (dossier.details.synthetic)
        marks.push_back(
            {Report::tr("Synthetic evidence"),
             Report::tr("These files were made up to show the program. Nothing about any person, or about "
                        "the accuracy of the method, follows from them.")});
    if (!dossier.hasCase)
        marks.push_back(
            {Report::tr("No case file"),
             Report::tr("The files were compared outside any case. Their hashes are given, but there is no "
                        "audit log and no copy of them was kept.")});
    if (dossier.unsaved)
        marks.push_back(
            {Report::tr("Unsaved case"),
             Report::tr("This case was not saved as a project, so no lasting record holds its exhibits or "
                        "its audit log.")});
    if (dossier.options.amendment)
        marks.push_back({Report::tr("Amended report"), amendmentText(*dossier.options.amendment)});
    return marks;
}

void writeDetails(Typesetter& page, const Dossier& dossier) {
    const auto stated = [](const QString& text) {
        return text.isEmpty() ? Report::tr("not stated") : visibleText(text);
    };
    std::vector<QStringList> rows{{Report::tr("Laboratory"), stated(dossier.details.laboratory)},
                                  {Report::tr("Case number"), stated(dossier.details.caseNumber)},
                                  {Report::tr("Examiner"), stated(dossier.details.examiner)},
                                  {Report::tr("Requested by"), stated(dossier.details.requester)},
                                  {Report::tr("Issued"), timeText(dossier.issued)}};
    if (dossier.aboutOneAuthor())
        rows.push_back({Report::tr("Concerning"), visibleText(dossier.options.onlyAuthor)});
    page.table({{{}, 1, Qt::AlignLeft, Type::CellHead}, {{}, 4}}, rows);
    page.entry(Report::tr("Scope."),
               dossier.details.scope.isEmpty()
                   ? Report::tr("What the style of the source code says about who wrote it.")
                   : visibleCode(dossier.details.scope));
    if (dossier.aboutOneAuthor())
        page.entry(
            Report::tr("One author."),
            Report::tr(
                "The names, files and code of the case's other authors are withheld. They appear only as "
                "nameless points and in totals."));
    if (dossier.options.pseudonymise)
        page.entry(Report::tr("Pseudonyms."),
                   Report::tr("Authors' names are replaced, in code and notes too, and paths are withheld. "
                              "Exhibit numbers, "
                              "hashes and excerpts are kept, so a reader who knows the evidence may still "
                              "recognise its authors."));
}

} // namespace

void writeCover(ReportDraft& draft) {
    const Dossier& dossier = draft.dossier;
    Typesetter& page = draft.page;
    const std::vector<ReportMark> marks = marksOf(dossier);
    const QString kind = Report::tr("Report on source code authorship");

    QStringList header{visibleText(dossier.details.caseNumber), visibleText(dossier.details.title)};
    header.removeAll(QString());
    QStringList titles;
    for (const ReportMark& mark : marks)
        titles << mark.title;
    draft.furniture = {.title = (QStringList(kind) + header).join(u" · "),
                       .header = header.isEmpty() ? kind : header.join(u" · "),
                       .marks = titles.join(u" · "),
                       .footer = u"Ductus %1 · %2"_s.arg(visibleText(draft.findings.provenance.version),
                                                         timeText(dossier.issued))};

    page.place(marks.size() > 2 ? 0 : 30 * pt, [](QPainter& /*painter*/) {});
    page.paragraph(kind, Type::Title);
    page.paragraph(shortened(visibleText(dossier.details.title), 200), Type::Subtitle);
    page.space(8 * pt);
    for (const ReportMark& mark : marks)
        page.callout(mark.title, mark.explanation, ink::warning);
    writeDetails(page, dossier);
    page.paragraph(
        Report::tr(
            "This report is structured after the guidance on reporting of the European Network of Forensic "
            "Science Institutes (ENFSI) and the Scientific Working Group on Digital Evidence (SWGDE). "
            "Neither body has assessed it or the method."),
        Type::Small);
    const int sections = dossier.hasCase ? 10 : 8;
    page.need((sections * 16 + 30) * pt);
    page.label(Report::tr("Contents"));
    page.contents(sections);
}

} // namespace ductus
