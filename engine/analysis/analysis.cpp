#include "analysis.h"

#include "error.h"
#include "findings_export.h"
#include "habit_census.h"
#include "model_hashes.h"
#include "parallel.h"
#include "project.h"
#include "questions.h"
#include "safe_text.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <cmath>

namespace ductus {
namespace {

constexpr std::size_t leadingFindings = 10;

/// Linking is for when nobody is known. In a large case with candidates it costs more than it tells.
bool linksUnasked(const AnalysisContext& context) {
    return context.authorCount() == 0 ||
           context.selectUnits(&PreparedFile::questioned).size() <= mostFilesClustered;
}

/// Files, each with the author to compare it with: the strongest attributions, then the flagged files.
std::vector<std::pair<ExhibitId, QString>> leadingPairs(const CaseFindings& findings) {
    std::vector<const Attribution*> ranked;
    for (const Attribution& attribution : findings.attributions)
        if (!attribution.rankings.empty() &&
            findFile(findings, attribution.file)->excluded == InconclusiveReason::None)
            ranked.push_back(&attribution);
    std::ranges::stable_sort(ranked, std::greater{}, [](const Attribution* attribution) {
        return std::pair(attribution->conclusion != Conclusion::Unsupported, attribution->weight.log10Lr);
    });
    ranked.resize(std::min(ranked.size(), leadingFindings));

    std::vector<std::pair<ExhibitId, QString>> pairs;
    pairs.reserve(2 * leadingFindings);
    for (const Attribution* attribution : ranked)
        pairs.emplace_back(attribution->file, attribution->rankings.front().candidates.front().author);
    if (findings.audit)
        for (const AuthorAudit& author : findings.audit->authors)
            for (const AuditedFile& file : author.files)
                if (file.flagged && pairs.size() < ranked.size() + leadingFindings)
                    pairs.emplace_back(file.file, author.author);
    return pairs;
}

} // namespace

Analysis::Analysis(std::shared_ptr<const Models> models, const Project& project, AnalysisSettings settings,
                   Progress& progress)
    : Analysis(std::move(models), project.evidence(), std::move(settings), progress, project.descriptors()) {}

Analysis::Analysis(std::shared_ptr<const Models> models, EvidencePtr evidence, AnalysisSettings settings,
                   Progress& progress, DescriptorCache cache)
    : context_(std::make_unique<AnalysisContext>(std::move(models), std::move(evidence), std::move(settings),
                                                 std::move(cache), progress)) {}

Analysis::~Analysis() = default;

const Evidence& Analysis::getEvidence() const {
    return context_->evidence();
}

Provenance Analysis::provenance() const {
    return {getSoftwareVersion(), hashModels(*context_->models()), context_->settings(),
            context_->evidence().fingerprint()};
}

std::vector<FileFinding> Analysis::files(Progress& progress) const {
    std::vector<FileFinding> files(context_->files().size());
    parallelFor(files.size(), [&](std::size_t file) {
        progress.throwIfCancelled();
        files[file] = describeFile(context_->file(file));
        files[file].isRepresentedByOther = context_->isRepresentedByOther(file);
    });
    return files;
}

CaseFindings Analysis::outline(Progress& progress) const {
    const double threshold = context_->getSearchRule().threshold;
    const std::size_t candidates = context_->authorCount();
    return {.provenance = provenance(),
            .files = files(progress),
            .copies = context_->copies(progress).findings,
            .starterPassages = context_->getStarterPassages(),
            .search = {candidates, threshold, static_cast<double>(candidates) / std::pow(10.0, threshold)}};
}

CaseFindings Analysis::summary(Progress& progress) const {
    CaseFindings findings = outline(progress);
    add(Part::Attributions, findings, progress);
    add(Part::Audit, findings, progress);
    if (linksUnasked(*context_))
        add(Part::Linking, findings, progress);
    return findings;
}

void Analysis::complete(CaseFindings& findings, Progress& progress) const {
    for (const Part part : allParts)
        if (part != Part::Linking || linksUnasked(*context_))
            add(part, findings, progress);
}

CaseFindings Analysis::everything(Progress& progress) const {
    CaseFindings findings = outline(progress);
    complete(findings, progress);
    return findings;
}

void Analysis::add(Part part, CaseFindings& findings, Progress& progress) const {
    const AnalysisContext& context = *context_;
    if (findings.provenance.evidenceFingerprint != context.evidence().fingerprint())
        throw Error(
            QCoreApplication::translate("Analysis", "The evidence has changed. Analyse the case again.")
                .toStdString());
    const bool usesAttributions =
        part == Part::Attributions || part == Part::OtherEngines || part == Part::Comparisons;
    if (usesAttributions && findings.attributions.empty())
        findings.attributions = attributeFiles(context, progress);
    if ((part == Part::Audit || part == Part::Comparisons) && !findings.audit)
        findings.audit = auditAuthors(context, progress);

    if (part == Part::Linking && !findings.linking) {
        findings.linking = linkFiles(context, progress);
    } else if (part == Part::Map && !findings.map) {
        findings.map = styleMap(context, progress);
    } else if (part == Part::Matrices && !findings.fileMatrix) {
        AuthorMatrix byAuthor = authorMatrix(context, progress);
        findings.fileMatrix = fileMatrix(context, byAuthor.authors, progress);
        findings.authorMatrix = std::move(byAuthor);
    } else if (part == Part::OtherEngines) {
        addOtherRankings(context, findings.attributions, progress);
    } else if (part == Part::Validation && !findings.validation) {
        findings.modelValidation = validateModel(context, progress);
        findings.validation = validateCase(context, progress);
    } else if (part == Part::Comparisons) {
        addLeadingComparisons(findings, progress);
    }
}

void Analysis::addLeadingComparisons(CaseFindings& findings, Progress& progress) const {
    const FileList units = context_->selectUnits([](const PreparedFile&) { return true; });
    if (units.size() == 2 && context_->authorCount() == 0 && findings.comparisons.empty())
        findings.comparisons.push_back(compareFiles(*context_, units[0], units[1], progress));
    for (const auto& pair : leadingPairs(findings)) {
        const auto isPair = [&](const Comparison& made) {
            return made.first == pair.first && made.author == pair.second;
        };
        if (std::ranges::none_of(findings.comparisons, isPair))
            findings.comparisons.push_back(compareWithAuthor(pair.first, pair.second, progress));
    }
}

Comparison Analysis::compare(ExhibitId first, ExhibitId second, Progress& progress) const {
    return compareFiles(*context_, context_->require(first), context_->require(second), progress);
}

Comparison Analysis::compareWithAuthor(ExhibitId file, const QString& author, Progress& progress) const {
    const qsizetype number = context_->authors().indexOf(author);
    if (number < 0)
        throw Error(QCoreApplication::translate("Analysis", "%1 has no known file that can be analysed.")
                        .arg(visibleText(author))
                        .toStdString());
    return compareFileWithAuthor(*context_, context_->require(file), static_cast<std::size_t>(number),
                                 progress);
}

StyleStrip Analysis::styleStrip(ExhibitId file, Progress& progress) const {
    return findStyleChanges(*context_, context_->require(file), progress);
}

ScoreBlock Analysis::block(std::span<const ExhibitId> rows, std::span<const ExhibitId> columns,
                           Progress& progress) const {
    return scoreBlock(*context_, rows, columns, progress);
}

EngineValidation Analysis::evaluate(Progress& progress) const {
    return evaluatePairs(*context_, *context_->withoutLabels(progress), progress);
}

QByteArray Analysis::habitTable(Progress& progress) const {
    std::string table = "language,habit,way,authors\n";
    for (const Language language : {Language::Cpp, Language::Java, Language::Python, Language::Other})
        if (const HabitCensus& census = context_->habits(language, progress); census.authors() > 0)
            table += census.table(language);
    return QByteArray::fromStdString(table);
}

void Analysis::storeDescriptors(Project& project) const {
    project.storeDescriptors(context_->scorer().takeNewDescriptors());
}

void storeFindings(Project& project, const CaseFindings& findings) {
    project.storeResults({toJson(findings), findings.provenance.evidenceFingerprint},
                         jsonObject(findings.provenance));
}

std::optional<CaseFindings> storedFindings(const Project& project) {
    const std::optional<StoredResults> results = project.results();
    return results ? std::optional(findingsFromJson(results->json)) : std::nullopt;
}

QString getSoftwareVersion() {
    return QStringLiteral(DUCTUS_VERSION);
}

bool isFromOtherVersion(const CaseFindings& findings) {
    return findings.provenance.version != getSoftwareVersion();
}

bool isStale(const CaseFindings& findings, const Project& project) {
    return findings.provenance.evidenceFingerprint != project.evidence()->fingerprint();
}

} // namespace ductus
