#pragma once

#include "report_items.h"

#include <map>

namespace ductus {

/// Looks findings up by exhibit. The findings must outlive it. A look-up gives null for what is not there.
class FindingIndex {
public:
    explicit FindingIndex(const CaseFindings& findings);

    [[nodiscard]] const Attribution* attribution(ExhibitId file) const;
    [[nodiscard]] const AuditedFile* audited(ExhibitId file) const;
    [[nodiscard]] const LinkedGroup* group(ExhibitId firstFile) const;
    [[nodiscard]] const CopyFinding* copy(ExhibitId first, ExhibitId second) const;
    /// The comparison that gives an item's reasons.
    [[nodiscard]] const Comparison* comparison(const ReportItem& item) const;
    /// The author against whom an attribution or a misfit is weighed; empty for other items.
    [[nodiscard]] QString weighedAuthor(const ReportItem& item) const;

    [[nodiscard]] QString authorOf(ExhibitId file) const;
    /// Made visible.
    [[nodiscard]] QString pathOf(ExhibitId file) const;
    /// The files that an item is about.
    [[nodiscard]] QString subject(const ReportItem& item) const;
    /// What was found, in one line.
    [[nodiscard]] QString outcome(const ReportItem& item) const;

private:
    const CaseFindings& findings_;
    std::map<ExhibitId, const Attribution*> attributions_;
    std::map<ExhibitId, const AuditedFile*> audited_;
    std::map<ExhibitId, const LinkedGroup*> groups_;
    std::map<std::pair<ExhibitId, ExhibitId>, const CopyFinding*> copies_;
};

/// Empty if nobody was ranked.
QString leadingCandidate(const Attribution& attribution);

} // namespace ductus
