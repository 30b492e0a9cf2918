#include "leads.h"

#include "finding_words.h"
#include "safe_text.h"
#include "verdict_card.h"
#include "words.h"

#include <unordered_map>
#include <unordered_set>

namespace ductus {
namespace {

Lead attributionLead(const Attribution& found) {
    Lead lead{found.file, "attribution", toneOf(found), headline(found), found.weight};
    if (found.copyOf)
        lead.reasons = Pairing{found.file, *found.copyOf};
    else if (!found.rankings.empty() && !found.rankings.front().candidates.empty())
        lead.reasons =
            Pairing{.first = found.file, .author = found.rankings.front().candidates.front().author};
    return lead;
}

Lead copyLead(const CaseFindings& findings, const CopyFinding& copy) {
    Lead lead{copy.second, "compare", Tone::Caution, headline(copy), {}, Pairing{copy.second, copy.first}};
    if (const FileFinding* other = findFile(findings, copy.first))
        lead.headline = (copy.sameBytes ? Words::tr("Identical to %1") : Words::tr("Near-copy of %1"))
                            .arg(visibleText(other->path));
    if (isOwnReuse(findings, copy))
        lead.tone = Tone::Neutral;
    return lead;
}

class LeadFinder {
public:
    explicit LeadFinder(const CaseFindings& findings) : findings_(findings) {
        for (const Attribution& attribution : findings.attributions)
            attributions_[attribution.file] = &attribution;
        if (findings.audit)
            for (const AuthorAudit& author : findings.audit->authors)
                for (const AuditedFile& file : author.files)
                    audited_[file.file] = {&file, &author};
    }

    [[nodiscard]] std::optional<Lead> leadOf(const ReportItem& item) const {
        using Kind = ReportItem::Kind;
        if (item.kind == Kind::Attribution && attributions_.contains(item.file))
            return attributionLead(*attributions_.at(item.file));
        if (item.kind == Kind::Misfit && audited_.contains(item.file)) {
            const auto& [file, author] = audited_.at(item.file);
            return Lead{item.file,
                        "audit",
                        file->flagged ? Tone::Different : Tone::Neutral,
                        headline(*file, author->author),
                        file->ownAuthor,
                        Pairing{.first = item.file, .author = author->author}};
        }
        if (item.kind == Kind::Group && findings_.linking)
            for (const LinkedGroup& group : findings_.linking->groups)
                if (group.files.front() == item.file)
                    return Lead{item.file, "linking", Tone::Same, headline(group)};
        if (item.kind == Kind::Copy)
            for (const CopyFinding& copy : findings_.copies)
                if (copy.first == item.file && copy.second == item.other)
                    return copyLead(findings_, copy);
        return std::nullopt;
    }

private:
    const CaseFindings& findings_;
    std::unordered_map<ExhibitId, const Attribution*> attributions_;
    std::unordered_map<ExhibitId, std::pair<const AuditedFile*, const AuthorAudit*>> audited_;
};

} // namespace

std::vector<Lead> leadsOf(const CaseFindings& findings, const std::vector<ExhibitId>& added,
                          std::size_t limit) {
    std::vector<ReportItem> items = reportItems(findings);
    std::unordered_set<ExhibitId> unlisted(added.begin(), added.end());
    const auto older = std::ranges::stable_partition(items, [&](const ReportItem& item) {
        return unlisted.contains(item.file) || unlisted.contains(item.other);
    });
    for (const ReportItem& item : items)
        unlisted.erase(item.file);
    std::vector<ReportItem> quiet;
    for (const ExhibitId file : added)
        if (unlisted.contains(file))
            quiet.push_back({ReportItem::Kind::Misfit, file});
    items.insert(older.begin(), quiet.begin(), quiet.end());

    const LeadFinder finder(findings);
    std::vector<Lead> leads;
    for (auto item = items.begin(); item != items.end() && leads.size() < limit; ++item)
        if (std::optional<Lead> lead = finder.leadOf(*item))
            leads.push_back(std::move(*lead));
    return leads;
}

} // namespace ductus
