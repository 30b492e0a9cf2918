#include "finding_words.h"
#include "number_words.h"
#include "words.h"

#include <algorithm>

namespace ductus {
namespace {

void summariseAttributions(const std::vector<Attribution>& attributions, QStringList& sentences) {
    int supported = 0;
    int conflicting = 0;
    int unsupported = 0;
    int withoutOpinion = 0;
    for (const Attribution& attribution : attributions) {
        if (!attribution.weight.log10Lr)
            ++withoutOpinion;
        else if (attribution.conclusion == Conclusion::Supported)
            ++supported;
        else if (attribution.conclusion == Conclusion::Conflicting)
            ++conflicting;
        else
            ++unsupported;
    }
    if (supported > 0)
        sentences << Words::tr("The style of %Ln questioned file(s) supports a known author.", "", supported);
    if (conflicting > 0)
        sentences << Words::tr("The evidence about %Ln questioned file(s) is conflicting.", "", conflicting);
    if (unsupported > 0)
        sentences << Words::tr("No candidate is supported for %Ln questioned file(s).", "", unsupported);
    if (withoutOpinion > 0)
        sentences << Words::tr("There is no opinion on %Ln questioned file(s).", "", withoutOpinion);
}

void summariseAudit(const Audit& audit, QStringList& sentences) {
    std::size_t weighed = 0;
    int flagged = 0;
    for (const AuthorAudit& author : audit.authors)
        for (const AuditedFile& file : author.files) {
            weighed += file.ownAuthor.log10Lr ? 1 : 0;
            flagged += file.flagged ? 1 : 0;
        }
    if (flagged > 0)
        sentences << Words::tr("Of %1 known files checked, %Ln stand(s) out from the other files of the same "
                               "author.",
                               "", flagged)
                         .arg(countText(weighed));
    else if (weighed > 0)
        sentences << Words::tr("Of %1 known files checked, none stands out from the other files of the same "
                               "author.")
                         .arg(countText(weighed));
}

} // namespace

QStringList caseSummary(const CaseFindings& findings) {
    QStringList sentences;
    summariseAttributions(findings.attributions, sentences);
    if (findings.audit)
        summariseAudit(*findings.audit, sentences);
    if (findings.linking && !findings.linking->groups.empty())
        sentences << Words::tr("Style links questioned files into %Ln group(s).", "",
                               static_cast<int>(findings.linking->groups.size()));
    else if (findings.linking && findings.linking->unlinked.size() > 1 && findings.attributions.empty())
        sentences << Words::tr("Style links none of the questioned files to another.");
    const auto reused = static_cast<int>(std::ranges::count_if(
        findings.copies, [&](const CopyFinding& copy) { return isOwnReuse(findings, copy); }));
    if (const int copied = static_cast<int>(findings.copies.size()) - reused; copied > 0)
        sentences << Words::tr("Copying was found in %Ln pair(s) of files.", "", copied);
    if (reused > 0)
        sentences << Words::tr("In %Ln pair(s) of files, an author reused their own code.", "", reused);
    if (const auto maskedCount =
            std::ranges::count(findings.starterPassages, true, &StarterPassage::isMasked))
        sentences << Words::tr("%Ln passage(s) that several authors share were masked as starter code.", "",
                               static_cast<int>(maskedCount));
    const auto excluded = std::ranges::count_if(
        findings.files, [](const FileFinding& file) { return file.excluded != InconclusiveReason::None; });
    if (excluded > 0)
        sentences << Words::tr("%Ln file(s) had too little personal style to be scored.", "",
                               static_cast<int>(excluded));
    return sentences;
}

} // namespace ductus
