#include "candidate_decision.h"
#include "questions.h"

#include <ranges>
#include <set>

namespace ductus {
namespace {

/// How far the file is above its threshold. A file without a ratio comes last.
double computeMargin(const AuditedFile& file) {
    return file.score ? *file.score - file.threshold.value_or(0) : INFINITY;
}

double computeMaskedShare(const AnalysisContext& context, std::size_t unit) {
    const auto& files = context.getUnitFiles(unit);
    double sum = 0;
    for (const std::size_t file : files)
        sum += context.file(file).maskedShare;
    return sum / static_cast<double>(files.size());
}

/// A flagged file's closest other author is named in reports, so pasted text must not make that case.
void discountSharedText(const AnalysisContext& context, std::span<CandidateDecision> decisions,
                        std::map<std::size_t, AuditedFile>& audited, Progress& progress) {
    std::vector<CandidateDecision*> favourable;
    for (CandidateDecision& decision : decisions)
        favourable.push_back(&decision);
    weighWithoutSharedPassages(context, favourable, progress);
    for (const CandidateDecision& decision : decisions)
        if (context.getDecisionRule().restsOnSharedText(*decision.weight.log10Lr,
                                                        decision.withoutSharedPassages->log10Lr))
            audited.at(decision.unit).bestOther->weight = *decision.withoutSharedPassages;
}

} // namespace

std::vector<double> computeAuditThresholds(const AnalysisContext& context) {
    // Revisions of one program are one test.
    std::vector<std::set<std::pair<std::optional<ProgramId>, std::size_t>>> tests(context.authorCount());
    for (const std::size_t unit :
         context.selectUnits([](const PreparedFile& file) { return file.author.has_value(); })) {
        const Sample& sample = context.getSample(unit);
        tests[sample.author.value_or(0)].emplace(sample.program, sample.program ? 0 : unit);
    }
    std::vector<double> thresholds;
    for (const auto& own : tests)
        thresholds.push_back(DecisionRule::computeAuditThreshold(own.size()));
    return thresholds;
}

Audit auditAuthors(const AnalysisContext& context, Progress& progress) {
    std::map<std::size_t, AuditedFile> audited;
    FileList scored;
    for (const std::size_t unit : context.selectUnits(std::not_fn(&PreparedFile::questioned))) {
        audited[unit] = {context.exhibitId(unit), noOpinion(context.file(unit).excluded)};
        if (context.file(unit).usable())
            scored.push_back(unit);
    }

    const std::vector<double> thresholds = computeAuditThresholds(context);
    std::vector<CandidateDecision> otherAuthors;
    context.forEachCandidateRow(context.settings().engine, scored, progress, [&](std::size_t unit, auto row) {
        const std::size_t own = context.file(unit).author.value_or(0);
        AuditedFile& file = audited[unit];
        file.ownAuthor = weighCandidate(context, unit, own, row, progress);
        if (file.ownAuthor.log10Lr)
            file.score = row[own].score;
        file.threshold =
            DecisionRule::adjustForStarterCode(thresholds[own], computeMaskedShare(context, unit));
        file.flagged = computeMargin(file) <= 0;
        for (const std::size_t other : rankAuthors(row, 1, own)) {
            const Weight weight = weighCandidate(context, unit, other, row, progress);
            file.bestOther = {context.authorName(other), row[other].score, weight};
            if (weight.log10Lr >= 1)
                otherAuthors.push_back({unit, other, weight});
        }
    });
    discountSharedText(context, otherAuthors, audited, progress);

    std::map<QString, AuthorAudit> byAuthor;
    for (auto& [unit, file] : audited) {
        const PreparedFile& prepared = context.file(unit);
        AuthorAudit& author = byAuthor[prepared.exhibit->label.author];
        author.author = prepared.exhibit->label.author;
        author.files.push_back(std::move(file));
        if (prepared.author)
            author.threshold = thresholds[*prepared.author];
    }
    Audit audit{.threshold = thresholds.empty() ? DecisionRule::computeAuditThreshold(1)
                                                : std::ranges::max(thresholds)};
    for (AuthorAudit& author : byAuthor | std::views::values) {
        std::ranges::stable_sort(author.files, {}, computeMargin);
        audit.authors.push_back(std::move(author));
    }
    std::ranges::stable_sort(audit.authors, {},
                             [](const AuthorAudit& author) { return computeMargin(author.files.front()); });
    return audit;
}

} // namespace ductus
