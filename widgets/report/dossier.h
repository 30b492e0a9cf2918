#pragma once

#include "name_mask.h"
#include "report.h"

#include <QMap>

namespace ductus {

/// All that a report prints. What must not be disclosed is gone from it before any page is laid out, so
/// the layout can't leak it; only code is masked as it is read, by codeLine().
struct Dossier {
    ReportOptions options;
    CaseDetails details;
    QDateTime issued;
    CaseFindings findings;
    Evidence evidence;
    std::vector<Note> notes;
    std::vector<AuditEntry> auditLog;
    std::optional<Verification> verification;

    /// The findings to set out in full, and all that there were to choose from.
    std::vector<ReportItem> items;
    std::vector<ReportItem> availableItems;
    std::size_t withheldNotes = 0;
    NameMask mask;

    bool hasCase = false;
    bool unsaved = false;
    bool stale = false;

    [[nodiscard]] bool aboutOneAuthor() const { return !options.onlyAuthor.isEmpty(); }
    [[nodiscard]] bool redacted() const { return options.pseudonymise || aboutOneAuthor(); }
    /// "Exhibit 12: known/a/main.cpp", or the number alone where the path is withheld.
    [[nodiscard]] QString exhibitTitle(ExhibitId exhibit) const;
    /// One line of an exhibit as it may be printed.
    [[nodiscard]] QString codeLine(ExhibitId exhibit, std::uint32_t line, std::string_view text) const;
};

/// Reads the project, checks it, and adds the reasons that chosen findings lack.
Dossier gatherDossier(const ReportSource& source, const ReportOptions& options, Progress& progress);

/// Numbered by each author's first exhibit, so that they stay the same when a case grows.
QMap<QString, QString> pseudonyms(const Evidence& evidence, const CaseFindings& findings);

/// Takes out of the dossier what its options forbid.
void redact(Dossier& dossier);

} // namespace ductus
