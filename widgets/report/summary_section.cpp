#include "finding_words.h"
#include "number_words.h"
#include "report_sections.h"
#include "safe_text.h"
#include "term_words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

void writeLeadingFindings(ReportDraft& draft) {
    const std::vector<ReportItem>& items = draft.dossier.items;
    if (const Comparison* only = items.size() == 1 && items.front().kind == ReportItem::Kind::Pair
                                     ? draft.index.comparison(items.front())
                                     : nullptr) {
        draft.page.paragraph(Report::tr("Two files were compared: %1.")
                                 .arg(shortened(draft.index.subject(items.front()), 200)));
        draft.page.callout(headline(*only),
                           (conflictSentence(only->conflict) + u' ' + weightSentence(only->weight)).trimmed(),
                           ink::accent);
        if (only->weight.log10Lr)
            writeScale(draft.page, only->weight.log10Lr);
        return;
    }
    const QStringList summary = caseSummary(draft.findings);
    if (!summary.isEmpty())
        draft.page.callout(summary.front(), summary.sliced(1).join(u' '), ink::accent);
    else if (items.empty())
        draft.page.callout(Report::tr("There are no findings on authorship to report."), {}, ink::accent);

    // The summary keeps to one page: rows of two lines at most, above what explains them.
    const auto fitting =
        static_cast<std::size_t>(std::max(0.0, (draft.page.roomLeft() - 365 * pt) / (28 * pt)));
    std::vector<QStringList> rows;
    for (std::size_t item = 0; item < std::min(items.size(), fitting); ++item)
        rows.push_back({shortened(draft.index.subject(items[item]), 64),
                        shortened(draft.index.outcome(items[item]), 120)});
    draft.page.table({{Report::tr("File"), 2}, {Report::tr("Finding"), 3}}, rows);
    if (rows.size() < draft.dossier.availableItems.size())
        draft.page.paragraph(Report::tr("Shown here: %1 of %2 findings. Section 5 has the rest.")
                                 .arg(countText(rows.size()), countText(draft.dossier.availableItems.size())),
                             Type::Small);
}

} // namespace

void writeSummary(ReportDraft& draft) {
    Typesetter& page = draft.page;
    page.newPage();
    page.section(Report::tr("Summary"));
    page.paragraph(Report::tr(
        "Programmers have habits in how they space, name and arrange their code. This examination "
        "measured how alike files are in those habits, and how often different people are that alike."));
    writeLeadingFindings(draft);

    page.label(Report::tr("How to read the numbers"));
    page.paragraph(
        Report::tr(
            "The strength of a finding is its likelihood ratio. A ratio of 100 means that this degree of "
            "likeness is 100 times more probable if the author is the same than if it is someone else.") +
        u' ' + scaleSentence());
    std::vector<QStringList> bands;
    for (const Band band : {Band::Neutral, Band::Weak, Band::Moderate, Band::ModeratelyStrong, Band::Strong})
        bands.push_back({bandRange(band), bandTitle(band)});
    page.table({{Report::tr("Likelihood ratio"), 2}, {Report::tr("In words"), 3}}, bands);
    page.label(Report::tr("What this report does not say"));
    page.paragraph(
        cautionSentence() + u' ' +
        Report::tr(
            "Style can be shared, imitated or changed by tools, and the method makes errors at the rates "
            "given in section 4. Nobody should be accused on this report alone."));
    page.newPage();
}

void writePropositions(ReportDraft& draft) {
    Typesetter& page = draft.page;
    const CaseFindings& findings = draft.findings;
    page.section(Report::tr("Propositions"));
    page.paragraph(Report::tr("Each finding weighs the code under two propositions. If either changes, the "
                              "evidence must be weighed again."));

    std::vector<QStringList> rows;
    if (!findings.attributions.empty())
        rows.push_back({Report::tr("Who wrote a questioned file?"),
                        Report::tr("The author of the candidate's known files wrote it."),
                        Report::tr("Another author from the reference population wrote it.")});
    if (findings.audit && !findings.audit->authors.empty())
        rows.push_back({Report::tr("Does a known file fit its author?"),
                        Report::tr("The author of that person's other files wrote it."),
                        Report::tr("Another author from the reference population wrote it.")});
    const bool pairs = std::ranges::count(draft.dossier.items, ReportItem::Kind::Pair, &ReportItem::kind) > 0;
    if (rows.empty() || pairs || (findings.linking && !findings.linking->groups.empty()))
        rows.push_back({Report::tr("Do two files share an author?"), Report::tr("One author wrote both."),
                        Report::tr("Two different authors from the reference population wrote them.")});
    page.table(
        {{Report::tr("Question"), 4}, {Report::tr("Same author"), 5}, {Report::tr("Different authors"), 5}},
        rows);

    QStringList populations;
    const auto note = [&](const Weight& weight) {
        if (weight.log10Lr && !populations.contains(populationTitle(weight.population)))
            populations << populationTitle(weight.population);
    };
    for (const Attribution& attribution : findings.attributions)
        note(attribution.weight);
    for (const Comparison& comparison : findings.comparisons)
        note(comparison.weight);
    if (findings.audit)
        for (const AuthorAudit& author : findings.audit->authors)
            note(author.files.empty() ? Weight() : author.files.front().ownAuthor);
    QString text = Report::tr(
        "The reference population stands for whoever else might have written the code. By default it is "
        "a blend of the one shipped with Ductus and the case's own authors, who count for more the more they "
        "are.");
    if (!populations.isEmpty())
        text += u' ' + Report::tr("Used here: %1.").arg(populations.join(u"; "));
    page.paragraph(text);
    if (!findings.attributions.empty())
        page.paragraph(Report::tr("The true author need not be among the candidates, so “no candidate is "
                                  "supported” is a conclusion."));
}

} // namespace ductus
