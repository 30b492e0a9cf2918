#pragma once

#include "report_items.h"
#include "selection.h"
#include "theme.h"

namespace ductus {

/// A finding as the overview lists it.
struct Lead {
    ExhibitId file = 0;
    QString iconName;
    Tone tone = Tone::Neutral;
    QString headline;
    std::optional<Weight> weight;
    /// The comparison that gives its reasons, if there is one.
    std::optional<Pairing> reasons;
};

/// What matters most first, `limit` at most. The files in `added` come before all others, even those about
/// which nothing stands out.
std::vector<Lead> leadsOf(const CaseFindings& findings, const std::vector<ExhibitId>& added,
                          std::size_t limit);

} // namespace ductus
