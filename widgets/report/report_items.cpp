#include "report_items.h"

#include "finding_index.h"

#include <algorithm>
#include <ranges>

namespace ductus {
namespace {

using Kind = ReportItem::Kind;

/// Conclusions first, then what has a ratio, each by weight.
auto importance(const Attribution* attribution) {
    return std::pair(attribution->conclusion != Conclusion::Unsupported, attribution->weight.log10Lr);
}

std::vector<ReportItem> misfitItems(const CaseFindings& findings) {
    std::vector<const AuditedFile*> flagged;
    if (findings.audit)
        for (const AuthorAudit& author : findings.audit->authors)
            for (const AuditedFile& file : author.files)
                if (file.flagged)
                    flagged.push_back(&file);
    std::ranges::stable_sort(
        flagged, {}, [](const AuditedFile* file) { return std::pair(file->ownAuthor.log10Lr, file->score); });
    std::vector<ReportItem> items;
    items.reserve(flagged.size());
    for (const AuditedFile* file : flagged)
        items.push_back({Kind::Misfit, file->file});
    return items;
}

bool concerns(const FindingIndex& index, const ReportItem& item, const QString& author) {
    const auto owns = [&](ExhibitId file) { return index.authorOf(file) == author; };
    switch (item.kind) {
    case Kind::Pair:
        return owns(item.file) && owns(item.other);
    case Kind::Copy:
        return owns(item.file) || owns(item.other);
    case Kind::Misfit:
        return owns(item.file);
    case Kind::Group:
        return false;
    case Kind::Attribution:
        break;
    }
    const Attribution& attribution = *index.attribution(item.file);
    return attribution.conclusion != Conclusion::Unsupported && leadingCandidate(attribution) == author;
}

} // namespace

std::vector<ReportItem> reportItems(const CaseFindings& findings, const QString& onlyAuthor) {
    std::vector<ReportItem> items;
    for (const Comparison& comparison : findings.comparisons)
        if (const ReportItem pair{Kind::Pair, comparison.first, comparison.second};
            comparison.author.isEmpty() && std::ranges::find(items, pair) == items.end())
            items.push_back(pair);

    std::vector<const Attribution*> attributions;
    attributions.reserve(findings.attributions.size());
    for (const Attribution& attribution : findings.attributions)
        attributions.push_back(&attribution);
    std::ranges::stable_sort(attributions, std::greater(), importance);
    const auto addAttributions = [&](bool concluded) {
        for (const Attribution* attribution : attributions)
            if (importance(attribution).first == concluded)
                items.push_back({Kind::Attribution, attribution->file});
    };
    const auto addCopies = [&](bool ownReuse) {
        for (const CopyFinding& copy : findings.copies)
            if (isOwnReuse(findings, copy) == ownReuse &&
                std::ranges::count(items | std::views::take(findings.comparisons.size()),
                                   ReportItem{Kind::Pair, copy.first, copy.second}) == 0)
                items.push_back({Kind::Copy, copy.first, copy.second});
    };

    addAttributions(true);
    std::ranges::copy(misfitItems(findings), std::back_inserter(items));
    addCopies(false);
    if (findings.linking)
        for (const LinkedGroup& group : findings.linking->groups)
            items.push_back({Kind::Group, group.files.front()});
    addAttributions(false);
    addCopies(true);

    if (!onlyAuthor.isEmpty())
        std::erase_if(items, [&, index = FindingIndex(findings)](const ReportItem& item) {
            return !concerns(index, item, onlyAuthor);
        });
    return items;
}

QStringList reportItemTitles(const CaseFindings& findings, const std::vector<ReportItem>& items) {
    const FindingIndex index(findings);
    QStringList titles;
    for (const ReportItem& item : items)
        titles << index.subject(item) + QStringLiteral(" — ") + index.outcome(item);
    return titles;
}

} // namespace ductus
