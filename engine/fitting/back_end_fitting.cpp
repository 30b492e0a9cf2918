#include "back_end_fitting.h"

#include "error.h"
#include "fusion_fitting.h"
#include "hashing.h"
#include "parallel.h"
#include "quantile.h"
#include "random.h"
#include "scorer.h"
#include "tensor_file.h"
#include "trial_sampling.h"

#include <ranges>
#include <set>

namespace ductus {
namespace {

/// With two files each, in one language of one collection.
constexpr std::size_t minCollectionAuthorCount = 15;

/// One language of one validation collection.
struct Stratum {
    std::size_t collectionIndex;
    Language language;
    Collection collection;
    double weight = 0;
};

std::vector<Stratum> stratify(std::span<const Collection> validation) {
    std::vector<Stratum> strata;
    std::map<CodeKind, double> totalsByKind;
    for (const auto [index, collection] : std::views::enumerate(validation)) {
        for (const Language language : allLanguages) {
            Collection part = collection.selectLanguage(language);
            if (part.code.size() < minCollectionAuthorCount)
                continue;
            // Languages that get no ratio only lend variety.
            const double weight = std::sqrt(part.code.size()) * (language == Language::Other ? 0.4 : 1);
            totalsByKind[collection.kind] += weight;
            strata.push_back({static_cast<std::size_t>(index), language, std::move(part), weight});
        }
    }
    // Each kind weighs the same however many collections it has, but most cases are coursework.
    for (Stratum& stratum : strata)
        stratum.weight *=
            (stratum.collection.kind == CodeKind::Coursework ? 3 : 1) / totalsByKind[stratum.collection.kind];
    return strata;
}

/// Every third author of each collection, so that small collections are in both parts.
std::set<std::uint32_t> chooseCalibrationAuthors(std::span<const Stratum> strata, std::uint64_t seed) {
    std::set<std::uint32_t> assigned;
    std::set<std::uint32_t> chosen;
    for (const Stratum& stratum : strata) {
        std::vector<std::uint32_t> authors = stratum.collection.authorIds;
        std::erase_if(authors, [&](std::uint32_t author) { return !assigned.insert(author).second; });
        Random(seed).shuffle(authors);
        chosen.insert_range(authors | std::views::stride(3));
    }
    return chosen;
}

/// One file of each of some training authors, with small collections drawn more than in proportion.
BuiltInCohort drawBuiltInCohort(const BackEndData& data, Language language, DescriptorExtractor& extractor,
                                Progress& progress) {
    constexpr std::size_t maxAuthorCount = 400;
    Random random(data.seed);
    std::vector<const LabelledSource*> files;
    std::map<std::uint32_t, double> authorCounts;
    for (const auto& own : data.training) {
        if (const LabelledSource& file = own[random.below(own.size())]; file.language == language) {
            files.push_back(&file);
            ++authorCounts[file.collection];
        }
    }
    std::multimap<double, const LabelledSource*> draws;
    for (const LabelledSource* file : files)
        draws.emplace(random.uniform() * std::sqrt(authorCounts[file->collection]), file);
    BuiltInCohort cohort;
    std::vector<const NormalizedSource*> sources;
    for (const LabelledSource* file : draws | std::views::values | std::views::take(maxAuthorCount)) {
        sources.push_back(file);
        cohort.kinds.push_back(data.collectionKinds[file->collection]);
    }
    cohort.descriptors = extractor.extractDescriptors(EngineKind::Fused, sources, false, progress);
    cohort.descriptors.normaliseRows();
    return cohort;
}

/// A collection in the same language, of another kind if there is one.
const Collection* chooseBystanders(std::span<const Stratum> strata, const Stratum& own, Random& random) {
    std::vector<const Collection*> others;
    for (const Stratum& stratum : strata)
        if (stratum.language == own.language && stratum.collection.kind != own.collection.kind)
            others.push_back(&stratum.collection);
    return others.empty() ? nullptr : others[random.below(others.size())];
}

void appendTrials(const TrialSampler& sampler, std::span<const Stratum> strata, const Stratum& stratum,
                  double weight, Random& random, SplitTrials& trials, const Progress& progress) {
    const Collection* bystanders = chooseBystanders(strata, stratum, random);
    const std::vector<SimulatedCase> cases = simulateCases(stratum.collection, bystanders, random.bits());
    const std::uint64_t seed = random.bits();
    for (const auto [index, simulated] : std::views::enumerate(cases)) {
        progress.throwIfCancelled();
        Progress unreported;
        SplitTrials sampled = sampler.sampleTrials(simulated, seed + index, unreported);
        for (const auto part : {&SplitTrials::fusion, &SplitTrials::calibration}) {
            for (LabelledTrial& trial : sampled.*part) {
                trial.weight *= static_cast<float>(weight);
                trial.kind = stratum.collection.kind;
                if (stratum.language == Language::Other)
                    trial.reportedAs.reset();
            }
            (trials.*part).append_range(sampled.*part);
        }
    }
}

void fitScoring(BackEnd& backEnd, const SplitTrials& trials, std::uint64_t seed, const Progress& progress) {
    backEnd.fusion = fitFusion(trials.fusion, seed, progress);
    const std::vector<float> fusedScores = computeFusedScores(backEnd.fusion, trials.calibration);
    backEnd.calibrator = fitCalibrator(trials.calibration, fusedScores);
    std::vector<Trial> calibrated;
    for (const auto [trial, fusedScore] : std::views::zip(trials.calibration, fusedScores)) {
        calibrated.push_back(
            {backEnd.calibrator.applyMonotoneSpline(fusedScore), trial.author, trial.otherAuthor});
        if (trial.reportedAs)
            backEnd.validationTrials[{trial.kind, *trial.reportedAs}].push_back(calibrated.back());
    }
    backEnd.bounder = fitBounder(calibrated, progress);
}

float computeMaxOutOfVocabularyRate(const IdfModel& idf, std::span<const Stratum> strata) {
    std::vector<float> rates;
    for (const Stratum& stratum : strata)
        for (const auto& files : stratum.collection.code)
            for (const LabelledSource& file : files | std::views::take(10))
                rates.push_back(idf.computeOutOfVocabularyRate(file));
    return quantile(std::move(rates), 0.999);
}

/// Each engine's scores on pairs of the calibration authors' files, with no case around them.
void addReferenceTrials(BackEnd& backEnd, const std::shared_ptr<const Models>& models, const Stratum& stratum,
                        const std::set<std::uint32_t>& calibrationAuthors, Progress& progress) {
    constexpr std::size_t maxAuthorCount = 12;
    constexpr std::size_t filesPerAuthor = 4;
    std::vector<Sample> samples;
    std::vector<std::uint32_t> authors;
    for (const auto [files, author] :
         std::views::zip(stratum.collection.code, stratum.collection.authorIds)) {
        if (!calibrationAuthors.contains(author) || samples.size() >= maxAuthorCount * filesPerAuthor)
            continue;
        for (const LabelledSource& file : files | std::views::take(filesPerAuthor)) {
            samples.push_back({file});
            authors.push_back(author);
        }
    }
    const auto sets =
        makeSingletonSets(std::views::iota(0UZ, samples.size()) | std::ranges::to<std::vector>());
    const Scorer scorer(models, std::move(samples), {.population = PopulationChoice::Shipped});
    for (const EngineKind engine : allEngines) {
        const Scores scores = scorer.scorePairs(engine, sets, sets, progress);
        for (std::size_t row = 0; row < sets.size(); ++row)
            for (std::size_t column = 0; column < row; ++column)
                backEnd.referenceTrials[{engine, stratum.language}].push_back(
                    {scores[row, column].score, authors[row], authors[column]});
    }
}

void writeBackEnd(const BackEnd& backEnd, const ModelStore& models, const std::filesystem::path& directory) {
    TensorFile file;
    file.setSetting("engine", getModelKind(ModelFile::Calibration));
    for (const ModelFile model : {ModelFile::Ngram, ModelFile::Lstm, ModelFile::Lda})
        file.setSetting(getModelKind(model), models.getFingerprint(model));
    backEnd.write(file);
    file.write(getModelPath(directory, ModelFile::Calibration));
}

} // namespace

std::vector<Trial> fitBackEnd(const std::filesystem::path& directory, const BackEndData& data,
                              Progress& progress) {
    const std::vector<Stratum> strata = stratify(data.validation);
    if (strata.empty())
        return {};
    const ModelStore models(directory);
    DescriptorExtractor extractor(models, {});
    BackEnd backEnd;
    const float maxOutOfVocabularyRate = computeMaxOutOfVocabularyRate(models.getIdf(), strata);
    for (const Language language :
         strata | std::views::transform(&Stratum::language) | std::ranges::to<std::set>()) {
        if (BuiltInCohort cohort = drawBuiltInCohort(data, language, extractor, progress);
            !cohort.kinds.empty())
            backEnd.cohorts[language] = std::move(cohort);
        if (language != Language::Other)
            backEnd.maxOutOfVocabularyRates[language] = maxOutOfVocabularyRate;
    }

    const std::set<std::uint32_t> calibrationAuthors = chooseCalibrationAuthors(strata, data.seed);
    const auto isCalibrationAuthor = [&](std::uint32_t author) {
        return calibrationAuthors.contains(author);
    };
    std::vector<SplitTrials> trialsByStratum(strata.size());
    parallelFor(strata.size(), [&](std::size_t index) {
        const Stratum& stratum = strata[index];
        Random random(mixBits(data.seed) + index);
        const auto heldOut = std::ranges::find_if(data.heldOutModels, [&](const HeldOutModels& candidate) {
            return std::ranges::contains(candidate.collections, stratum.collectionIndex);
        });
        const double weight = stratum.weight / (heldOut == data.heldOutModels.end() ? 1 : 2);
        appendTrials({models.getIdf(), extractor, backEnd.cohorts, isCalibrationAuthor}, strata, stratum,
                     weight, random, trialsByStratum[index], progress);
        if (heldOut == data.heldOutModels.end())
            return;
        const ModelStore heldOutStore(heldOut->directory);
        if (heldOutStore.findBackEnd() == nullptr)
            throw Error("The held-out models in " + heldOut->directory.string() + " are not calibrated.");
        DescriptorExtractor heldOutExtractor(heldOutStore, {});
        appendTrials({heldOutStore.getIdf(), heldOutExtractor, heldOutStore.findBackEnd()->cohorts,
                      isCalibrationAuthor},
                     strata, stratum, weight, random, trialsByStratum[index], progress);
    });
    SplitTrials trials;
    for (SplitTrials& some : trialsByStratum) {
        trials.fusion.append_range(std::exchange(some.fusion, {}));
        trials.calibration.append_range(std::exchange(some.calibration, {}));
    }
    fitScoring(backEnd, trials, data.seed, progress);
    writeBackEnd(backEnd, models, directory);

    const auto calibratedModels = std::make_shared<const Models>(directory);
    for (const Stratum& stratum : strata)
        if (stratum.language != Language::Other)
            addReferenceTrials(backEnd, calibratedModels, stratum, calibrationAuthors, progress);
    writeBackEnd(backEnd, models, directory);

    std::vector<Trial> pairTrials;
    for (const auto& [key, some] : backEnd.validationTrials)
        for (const Trial& trial :
             key.second == TrialType::FilePair ? std::span(some) : std::span<const Trial>())
            pairTrials.push_back({backEnd.bounder.applyBounds(trial.score), trial.author, trial.otherAuthor});
    return pairTrials;
}

} // namespace ductus
