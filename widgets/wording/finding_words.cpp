#include "finding_words.h"

#include "habit_words.h"
#include "number_words.h"
#include "safe_text.h"
#include "term_words.h"
#include "words.h"

#include <cmath>

namespace ductus {
namespace {

QString withRatio(const QString& statement, const Weight& weight) {
    if (!weight.log10Lr)
        return statement;
    return Words::tr("%1 (likelihood ratio %2)").arg(statement, ratioText(*weight.log10Lr));
}

} // namespace

QString ratioText(const Weight& weight) {
    return weight.log10Lr ? ratioText(*weight.log10Lr) : Words::tr("No opinion");
}

QString weightTitle(const Weight& weight) {
    if (!weight.log10Lr)
        return Words::tr("No opinion: %1").arg(noOpinionTitle(weight.reason));
    const Band band = bandOf(*weight.log10Lr);
    if (band == Band::Neutral)
        return Words::tr("No support either way");
    //: %1 is a band of the verbal scale, such as "Strong support"
    return (*weight.log10Lr > 0 ? Words::tr("%1 for the same author") : Words::tr("%1 for different authors"))
        .arg(bandTitle(band));
}

QString weightSentence(const Weight& weight) {
    if (!weight.log10Lr)
        return noOpinionSentence(weight.reason);
    const QString times = ratioText(std::abs(*weight.log10Lr));
    QString meaning = Words::tr("This degree of likeness is about as probable with one author as with two.");
    if (bandOf(*weight.log10Lr) != Band::Neutral)
        meaning = (*weight.log10Lr > 0
                       ? Words::tr("This degree of likeness is about %1 times more probable if the author is "
                                   "the same than if it is another from the reference population.")
                       : Words::tr("This degree of likeness is about %1 times more probable if the author is "
                                   "another from the reference population than if it is the same."))
                      .arg(times);
    if (weight.unfamiliarCode)
        meaning += u' ' + Words::tr("The code is unlike any on which the method was validated, so the ratio "
                                    "has been moved toward 1.");
    return meaning + u' ' + Words::tr("Reference population: %1.").arg(populationTitle(weight.population));
}

QString headline(const Attribution& attribution) {
    if (attribution.copyOf)
        return Words::tr("Near-copy of exhibit %1; no opinion on authorship").arg(*attribution.copyOf);
    const Weight& weight = attribution.weight;
    if (!weight.log10Lr || attribution.rankings.empty() || attribution.rankings.front().candidates.empty())
        return weightTitle(weight);
    const QString best = visibleText(attribution.rankings.front().candidates.front().author);
    switch (attribution.conclusion) {
    case Conclusion::Supported:
        //: %1 is a band of the verbal scale, such as "Strong support", and %2 an author
        return withRatio(Words::tr("%1 for %2").arg(bandTitle(bandOf(*weight.log10Lr)), best), weight);
    case Conclusion::Conflicting:
        return Words::tr("Conflicting evidence about %1").arg(best);
    case Conclusion::Unsupported:
        break;
    }
    return Words::tr("No candidate is supported");
}

QString headline(const Comparison& comparison) {
    if (comparison.weight.reason == InconclusiveReason::Copying)
        return Words::tr("Near-copies; no opinion on authorship");
    if (comparison.conclusion == Conclusion::Conflicting)
        return comparison.author.isEmpty()
                   ? Words::tr("Conflicting evidence")
                   : Words::tr("Conflicting evidence about %1").arg(visibleText(comparison.author));
    return withRatio(weightTitle(comparison.weight), comparison.weight);
}

QString headline(const AuditedFile& file, const QString& author) {
    if (!file.ownAuthor.log10Lr)
        return weightTitle(file.ownAuthor);
    QString statement = Words::tr("Neither clearly fits nor misfits the other files of %1");
    if (file.flagged)
        statement = Words::tr("Does not fit the other files of %1");
    else if (*file.ownAuthor.log10Lr >= 1)
        statement = Words::tr("Fits the other files of %1");
    return withRatio(statement.arg(visibleText(author)), file.ownAuthor);
}

QString headline(const LinkedGroup& group) {
    return Words::tr("%1 files linked by style (typical likelihood ratio %2, weakest %3)")
        .arg(countText(group.files.size()), ratioText(group.meanLog10Lr), ratioText(group.weakestLog10Lr));
}

QString headline(const CopyFinding& copy) {
    if (copy.sameBytes)
        return Words::tr("Exhibits %1 and %2 are identical, byte for byte").arg(copy.first).arg(copy.second);
    return Words::tr("Exhibits %1 and %2 are near-copies").arg(copy.first).arg(copy.second);
}

QString sharedPassagesSentence(const Comparison& comparison) {
    if (comparison.reasons.passages.empty() && comparison.weight.reason != InconclusiveReason::Copying)
        return Words::tr("No passage is shared word for word.");
    QString shared = Words::tr("Text that both files have makes up %1 of the first and %2 of the second.")
                         .arg(percentText(comparison.firstShared), percentText(comparison.secondShared));
    if (!comparison.weight.log10Lr)
        return shared;
    const std::optional<double> without = comparison.withoutSharedPassages.log10Lr;
    return shared + u' ' +
           (without ? Words::tr("Without the shared passages the likelihood ratio is %1.")
                          .arg(ratioText(*without))
                    : Words::tr("Without the shared passages there is no opinion."));
}

QString formatSetSizes(const Comparison& comparison) {
    if (comparison.firstFileCount == 1 && (comparison.secondFileCount == 1 || !comparison.author.isEmpty()))
        return {};
    return Words::tr("The files were weighed together, %1 against %2. The lines and habits shown are from "
                     "one file of each side.")
        .arg(countText(comparison.firstFileCount), countText(comparison.secondFileCount));
}

QString formatAuditRule(const Audit& audit) {
    double lowest = INFINITY;
    double highest = -INFINITY;
    for (const AuthorAudit& author : audit.authors) {
        lowest = std::min(lowest, author.threshold.value_or(lowest));
        highest = std::max(highest, author.threshold.value_or(highest));
    }
    if (std::isinf(lowest))
        return Words::tr("A file is flagged at a ratio of %1 or less against its author's other files.")
            .arg(ratioText(audit.threshold));
    return Words::tr(
               "A file is flagged at a ratio of %1 or less against its author's other files. The threshold "
               "falls with the number of the author's files, so that handing in more does not make a flag "
               "more likely. It is up to ten times lower for a file that is partly starter code.")
        .arg(lowest == highest ? ratioText(lowest)
                               : Words::tr("%1 to %2").arg(ratioText(highest), ratioText(lowest)));
}

QString formatValidationBasis(const ModelValidation& validation) {
    return (validation.trialType == TrialType::FilePair
                ? Words::tr("File against file, on %1 authors who were not used to fit the model.")
                : Words::tr(
                      "File against an author's files, on %1 authors who were not used to fit the model."))
        .arg(countText(validation.figures.authors));
}

QString formatVersionWarning(const Provenance& provenance) {
    const QString sentence = Words::tr("These findings are out of date: they were made by version %1.")
                                 .arg(visibleText(provenance.version));
    return provenance.version == u"0.1.0"
               ? sentence + u' ' +
                     Words::tr(
                         "That version overstated likelihood ratios on coursework. Analyse the case again.")
               : sentence;
}

QString searchSentence(const Search& search) {
    const double hits = search.expectedChanceHits;
    const int decimals = hits > 0 && hits < 0.01 ? 4 : 2;
    return Words::tr(
               "In this case a candidate counts as supported from a likelihood ratio of %1. Ratios are not "
               "adjusted "
               "for the number of candidates, which is %2. In a search of that size, the number of wrong "
               "candidates expected to reach the threshold by chance is at most %3 for each file.")
        .arg(ratioText(search.threshold), countText(search.candidates), scoreText(hits, decimals));
}

QString habitSentence(const HabitFinding& habit) {
    if (habit.first == habit.second)
        return Words::tr("%1: both files; %2 of the population")
            .arg(habitWords(habit.habit, habit.first), percentText(habit.firstShare));
    return Words::tr("%1 (%2 of the population), against %3 (%4)")
        .arg(habitWords(habit.habit, habit.first), percentText(habit.firstShare),
             habitWords(habit.habit, habit.second), percentText(habit.secondShare));
}

QString scaleSentence() {
    return Words::tr(
        "The words follow the verbal scale of the European Network of Forensic Science Institutes "
        "(ENFSI). A ratio under 1 supports different authors as strongly as its reciprocal would "
        "support the same author.");
}

QString cautionSentence() {
    return Words::tr(
        "A likelihood ratio is the weight of this evidence alone. It is not the probability that "
        "anyone wrote the code, and must be weighed with everything else that is known.");
}

} // namespace ductus
