#pragma once

#include "case_findings.h"

// Findings in plain words. All of it is plain text, with names from the evidence made visible.

namespace ductus {

/// "2,300", or "No opinion".
QString ratioText(const Weight& weight);
/// "Strong support for the same author", or "No opinion: too short".
QString weightTitle(const Weight& weight);
/// What the ratio means and against whom it was weighed, or why there is none.
QString weightSentence(const Weight& weight);

/// One line each: what to look at first.
QString headline(const Attribution& attribution);
QString headline(const Comparison& comparison);
QString headline(const AuditedFile& file, const QString& author);
QString headline(const LinkedGroup& group);
QString headline(const CopyFinding& copy);

/// How much text is shared, and what the ratio is without it.
QString sharedPassagesSentence(const Comparison& comparison);
/// The threshold, and the chance hits to expect. It belongs beside every attribution.
/// Empty unless a side is a submission of several files.
QString formatSetSizes(const Comparison& comparison);
/// How the audit decides, with the thresholds of these authors.
QString formatAuditRule(const Audit& audit);
/// What the figures were measured on.
QString formatValidationBasis(const ModelValidation& validation);
/// For findings that another version of Ductus made.
QString formatVersionWarning(const Provenance& provenance);

QString searchSentence(const Search& search);
/// "no space after a comma: both files; 4% of the population".
QString habitSentence(const HabitFinding& habit);
/// The main results of a case, a sentence each, those that matter most first.
QStringList caseSummary(const CaseFindings& findings);

/// Names the verbal scale.
QString scaleSentence();
/// That a ratio is not the probability of authorship.
QString cautionSentence();

} // namespace ductus
