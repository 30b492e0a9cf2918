#include "back_end.h"

#include "error.h"
#include "tensor_file.h"

#include <format>

namespace ductus {
namespace {

std::string formatEntryName(Language language, std::string_view field) {
    return std::format("{}.{}", field, languageName(language));
}

std::string formatEntryName(std::pair<CodeKind, TrialType> key) {
    return std::format("validation.{}.{}", codeKindNames.at(std::to_underlying(key.first)),
                       trialTypeNames.at(std::to_underlying(key.second)));
}

std::string formatEntryName(std::pair<EngineKind, Language> key) {
    return std::format("reference.{}.{}", engineName(key.first), languageName(key.second));
}

template <typename Key>
void readTrials(const TensorFile& file, const Key& key, std::map<Key, std::vector<Trial>>& trials) {
    if (!file.contains(formatEntryName(key)))
        return;
    const auto authors = file.integers<std::uint32_t>(formatEntryName(key) + ".authors");
    const Matrix scores = file.matrix(formatEntryName(key), 1, authors.size() / 2);
    std::vector<Trial>& result = trials[key];
    for (std::size_t index = 0; index < scores.columns(); ++index)
        result.push_back({scores(0, index), authors[2 * index], authors[2 * index + 1]});
}

template <typename Key>
void writeTrials(TensorFile& file, const std::map<Key, std::vector<Trial>>& trialsByKey) {
    for (const auto& [key, trials] : trialsByKey) {
        Matrix scores(1, trials.size());
        std::ranges::transform(trials, scores.values().begin(), &Trial::score);
        std::vector<std::uint32_t> authors;
        for (const Trial& trial : trials)
            authors.insert(authors.end(), {trial.author, trial.otherAuthor});
        file.setMatrix(formatEntryName(key), scores);
        file.setIntegers(formatEntryName(key) + ".authors", authors);
    }
}

BuiltInCohort readCohort(const TensorFile& file, Language language, std::size_t descriptorSize) {
    const auto kinds = file.integers<std::uint8_t>(formatEntryName(language, "cohort_kinds"));
    BuiltInCohort cohort{file.matrix(formatEntryName(language, "cohort"), kinds.size(), descriptorSize), {}};
    for (const std::uint8_t kind : kinds) {
        if (kind >= allCodeKinds.size())
            throw Error(std::format("The calibration file is damaged: {} is no kind of code.", kind));
        cohort.kinds.push_back(allCodeKinds.at(kind));
    }
    return cohort;
}

} // namespace

BackEnd BackEnd::read(const TensorFile& file, std::size_t descriptorSize) {
    BackEnd backEnd{Fusion::read(file), Calibrator::read(file), LlrBounder::read(file)};
    for (const Language language : allLanguages) {
        if (file.contains(formatEntryName(language, "cohort")))
            backEnd.cohorts[language] = readCohort(file, language, descriptorSize);
        if (const std::string name = formatEntryName(language, "max_oov_rate"); file.contains(name))
            backEnd.maxOutOfVocabularyRates[language] = file.matrix(name, 1, 1)(0, 0);
        for (const EngineKind engine : allEngines)
            readTrials(file, {engine, language}, backEnd.referenceTrials);
    }
    for (const CodeKind kind : allCodeKinds)
        for (const TrialType type : {TrialType::FilePair, TrialType::FileAuthor})
            readTrials(file, {kind, type}, backEnd.validationTrials);
    return backEnd;
}

void BackEnd::write(TensorFile& file) const {
    file.setSetting("format", std::string(format));
    fusion.write(file);
    calibrator.write(file);
    bounder.write(file);
    for (const auto& [language, cohort] : cohorts) {
        std::vector<std::uint8_t> kinds(cohort.kinds.size());
        std::ranges::transform(cohort.kinds, kinds.begin(), std::to_underlying<CodeKind>);
        file.setMatrix(formatEntryName(language, "cohort"), cohort.descriptors);
        file.setIntegers(formatEntryName(language, "cohort_kinds"), kinds);
    }
    for (const auto& [language, rate] : maxOutOfVocabularyRates)
        file.setMatrix(formatEntryName(language, "max_oov_rate"), Matrix(1, 1, rate));
    writeTrials(file, validationTrials);
    writeTrials(file, referenceTrials);
}

} // namespace ductus
