#include "analysis_context.h"

#include "error.h"
#include "habit_census.h"
#include "hashing.h"
#include "parallel.h"
#include "revisions.h"
#include "shared_text_scorer.h"

#include <QCoreApplication>

#include <ranges>

namespace ductus {
namespace {

bool isWorthRanking(const PreparedFile& file) {
    return file.questioned() && file.styleLines > 0 &&
           (file.excluded == InconclusiveReason::TooShort || file.excluded == InconclusiveReason::Minified);
}

} // namespace

AnalysisContext::AnalysisContext(std::shared_ptr<const Models> models, EvidencePtr evidence,
                                 AnalysisSettings settings, DescriptorCache cache, Progress& progress)
    : models_(std::move(models)), evidence_(std::move(evidence)), settings_(std::move(settings)) {
    Preparation prepared = prepareFiles(*evidence_, settings_, progress);
    files_ = std::move(prepared.files);
    starterPassages_ = std::move(prepared.starterPassages);

    std::map<QString, FileList> known;
    for (const auto [index, file] : std::views::enumerate(files_))
        if (file.usable() && !file.questioned())
            known[file.exhibit->label.author].push_back(index);
    for (auto& [author, files] : known) {
        for (const std::size_t index : files)
            files_[index].author = filesByAuthor_.size();
        authors_.push_back(author);
        filesByAuthor_.push_back(std::move(files));
    }

    std::vector<Sample> samples;
    for (const auto [index, file] : std::views::enumerate(files_)) {
        if (!file.usable() && !isWorthRanking(file))
            continue;
        file.sample = samples.size();
        samples.emplace_back(std::move(prepared.samples[index])).author = file.author;
        fileBySample_.push_back(index);
    }
    groupRevisions(samples, progress);
    groupSubmissions();
    scorer_ = std::make_unique<Scorer>(models_, std::move(samples), settings_.scoring, std::move(cache));
}

AnalysisContext::~AnalysisContext() = default;

void AnalysisContext::groupSubmissions() {
    for (std::size_t index = 0; index < files_.size(); ++index)
        unitFiles_.push_back({index});
    isRepresentedByOther_.resize(files_.size());
    std::map<std::pair<QString, QString>, FileList> submissions;
    for (const auto [index, file] : std::views::enumerate(files_))
        if (!file.submission.isEmpty())
            submissions[{file.submission, file.exhibit->label.author}].push_back(index);
    for (FileList& members : submissions | std::views::values) {
        std::ranges::stable_sort(members, std::greater(), [&](std::size_t index) {
            return std::pair(files_[index].usable(), files_[index].styleLines);
        });
        std::map<Language, std::size_t> leaders;
        for (const std::size_t index : members) {
            PreparedFile& file = files_[index];
            // An excluded file stands for its submission only if no file of it is usable.
            const std::size_t leader =
                file.usable() ? leaders.try_emplace(file.language(), index).first->second : members.front();
            isRepresentedByOther_[index] = leader != index;
            if (leader != index && file.usable())
                unitFiles_[leader].push_back(index);
            if (file.usable() && leader != members.front())
                file.submission += QStringLiteral(" (%1)").arg(
                    QString::fromUtf8(QByteArrayView(languageName(file.language()))));
        }
    }
}

std::unique_ptr<AnalysisContext> AnalysisContext::withoutLabels(Progress& progress) const {
    std::vector<Exhibit> exhibits = evidence_->exhibits();
    for (Exhibit& exhibit : exhibits)
        if (exhibit.label.role == Role::Known)
            exhibit.label = {Role::Questioned};
    scorer_->getDescriptors(settings_.engine, progress);
    return std::make_unique<AnalysisContext>(models_, std::make_shared<const Evidence>(std::move(exhibits)),
                                             settings_, scorer_->copyDescriptorCache(), progress);
}

std::optional<std::size_t> AnalysisContext::find(ExhibitId exhibit) const {
    const auto found = std::ranges::lower_bound(files_, exhibit, {},
                                                [](const PreparedFile& file) { return file.exhibit->id; });
    if (found == files_.end() || found->exhibit->id != exhibit)
        return std::nullopt;
    return static_cast<std::size_t>(found - files_.begin());
}

std::size_t AnalysisContext::require(ExhibitId exhibit) const {
    if (const auto file = find(exhibit))
        return *file;
    throw Error(
        QCoreApplication::translate("Analysis", "Exhibit %1 is not among the files that are analysed.")
            .arg(exhibit)
            .toStdString());
}

FileList AnalysisContext::selectUnits(const std::function<bool(const PreparedFile&)>& predicate) const {
    FileList chosen;
    for (std::size_t index = 0; index < files_.size(); ++index)
        if (!isRepresentedByOther_[index] && predicate(files_[index]))
            chosen.push_back(index);
    return chosen;
}

FileList AnalysisContext::drawFiles(FileList files, std::size_t maxCount) const {
    if (files.size() <= maxCount)
        return files;
    std::vector<std::pair<std::uint64_t, std::size_t>> draws;
    draws.reserve(files.size());
    for (const std::size_t index : files)
        draws.emplace_back(stableHash(*files_[index].exhibit->text, settings_.seed), index);
    std::ranges::sort(draws);
    files.assign_range(draws | std::views::values | std::views::take(maxCount));
    std::ranges::sort(files);
    return files;
}

SampleSet AnalysisContext::getSampleSet(const FileList& files) const {
    SampleSet set;
    for (const std::size_t file : files)
        set.push_back({files_[file].sample.value()});
    return set;
}

std::vector<SampleSet> AnalysisContext::getSampleSets(std::span<const std::size_t> units) const {
    return units | std::views::transform([&](std::size_t unit) { return getSampleSet(unit); }) |
           std::ranges::to<std::vector>();
}

const Sample& AnalysisContext::getSample(std::size_t file) const {
    return scorer_->getSamples()[files_[file].sample.value()];
}

FileList AnalysisContext::getOtherFilesBy(std::size_t author, std::size_t unit) const {
    FileList others = filesByAuthor_[author];
    if (files_[unit].author == author)
        std::erase_if(others, [&, own = getSampleSet(unit)](std::size_t file) {
            return holdsRevision(scorer_->getSamples(), own, files_[file].sample.value());
        });
    return others;
}

std::vector<bool> AnalysisContext::readLines(std::size_t file) const {
    std::vector<bool> read(files_[file].baseLines.size());
    for (const std::uint32_t line : getSample(file).source.sourceLines)
        read[line] = true;
    return read;
}

const QString& AnalysisContext::authorName(std::size_t author) const {
    return authors_[static_cast<qsizetype>(author)];
}

const CopyGroups& AnalysisContext::copies(Progress& progress) const {
    return copies_.get([&] { return findCopies(files_, progress); });
}

const SharedTextScorer& AnalysisContext::getSharedTextScorer(Progress& progress) const {
    return *sharedTextScorer_.get([&] { return std::make_unique<SharedTextScorer>(*this, progress); });
}

const HabitCensus& AnalysisContext::habits(Language language, Progress& progress) const {
    return *habits_.at(std::to_underlying(language)).get([&] {
        constexpr std::size_t filesPerAuthor = 8;
        std::vector<HabitTally> tallies(authorCount());
        progress.begin(Stage::Explaining, authorCount());
        parallelFor(authorCount(), [&](std::size_t author) {
            FileList own = filesBy(author);
            std::erase_if(own, [&](std::size_t index) { return files_[index].language() != language; });
            for (const std::size_t index : drawFiles(own, filesPerAuthor))
                tallies[author].add(observeHabits(*files_[index].exhibit->text, language, readLines(index)));
            progress.advance();
        });
        auto census = std::make_shared<HabitCensus>();
        for (const HabitTally& tally : tallies)
            if (!tally.habits().empty())
                census->addAuthor(tally);
        return census;
    });
}

Weight AnalysisContext::weigh(const TrialScore& trial, std::size_t unit, Progress& progress) const {
    if (!trial.log10Lr)
        return noOpinion(trial.log10Lr.error());
    return {roundLog10Lr(trial), InconclusiveReason::None,
            scorer_->getPopulation(files_[unit].language(), progress)};
}

void AnalysisContext::forEachCandidateRow(
    EngineKind engine, std::span<const std::size_t> units, Progress& progress,
    const std::function<void(std::size_t, std::span<const TrialScore>)>& visit) const {
    for (std::size_t first = 0; first < units.size(); first += rowsPerBlock) {
        const auto block = units.subspan(first, std::min(rowsPerBlock, units.size() - first));
        const Scores scores = scorer_->scoreCandidates(engine, getSampleSets(block), progress);
        progress.begin(Stage::Scoring, units.size());
        progress.advance(first + block.size());
        for (std::size_t row = 0; row < block.size(); ++row)
            visit(block[row], scores.getRow(row));
    }
}

} // namespace ductus
