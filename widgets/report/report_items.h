#pragma once

#include "case_findings.h"

namespace ductus {

/// One finding that a report can set out in full.
struct ReportItem {
    enum class Kind : std::uint8_t {
        Pair,        ///< one of CaseFindings::comparisons between two files
        Attribution, ///< a questioned file
        Misfit,      ///< a known file that the audit flagged
        Group,       ///< linked files, named by the first
        Copy,
    };

    Kind kind = Kind::Attribution;
    ExhibitId file = 0;
    /// The second file of a pair or a copy.
    ExhibitId other = 0;

    auto operator<=>(const ReportItem&) const = default;
};

/// A report sets out this many findings unless told which, and lists the rest.
inline constexpr std::size_t usualReportItems = 20;

/// All that there is to choose from, what matters most first. With `onlyAuthor`, those about that author.
std::vector<ReportItem> reportItems(const CaseFindings& findings, const QString& onlyAuthor = {});
/// For a list to choose from: the file, and what was found. One for each item.
QStringList reportItemTitles(const CaseFindings& findings, const std::vector<ReportItem>& items);

} // namespace ductus
