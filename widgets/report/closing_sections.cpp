#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "tokens.h"

#include <QPainter>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

void writeNote(ReportDraft& draft, const Note& note) {
    QString about = note.exhibit ? draft.dossier.exhibitTitle(*note.exhibit) : Report::tr("The case");
    if (note.line)
        about = Report::tr("%1, line %2").arg(about, QString::number(*note.line + 1));
    draft.page.label(about);
    const Exhibit* exhibit = note.exhibit ? draft.dossier.evidence.find(*note.exhibit) : nullptr;
    if (exhibit != nullptr && exhibit->text && note.line)
        if (const std::vector<std::string_view> lines = splitLines(*exhibit->text); *note.line < lines.size())
            draft.page.paragraph(
                shortened(draft.dossier.codeLine(exhibit->id, *note.line, lines[*note.line]).trimmed(), 240),
                Type::Code);
    draft.page.paragraph(visibleCode(note.text));
    draft.page.space(-5 * pt);
    draft.page.paragraph((note.bookmark ? Report::tr("Bookmarked on %1") : Report::tr("Written on %1"))
                             .arg(timeText(note.written)),
                         Type::Small);
}

void writeSignature(Typesetter& page, const CaseDetails& details) {
    page.need(140 * pt);
    page.label(Report::tr("Signature"));
    page.paragraph(Report::tr(
        "The figures in this report were computed by a program. It is an examiner's opinion only once an "
        "examiner has reviewed and signed it."));
    page.place(76 * pt, [examiner = shortened(visibleText(details.examiner), 60),
                         width = (page.width() - 40 * pt) / 3](QPainter& painter) {
        const TextBlock name(examiner, typeStyle(Type::Body), width);
        name.draw(painter, {0, 44 * pt - name.height()});
        for (const QString& title :
             {Report::tr("Examiner"), Report::tr("Place and date"), Report::tr("Signature")}) {
            painter.fillRect(QRectF(0, 46 * pt, width, 0.5 * pt), QColor(ink::text));
            TextBlock(title, typeStyle(Type::Small), width).draw(painter, {0, 48 * pt});
            painter.translate(width + 20 * pt, 0);
        }
    });
}

QByteArray auditLogCsv(const std::vector<AuditEntry>& log) {
    QString csv = u"entry,time,user,summary,hash\n"_s;
    for (const AuditEntry& entry : log)
        csv += QStringList{QString::number(entry.sequence), entry.time.toString(Qt::ISODate),
                           csvCell(entry.user), csvCell(auditSummary(entry)), entry.hash}
                   .join(u',') +
               u'\n';
    return csv.toUtf8();
}

} // namespace

void writeLimits(ReportDraft& draft) {
    Typesetter& page = draft.page;
    page.need(300 * pt);
    page.section(Report::tr("Alternative explanations and limits"));
    page.entry(Report::tr("Alike, yet by different people."),
               Report::tr("People who share a teacher, a style guide, a template or a formatting tool write "
                          "alike, and so do "
                          "people who work together or use the same code generator or AI assistant. The "
                          "reference population "
                          "allows for this only as far as its members shared the same influences."));
    page.entry(Report::tr("Unalike, yet by one person."),
               Report::tr("Style changes with time, learning, haste, the task and the editor. A formatter, a "
                          "pasted library or "
                          "permitted help can make a person's own file stand out."));
    page.entry(Report::tr("Imitation and disguise."),
               Report::tr("Someone who has another's code can copy its template or mimic its habits, and an "
                          "author can hide "
                          "their own. Shared passages are weighed apart for this reason, but skilled "
                          "imitation may go unnoticed."));
    page.entry(Report::tr("More than one hand."),
               Report::tr("Each file is weighed as the work of one author. A wrong label on a known file "
                          "misleads every finding that rests on it."));
    page.entry(
        Report::tr("Other kinds of code."),
        Report::tr("The model's error rates were measured on other people's code of a similar kind. On a "
                   "course unlike those, and on short or reformatted files, errors may be more frequent than "
                   "stated, so the rates measured on this case come first."));
    page.entry(Report::tr("Several findings."),
               Report::tr("Findings on files by the same people are not independent. Their ratios must not "
                          "be multiplied."));
}

void writeNotesAndSignature(ReportDraft& draft) {
    const Dossier& dossier = draft.dossier;
    draft.page.need(210 * pt);
    draft.page.section(Report::tr("Examiner's notes and signature"));
    for (const Note& note : dossier.notes)
        writeNote(draft, note);
    if (dossier.withheldNotes > 0)
        draft.page.paragraph(Report::tr("Notes on the case as a whole or on other exhibits are withheld: %1.")
                                 .arg(countText(dossier.withheldNotes)));
    else if (dossier.notes.empty())
        draft.page.paragraph(Report::tr("The examiner recorded no notes."));
    writeSignature(draft.page, dossier.details);
}

