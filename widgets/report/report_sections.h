#pragma once

#include "finding_index.h"
#include "report_figures.h"
#include "typesetter.h"

namespace ductus {

/// A table longer than this is cut short on the page, and attached whole to the PDF.
inline constexpr std::size_t mostListedExhibits = 1500;
inline constexpr std::size_t mostListedRows = 300;

/// What each section is written with.
struct ReportDraft {
    DossierPtr shared;
    Typesetter& page;
    const Dossier& dossier = *shared;
    const CaseFindings& findings = dossier.findings;
    FindingIndex index{findings};
    PageFurniture furniture;

    /// Says that a table was cut short, and attaches the whole of it.
    void attachRest(std::size_t listed, std::size_t total, const QString& name, const QByteArray& csv);
};

/// Also fills in the page furniture.
void writeCover(ReportDraft& draft);
void writeSummary(ReportDraft& draft);
void writePropositions(ReportDraft& draft);
void writeMaterial(ReportDraft& draft);
void writeMethods(ReportDraft& draft);
/// The tables and plots of the whole case.
void writeOverview(ReportDraft& draft);
void writeFinding(ReportDraft& draft, const ReportItem& item);
void writeLimits(ReportDraft& draft);
void writeNotesAndSignature(ReportDraft& draft);
void writeExhibitList(ReportDraft& draft);
void writeAuditLog(ReportDraft& draft);
void writeGlossary(ReportDraft& draft);

/// The verbal scale as a bar, with a pointer at the ratio if there is one.
void writeScale(Typesetter& page, std::optional<double> log10Lr);

} // namespace ductus
