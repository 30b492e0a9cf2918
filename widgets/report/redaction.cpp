#include "dossier.h"
#include "report_style.h"

#include <algorithm>
#include <set>

namespace ductus {
namespace {

/// Decides what may be shown of each author and exhibit.
class Disclosure {
public:
    explicit Disclosure(const Dossier& dossier)
        : options_(dossier.options), pseudonyms_(pseudonyms(dossier.evidence, dossier.findings)),
          mask_(pseudonyms_.keys(), [this](const QString& author) { return name(author); }) {
        if (!dossier.aboutOneAuthor())
            return;
        // By the labels of today: stale findings may ascribe a file to someone who no longer owns it.
        for (const Exhibit& exhibit : dossier.evidence.exhibits())
            if (exhibit.label.author == options_.onlyAuthor)
                own_.insert(exhibit.id);
        for (const ReportItem& item : dossier.availableItems) {
            const Exhibit* exhibit = dossier.evidence.find(item.file);
            if (item.kind == ReportItem::Kind::Attribution && exhibit != nullptr &&
                exhibit->label.role == Role::Questioned)
                ascribed_.insert(item.file);
        }
    }

    [[nodiscard]] const NameMask& mask() const { return mask_; }
    [[nodiscard]] bool shows(ExhibitId exhibit) const {
        return options_.onlyAuthor.isEmpty() || own_.contains(exhibit) || ascribed_.contains(exhibit);
    }

    [[nodiscard]] QString name(const QString& author) const {
        if (author.isEmpty())
            return author;
        if (!options_.onlyAuthor.isEmpty() && author != options_.onlyAuthor)
            return another_;
        return options_.pseudonymise ? pseudonyms_.value(author, another_) : author;
    }

    /// A path can name anyone in any spelling, so only the reported author's own are kept.
    [[nodiscard]] QString path(ExhibitId exhibit, const QString& original) const {
        if (!options_.pseudonymise && own_.contains(exhibit))
            return mask_.apply(original);
        return numbered_.arg(exhibit);
    }

private:
    const ReportOptions& options_;
    QString another_ = Report::tr("another author");
    QString numbered_ = Report::tr("Exhibit %1");
    QMap<QString, QString> pseudonyms_;
    NameMask mask_;
    std::set<ExhibitId> own_;
    std::set<ExhibitId> ascribed_;
};

void keepOneAuthor(CaseFindings& findings, const Disclosure& disclosure, const QString& author) {
    const auto hidden = [&](const auto& finding) { return !disclosure.shows(finding.file); };
    std::erase_if(findings.attributions, hidden);
    std::erase_if(findings.copies, [&](const CopyFinding& copy) {
        return !disclosure.shows(copy.first) && !disclosure.shows(copy.second);
    });
    std::erase_if(findings.comparisons, [&](const Comparison& comparison) {
        return !disclosure.shows(comparison.first) || !disclosure.shows(comparison.second);
    });
    if (findings.audit) {
        std::erase_if(findings.audit->authors,
                      [&](const AuthorAudit& audit) { return audit.author != author; });
        for (AuthorAudit& audit : findings.audit->authors)
            std::erase_if(audit.files, hidden);
    }
    // Other known files stay as nameless dots on the map.
    std::erase_if(findings.files, [&](const FileFinding& file) {
        return hidden(file) && (file.author.isEmpty() || file.author == author);
    });
    for (FileFinding& file : findings.files)
        if (hidden(file))
            file = {.file = file.file, .author = file.author};
    findings.starterPassages.clear();
    findings.linking.reset();
    findings.authorMatrix.reset();
    findings.fileMatrix.reset();
}

void renameAuthors(CaseFindings& findings, const Disclosure& disclosure) {
    const auto rename = [&](QString& author) { author = disclosure.name(author); };
    for (FileFinding& file : findings.files) {
        rename(file.author);
        file.path = disclosure.path(file.file, file.path);
        if (!file.submission.isEmpty())
            file.submission = disclosure.path(file.file, file.submission);
        file.assignment.clear();
        for (ClaimFinding& claim : file.claims)
            claim.text = Report::tr("[withheld]");
    }
    for (Attribution& attribution : findings.attributions) {
        rename(attribution.rival);
        for (Ranking& ranking : attribution.rankings)
            for (Candidate& candidate : ranking.candidates)
                rename(candidate.author);
    }
    if (findings.audit)
        for (AuthorAudit& audit : findings.audit->authors) {
            rename(audit.author);
            for (AuditedFile& file : audit.files)
                if (file.bestOther)
                    rename(file.bestOther->author);
        }
    if (findings.authorMatrix)
        std::ranges::for_each(findings.authorMatrix->authors, rename);
    for (Comparison& comparison : findings.comparisons)
        rename(comparison.author);
}

Evidence disclosedEvidence(const Evidence& evidence, const Disclosure& disclosure) {
    std::vector<Exhibit> exhibits;
    for (Exhibit exhibit : evidence.exhibits()) {
        if (!disclosure.shows(exhibit.id))
            continue;
        exhibit.path = disclosure.path(exhibit.id, exhibit.path);
        exhibit.label = {exhibit.label.role, disclosure.name(exhibit.label.author)};
        exhibit.origin.clear();
        exhibit.setAsideDetail.clear();
        exhibits.push_back(std::move(exhibit));
    }
    return Evidence(std::move(exhibits));
}

} // namespace

QMap<QString, QString> pseudonyms(const Evidence& evidence, const CaseFindings& findings) {
    QMap<QString, QString> names;
    const auto add = [&](const QString& author) {
        if (!author.isEmpty() && !names.contains(author))
            names.insert(author, Report::tr("Author %1").arg(names.size() + 1));
    };
    for (const Exhibit& exhibit : evidence.exhibits())
        add(exhibit.label.author);
    for (const FileFinding& file : findings.files)
        add(file.author);
    return names;
}

void redact(Dossier& dossier) {
    const Disclosure disclosure(dossier);
    const auto maskNames = [&](QString& text) { text = disclosure.mask().apply(text); };
    if (dossier.aboutOneAuthor()) {
        keepOneAuthor(dossier.findings, disclosure, dossier.options.onlyAuthor);
        for (std::vector<ReportItem>* items : {&dossier.items, &dossier.availableItems})
            std::erase_if(*items, [&](const ReportItem& item) {
                return !disclosure.shows(item.file) && !disclosure.shows(item.other);
            });
        // A note on the whole case may be about anyone.
        dossier.withheldNotes = std::erase_if(dossier.notes, [&](const Note& note) {
            return !note.exhibit || !disclosure.shows(*note.exhibit);
        });
    }
    renameAuthors(dossier.findings, disclosure);
    dossier.evidence = disclosedEvidence(dossier.evidence, disclosure);
    for (Note& note : dossier.notes)
        maskNames(note.text);
    for (QString* text : {&dossier.details.title, &dossier.details.caseNumber, &dossier.details.scope,
                          &dossier.details.requester})
        maskNames(*text);
    if (dossier.options.amendment)
        maskNames(dossier.options.amendment->reason);
    dossier.mask = disclosure.mask();
    dossier.options.onlyAuthor = disclosure.name(dossier.options.onlyAuthor);
}

} // namespace ductus
