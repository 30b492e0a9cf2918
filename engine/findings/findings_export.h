#pragma once

#include "case_findings.h"

#include <QByteArray>

class QJsonObject;

namespace ductus {

/// The form in which findings are both exported and stored in a project.
QByteArray toJson(const CaseFindings& findings);
/// Throws Error if the text is damaged or of a newer format.
CaseFindings findingsFromJson(const QByteArray& json);

/// Of any exported finding. Empty if the text is something else.
std::optional<Provenance> provenanceFromJson(const QByteArray& json);

QByteArray toJson(const AnalysisSettings& settings);
AnalysisSettings settingsFromJson(const QByteArray& json);

/// For a Comparison, EngineValidation, FileFinding, Provenance or StyleStrip on its own.
template <typename Finding>
QJsonObject jsonObject(const Finding& finding);

/// Appends each score after a comma, to five decimals; NaN leaves its cell empty.
void appendCsvCells(QByteArray& csv, std::span<const float> scores);

/// UTF-8 tables in which no text from the evidence can act as a spreadsheet formula.
QByteArray attributionsCsv(const CaseFindings& findings);
QByteArray auditCsv(const CaseFindings& findings);
QByteArray starterCodeCsv(const CaseFindings& findings);
QByteArray linkingCsv(const CaseFindings& findings);

} // namespace ductus