void writeAuditLog(ReportDraft& draft) {
    Typesetter& page = draft.page;
    const std::vector<AuditEntry>& log = draft.dossier.auditLog;
    const std::optional<Verification>& check = draft.dossier.verification;
    page.appendix(Report::tr("Audit log"));
    page.paragraph(check && check->intact()
                       ? Report::tr("The exhibits and the log were checked against their hashes when this "
                                    "report was made, and were intact.")
                       : Report::tr("The exhibits and the log were checked against their hashes when this "
                                    "report was made, and the check failed."));
    page.paragraph(Report::tr(
        "Each entry's hash covers the one before it. If the project's log still holds the last hash printed "
        "here, and verifies, then nothing up to that entry has been changed. The hash does not show that "
        "the files were genuine when imported, or that the computer's clock was right."));
    std::vector<QStringList> hashes{
        {Report::tr("Last hash of the chain"), log.empty() ? QString() : log.back().hash}};
    const std::optional<Amendment>& amendment = draft.dossier.options.amendment;
    if (amendment)
        hashes.push_back(
            {Report::tr("SHA-256 of the replaced report"), amendment->replaces.detail[u"sha256"].toString()});
    page.table({{{}, 1, Qt::AlignLeft, Type::CellHead}, {{}, 2, Qt::AlignLeft, Type::Code}}, hashes);
    if (amendment)
        page.paragraph(Report::tr("Entries marked * came after the replaced report."), Type::Small);

    std::vector<QStringList> rows;
    for (const AuditEntry& entry : std::span(log).last(std::min(log.size(), mostListedRows)))
        rows.push_back({(amendment && entry.sequence > amendment->replaces.sequence ? u"*%1"_s : u"%1"_s)
                            .arg(entry.sequence),
                        entry.time.toUTC().toString(u"yyyy-MM-dd HH:mm:ss"_s),
                        draft.dossier.mask.apply(visibleText(entry.user)), auditSummary(entry),
                        entry.hash.left(12)});
    page.table({{Report::tr("No."), 24, Qt::AlignRight},
                {Report::tr("Time (UTC)"), 84},
                {Report::tr("Account"), 56},
                {Report::tr("Event"), 226},
                {Report::tr("Hash"), 52, Qt::AlignLeft, Type::Code}},
               rows);
    if (rows.size() < log.size())
        draft.attachRest(rows.size(), log.size(), u"audit-log.csv"_s, auditLogCsv(log));
}

void writeGlossary(ReportDraft& draft) {
    draft.page.appendix(Report::tr("Glossary"));
    std::vector<QStringList> terms{
        {u"AUC"_s, Report::tr("The area under the ROC curve: how often a same-author comparison outscores a "
                              "different-author one. 1 is perfect; 0.5 is guessing.")},
        {Report::tr("Base code"),
         Report::tr("Starter or third-party code that the authors were given. It does not count as style.")},
        {Report::tr("Calibration"),
         Report::tr("Turning scores into likelihood ratios by means of comparisons whose truth is known.")},
        {u"Cllr"_s,
         Report::tr("A penalty on likelihood ratios that grows the more strongly they point the wrong way.")},
        {Report::tr("Conflicting"), Report::tr("A ratio reaches the threshold, but other evidence in the "
                                               "code points elsewhere. No conclusion is drawn.")},
        {Report::tr("Equal error rate (EER)"),
         Report::tr(
             "The error rate at the threshold where false links and missed links are equally frequent.")},
        {Report::tr("Exhibit"),
         Report::tr("One file of the evidence. It is known if its author is given, and questioned if not.")},
        {Report::tr("False link"),
         Report::tr(
             "Taking work by different authors for one author's. The opposite error is a missed link.")},
        {Report::tr("Likelihood ratio"), Report::tr("How many times more probable the observed likeness is "
                                                    "with the same author than with different authors.")},
        {Report::tr("Near-copy"),
         Report::tr("Two files that share at least 90% of their code, base code aside.")},
        {Report::tr("Reference population"),
         Report::tr("The authors who stand for whoever else might have written the code.")},
        {Report::tr("Score"),
         Report::tr(
             "An engine's measure of likeness. It ranks candidates, but is not a weight of evidence.")},
        {u"SHA-256"_s, Report::tr("A fingerprint of a file's bytes. Any change to the file changes it.")},
        {u"t-SNE"_s, Report::tr("A way to draw many files on one flat map. It distorts distances.")}};
    std::ranges::sort(terms, [](const QStringList& left, const QStringList& right) {
        return left.front().compare(right.front(), Qt::CaseInsensitive) < 0;
    });
    draft.page.table({{{}, 1, Qt::AlignLeft, Type::CellHead}, {{}, 3}}, terms);
}

} // namespace ductus
