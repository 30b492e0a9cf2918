#include "finding_index.h"

#include "finding_words.h"
#include "report_style.h"
#include "safe_text.h"

#include <algorithm>

namespace ductus {
namespace {

template <typename Map>
Map::mapped_type valueOrNull(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : found->second;
}

template <typename Finding, typename... More>
QString headlineOf(const Finding* finding, const More&... more) {
    return finding != nullptr ? headline(*finding, more...) : QString();
}

} // namespace

FindingIndex::FindingIndex(const CaseFindings& findings) : findings_(findings) {
    for (const Attribution& attribution : findings.attributions)
        attributions_.emplace(attribution.file, &attribution);
    if (findings.audit)
        for (const AuthorAudit& author : findings.audit->authors)
            for (const AuditedFile& file : author.files)
                audited_.emplace(file.file, &file);
    if (findings.linking)
        for (const LinkedGroup& group : findings.linking->groups)
            groups_.emplace(group.files.front(), &group);
    for (const CopyFinding& copy : findings.copies)
        copies_.emplace(std::pair(copy.first, copy.second), &copy);
}

const Attribution* FindingIndex::attribution(ExhibitId file) const {
    return valueOrNull(attributions_, file);
}

const AuditedFile* FindingIndex::audited(ExhibitId file) const {
    return valueOrNull(audited_, file);
}

const LinkedGroup* FindingIndex::group(ExhibitId firstFile) const {
    return valueOrNull(groups_, firstFile);
}

const CopyFinding* FindingIndex::copy(ExhibitId first, ExhibitId second) const {
    return valueOrNull(copies_, {first, second});
}

QString FindingIndex::weighedAuthor(const ReportItem& item) const {
    if (item.kind == ReportItem::Kind::Misfit)
        return authorOf(item.file);
    const Attribution* found = item.kind == ReportItem::Kind::Attribution ? attribution(item.file) : nullptr;
    return found != nullptr ? leadingCandidate(*found) : QString();
}

const Comparison* FindingIndex::comparison(const ReportItem& item) const {
    const QString author = weighedAuthor(item);
    const auto found = std::ranges::find_if(findings_.comparisons, [&](const Comparison& comparison) {
        return comparison.first == item.file && comparison.author == author &&
               (!author.isEmpty() || comparison.second == item.other);
    });
    return found == findings_.comparisons.end() ? nullptr : &*found;
}

QString FindingIndex::authorOf(ExhibitId file) const {
    const FileFinding* found = findFile(findings_, file);
    return found != nullptr ? found->author : QString();
}

QString FindingIndex::pathOf(ExhibitId file) const {
    const FileFinding* found = findFile(findings_, file);
    return found != nullptr ? visibleText(found->getUnitName()) : Report::tr("Exhibit %1").arg(file);
}

QString FindingIndex::subject(const ReportItem& item) const {
    if (item.kind == ReportItem::Kind::Group)
        return Report::tr("The group of %1").arg(pathOf(item.file));
    return item.other == 0 ? pathOf(item.file)
                           : Report::tr("%1 and %2").arg(pathOf(item.file), pathOf(item.other));
}

QString FindingIndex::outcome(const ReportItem& item) const {
    switch (item.kind) {
    case ReportItem::Kind::Pair:
        return headlineOf(comparison(item));
    case ReportItem::Kind::Attribution:
        return headlineOf(attribution(item.file));
    case ReportItem::Kind::Misfit:
        return headlineOf(audited(item.file), authorOf(item.file));
    case ReportItem::Kind::Group:
        return headlineOf(group(item.file));
    case ReportItem::Kind::Copy:
        return headlineOf(copy(item.file, item.other));
    }
    return {};
}

QString leadingCandidate(const Attribution& attribution) {
    return attribution.rankings.empty() || attribution.rankings.front().candidates.empty()
               ? QString()
               : attribution.rankings.front().candidates.front().author;
}

} // namespace ductus
