#pragma once

#include "case_records.h"
#include "evidence.h"
#include "progress.h"
#include "report_items.h"

#include <memory>

namespace ductus {

class Analysis;
class Project;

enum class Paper : std::uint8_t { A4, Letter };

/// Letter where the system's locale uses it.
Paper localPaper();

/// What a report is made from. It owns its parts, so it can be handed to a worker.
struct ReportSource {
    /// Gives the exhibits, details, notes and audit log. Null for two files with no case.
    std::shared_ptr<Project> project;
    /// Used only where there is no project.
    EvidencePtr evidence;
    CaseDetails details;
    /// Parts that have not been computed are left out. For two files with no case, Analysis::outline()
    /// with their Comparison in `comparisons` is enough.
    std::shared_ptr<const CaseFindings> findings;
    /// If given, it supplies the reasons for chosen findings that lack them.
    std::shared_ptr<const Analysis> analysis;
};

struct Amendment {
    /// One of earlierReports().
    AuditEntry replaces;
    QString reason;
};

struct ReportOptions {
    Paper paper = localPaper();
    /// The findings to set out in full. If not given, the first `usualReportItems`.
    std::optional<std::vector<ReportItem>> items;
    /// Reports on this known author alone. Nobody else's name, path, code or notes appear.
    QString onlyAuthor;
    /// Replaces authors' names everywhere, and paths by exhibit numbers.
    bool pseudonymise = false;
    std::optional<Amendment> amendment;
};

/// The PDFs that the project's log shows as exported reports, oldest first. It reads the disk.
std::vector<AuditEntry> earlierReports(const Project& project);

/// The PDF, for a preview or for saveReport(). Call it from a worker, or from the GUI thread of a program
/// without a window: it needs a QApplication, on whose thread it draws the plots, one at a time.
/// Throws Error or Cancelled.
QByteArray renderReport(const ReportSource& source, const ReportOptions& options, Progress& progress);

/// Writes the PDF safely and logs the export in the project, if there is one that can be changed.
/// Returns the file's SHA-256.
QString saveReport(const QByteArray& pdf, const QString& path, Project* project);

/// Who is behind each pseudonym, as CSV, for the examiner to keep apart from the report.
QByteArray pseudonymKey(const ReportSource& source);

} // namespace ductus
