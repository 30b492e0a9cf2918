#include "topic_model.h"

#include "error.h"
#include "gibbs_sampler.h"
#include "lda_words.h"
#include "parallel.h"
#include "tensor_file.h"
#include "topic_inference.h"

#include <algorithm>

namespace ductus {

namespace {

void checkLdaSettings(const LdaSettings& settings) {
    if (settings.topics < LdaSettings::leastTopics || settings.topics > LdaSettings::mostTopics)
        throw Error("LDA needs from 2 to 256 topics.");
    for (const double prior : {settings.alpha, settings.beta})
        if (!(prior >= LdaSettings::leastPrior && prior <= LdaSettings::mostPrior))
            throw Error("LDA needs an alpha and a beta from 0.0001 to 100.");
    if (settings.iterations < 1 || settings.iterations > LdaSettings::mostIterations)
        throw Error("LDA needs from 1 to 100,000 iterations.");
}

Matrix estimateWordProbabilities(const GibbsCounts& counts, const LdaSettings& settings) {
    Matrix probabilities(counts.byWord.rows(), settings.topics);
    const double betaSum = settings.beta * static_cast<double>(probabilities.rows());
    for (std::size_t word = 0; word < probabilities.rows(); ++word)
        for (std::size_t topic = 0; topic < settings.topics; ++topic)
            probabilities(word, topic) = static_cast<float>((counts.byWord.row(word)[topic] + settings.beta) /
                                                            (counts.total.row(0)[topic] + betaSum));
    return probabilities;
}

std::vector<WordCount> countKnownWords(std::vector<std::uint64_t> words,
                                       const std::vector<std::uint64_t>& vocabulary) {
    std::ranges::sort(words);
    std::vector<WordCount> counts;
    for (auto run = words.begin(); run != words.end();) {
        const auto end = std::upper_bound(run, words.end(), *run);
        const auto entry = std::ranges::lower_bound(vocabulary, *run);
        if (entry != vocabulary.end() && *entry == *run)
            counts.push_back(
                {static_cast<std::size_t>(entry - vocabulary.begin()), static_cast<float>(end - run)});
        run = end;
    }
    return counts;
}

} // namespace

TopicFit TopicModel::fit(std::span<const std::string_view> texts, std::span<const std::size_t> documents,
                         const LdaSettings& settings, Progress& progress) {
    checkLdaSettings(settings);
    if (texts.size() != documents.size())
        throw Error("LDA needs a document for each text.");
    progress.begin(Stage::FittingTopics, settings.iterations);
    LdaCorpus corpus = sampleLdaCorpus(texts, documents, settings, progress);
    GibbsSampler sampler(corpus, settings);
    for (std::size_t iteration = 0; iteration < settings.iterations; ++iteration) {
        sampler.sweep();
        progress.advance();
    }
    TopicFit result{.words = corpus.wordsInTexts, .sampledWords = corpus.tokens.size()};
    if (!corpus.tokens.empty())
        result.logLikelihoodPerWord =
            jointLogLikelihood(sampler.counts(), settings) / static_cast<double>(corpus.tokens.size());
    result.model.settings_ = settings;
    result.model.vocabulary_ = std::move(corpus.vocabulary);
    result.model.wordProbabilities_ = estimateWordProbabilities(sampler.counts(), settings);
    return result;
}

Matrix TopicModel::infer(std::span<const std::string_view> texts, Progress& progress) const {
    progress.begin(Stage::Describing, texts.size());
    Matrix counts(texts.size(), settings_.topics);
    parallelBlocks(texts.size(), 8, [&](std::size_t first, std::size_t last) {
        for (std::size_t text = first; text < last; ++text) {
            inferTopicCounts(countKnownWords(ldaWordsOf(texts[text], settings_.words), vocabulary_),
                             wordProbabilities_, static_cast<float>(settings_.alpha), counts.row(text));
            progress.advance();
        }
    });
    return counts;
}

void TopicModel::save(TensorFile& file) const {
    file.setSetting("lda.words", std::string(ldaWordsName(settings_.words)));
    file.setNumber("lda.topics", static_cast<double>(settings_.topics));
    file.setNumber("lda.alpha", settings_.alpha);
    file.setNumber("lda.beta", settings_.beta);
    file.setNumber("lda.iterations", static_cast<double>(settings_.iterations));
    file.setIntegers("lda.seed", std::vector{settings_.seed});
    file.setIntegers("lda.vocabulary", vocabulary_);
    file.setMatrix("lda.word_probabilities", wordProbabilities_);
}

TopicModel TopicModel::load(const TensorFile& file) {
    TopicModel model;
    const std::optional<LdaWords> words = ldaWordsNamed(file.setting("lda.words"));
    const auto seed = file.integers<std::uint64_t>("lda.seed");
    if (!words || seed.size() != 1)
        throw Error("The topic model is damaged: its settings can't be read.");
    model.settings_ = {.words = *words,
                       .topics = file.count("lda.topics", LdaSettings::leastTopics, LdaSettings::mostTopics),
                       .alpha = file.number("lda.alpha", LdaSettings::leastPrior, LdaSettings::mostPrior),
                       .beta = file.number("lda.beta", LdaSettings::leastPrior, LdaSettings::mostPrior),
                       .iterations = file.count("lda.iterations", 1, LdaSettings::mostIterations),
                       .seed = seed.front()};
    model.vocabulary_ = file.integers<std::uint64_t>("lda.vocabulary");
    if (std::ranges::adjacent_find(model.vocabulary_, std::greater_equal()) != model.vocabulary_.end())
        throw Error("The topic model is damaged: its vocabulary is out of order.");
    model.wordProbabilities_ =
        file.matrix("lda.word_probabilities", model.vocabulary_.size(), model.settings_.topics);
    // The prior keeps every fitted probability far above this, and inference divides by their sums.
    if (!std::ranges::all_of(model.wordProbabilities_.values(),
                             [](float value) { return value > 1e-20F && value <= 1; }))
        throw Error("The topic model is damaged: a word's probability is out of range.");
    return model;
}

} // namespace ductus
