#include "scorer.h"

#include "style_engine.h"

namespace ductus {

struct Scorer::State {
    State(std::shared_ptr<const Models> ownModels, std::vector<Sample> ownSamples,
          ScoringSettings ownSettings, DescriptorCache cache)
        : models(std::move(ownModels)), samples(std::move(ownSamples)), settings(ownSettings),
          extractor(models->getStore(), std::move(cache)) {}

    const CaseModel& getCaseModel(const Progress& progress) const {
        return *caseModel.get([&] {
            return std::make_unique<CaseModel>(models->getStore().getIdf(), samples, settings.population,
                                               progress);
        });
    }

    const Engine& getEngine(EngineKind kind, Progress& progress) {
        return *engines.at(std::to_underlying(kind)).get([&] {
            // Setting up has stages of its own; afterwards the caller's stage goes on.
            const Stage stage = progress.stage();
            const std::size_t done = progress.done();
            const std::size_t total = progress.total();
            auto engine = kind == EngineKind::Lda
                              ? makeTopicEngine(models->getStore(), samples, settings, progress)
                              : std::make_unique<StyleEngine>(kind, models->getStore(),
                                                              getCaseModel(progress), extractor, progress);
            progress.begin(stage, total);
            progress.advance(done);
            return engine;
        });
    }

    const StyleEngine& getFusedEngine(Progress& progress) {
        return dynamic_cast<const StyleEngine&>(getEngine(EngineKind::Fused, progress));
    }

    std::shared_ptr<const Models> models;
    std::vector<Sample> samples;
    ScoringSettings settings;
    DescriptorExtractor extractor;
    Lazy<std::unique_ptr<CaseModel>> caseModel;
    std::array<Lazy<std::unique_ptr<Engine>>, allEngines.size()> engines;
};

Scorer::Scorer(std::shared_ptr<const Models> models, std::vector<Sample> samples, ScoringSettings settings,
               DescriptorCache cache)
    : state_(std::make_unique<State>(std::move(models), std::move(samples), settings, std::move(cache))) {}

Scorer::~Scorer() = default;

const std::vector<Sample>& Scorer::getSamples() const {
    return state_->samples;
}

DescriptorCache Scorer::takeNewDescriptors() const {
    return state_->extractor.takeNewDescriptors();
}

DescriptorCache Scorer::copyDescriptorCache() const {
    return state_->extractor.copyCache();
}

Population Scorer::getPopulation(Language language, Progress& progress) const {
    const BackEnd* backEnd = state_->models->getStore().findBackEnd();
    const std::size_t builtInCount = backEnd != nullptr && backEnd->cohorts.contains(language)
                                         ? backEnd->cohorts.at(language).kinds.size()
                                         : 0;
    const CohortSelection& cohorts = state_->getCaseModel(progress).getCohorts();
    const Cohort& cohort = cohorts.getCohort(language);
    if (cohort.weight == 0)
        return {Population::Source::Shipped, builtInCount};
    return {cohorts.isLabelled() ? Population::Source::KnownAuthors : Population::Source::CaseFiles,
            cohort.members.size(), builtInCount};
}

CodeKind Scorer::inferCodeKind(Language language, Progress& progress) const {
    return state_->getFusedEngine(progress).inferCodeKind(language);
}

const Matrix& Scorer::getDescriptors(EngineKind engine, Progress& progress) const {
    return state_->getEngine(engine, progress).getDescriptors();
}

Scores Scorer::scorePairs(EngineKind engine, std::span<const SampleSet> rows,
                          std::span<const SampleSet> columns, Progress& progress) const {
    return state_->getEngine(engine, progress).scorePairs(rows, columns, progress);
}

Scores Scorer::scoreCandidates(EngineKind engine, std::span<const SampleSet> rows, Progress& progress) const {
    return state_->getEngine(engine, progress).scoreCandidates(rows, progress);
}

LineContributions Scorer::explainPair(const SampleSet& first, const SampleSet& second,
                                      Progress& progress) const {
    return state_->getFusedEngine(progress).explainPair(first, second, progress);
}

LineContributions Scorer::explainCandidate(const SampleSet& row, std::size_t author,
                                           Progress& progress) const {
    return state_->getFusedEngine(progress).explainCandidate(row, author, progress);
}

} // namespace ductus
