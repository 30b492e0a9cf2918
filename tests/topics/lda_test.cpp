#include "error.h"
#include "hashing.h"
#include "hellinger.h"
#include "lda_corpus.h"
#include "lda_words.h"
#include "ldah_cross_fit.h"
#include "random.h"
#include "tensor_file.h"

#include <QTest>
#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <set>

using namespace ductus;

namespace {

constexpr std::size_t plantedTopics = 4;
constexpr std::size_t wordsOfTopic = 10;

std::string plantedWord(std::size_t topic, std::size_t index) {
    return "t" + std::to_string(topic) + "w" + std::to_string(index);
}

/// Author a writes 70% of their words, on average, from topic a mod 4, and the rest from the next topic.
struct PlantedCorpus {
    std::vector<std::string> texts;
    std::vector<std::size_t> authors;

    PlantedCorpus(std::size_t files, std::size_t authorCount, std::size_t length, std::uint64_t seed) {
        Random random(seed);
        for (std::size_t file = 0; file < files; ++file) {
            authors.push_back(file % authorCount);
            const double mainShare = 0.4 + 0.6 * random.uniform();
            std::string text;
            for (std::size_t word = 0; word < length; ++word) {
                const std::size_t topic =
                    (authors.back() + (random.chance(mainShare) ? 0 : 1)) % plantedTopics;
                text += plantedWord(topic, random.below(wordsOfTopic)) + " ";
            }
            texts.push_back(std::move(text));
        }
    }

    [[nodiscard]] std::vector<std::string_view> views() const { return {texts.begin(), texts.end()}; }
};

LdaSettings rawSettings(std::size_t topics, std::size_t iterations) {
    return {.words = LdaWords::Raw, .topics = topics, .alpha = 0.1, .beta = 0.01, .iterations = iterations};
}

TopicFit fitOn(const PlantedCorpus& corpus, const LdaSettings& settings,
               LdahVariant variant = LdahVariant::Single) {
    Progress progress;
    return fitLdah(corpus.views(), corpus.authors, variant, settings, progress);
}

std::vector<std::uint64_t> hashed(std::initializer_list<std::string_view> words) {
    std::vector<std::uint64_t> hashes;
    for (const std::string_view word : words)
        hashes.push_back(stableHash(word));
    return hashes;
}

Matrix twoColumns(std::initializer_list<float> values) {
    Matrix matrix(values.size() / 2, 2);
    std::ranges::copy(values, matrix.values().begin());
    return matrix;
}

bool near(double value, double expected, double tolerance = 1e-5) {
    return std::abs(value - expected) < tolerance;
}

} // namespace

class LdaTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        qunsetenv("DUCTUS_THREADS");
        hwy::SetSupportedTargetsForTest(0);
    }

    void splitsWords() {
        QCOMPARE(ldaWordsOf("if (a1) {\n\tb.c();}", LdaWords::Raw), hashed({"if", "(a1)", "{", "b.c();}"}));
        QCOMPARE(ldaWordsOf("if (a1) {\n\tb.c();}", LdaWords::Punctuation), hashed({"()", "{", ".();}"}));
        QCOMPARE(ldaWordsOf("{ } { }\n", LdaWords::Nesting), hashed({"{", "}", "{", "}", "n", "n"}));
        QCOMPARE(ldaWordsOf("{ { } }\n", LdaWords::Nesting), hashed({"{", "{", "}", "}", "n", "nn"}));
        QCOMPARE(ldaWordsOf("if a:\n  if b:\n\n    c\nelse:\n  d\n", LdaWords::Nesting),
                 hashed({":", ":", ":", "n", "nn", "n"}));
    }

    void recoversPlantedTopics() {
        const TopicModel model =
            fitOn({80, 4, 100, 1}, rawSettings(plantedTopics, 300), LdahVariant::Multi).model;
        std::set<std::ptrdiff_t> found;
        for (std::size_t planted = 0; planted < plantedTopics; ++planted) {
            std::vector<float> mass(plantedTopics);
            for (std::size_t index = 0; index < wordsOfTopic; ++index) {
                const auto word =
                    std::ranges::find(model.vocabulary(), stableHash(plantedWord(planted, index)));
                for (std::size_t topic = 0; topic < plantedTopics; ++topic)
                    mass[topic] += model.wordProbabilities()(
                        static_cast<std::size_t>(word - model.vocabulary().begin()), topic);
            }
            QVERIFY(std::ranges::max(mass) > 0.95F);
            found.insert(std::ranges::max_element(mass) - mass.begin());
        }
        QCOMPARE(found.size(), plantedTopics);
    }

    /// For "a b" with two topics, alpha 1/2 and beta 1, the joint probability is 3/8 * 1/6 where the words
    /// share a topic and 1/8 * 1/4 where they don't, so they share one two times in three.
    void samplesTheExactPosterior() {
        const std::vector<std::string_view> texts{"a b"};
        const std::vector<std::size_t> documents{0};
        constexpr std::uint64_t runs = 3000;
        double together = 0;
        for (std::uint64_t seed = 0; seed < runs; ++seed) {
            Progress progress;
            const double joint =
                std::exp(2 * TopicModel::fit(texts, documents, {LdaWords::Raw, 2, 0.5, 1, 3, seed}, progress)
                                 .logLikelihoodPerWord);
            QVERIFY(near(joint, 1.0 / 16) || near(joint, 1.0 / 32));
            together += near(joint, 1.0 / 16) ? 1 : 0;
        }
        QVERIFY(near(together / runs, 2.0 / 3, 0.03));
    }

    void fitIgnoresOrderThreadsAndProcessor() {
        PlantedCorpus corpus(120, 6, 900, 2); // large enough to be sampled on two threads
        const LdaSettings settings = rawSettings(21, 4);
        const Matrix expected = fitOn(corpus, settings).model.wordProbabilities();
        for (std::size_t topic = 0; topic < settings.topics; ++topic) {
            double mass = 0;
            for (std::size_t word = 0; word < expected.rows(); ++word)
                mass += expected(word, topic);
            QVERIFY(near(mass, 1));
        }
        std::ranges::reverse(corpus.texts); // which renumbers the authors too
        qputenv("DUCTUS_THREADS", "1");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(fitOn(corpus, settings).model.wordProbabilities() == expected, hwy::TargetName(target));
        }
        LdaSettings reseeded = settings;
        ++reseeded.seed;
        QVERIFY(fitOn(corpus, reseeded).model.wordProbabilities() != expected);
    }

    void boundsTheWordsOfALargeCase() {
        const PlantedCorpus corpus(24, 8, 21'000, 3);
        const LdaCorpus sample =
            sampleLdaCorpus(corpus.views(), corpus.authors, rawSettings(4, 1), Progress());
        QCOMPARE(sample.wordsInTexts, std::size_t{24} * 21'000);
        QCOMPARE(sample.tokens.size(), LdaCorpus::mostWords);
        for (std::uint32_t author = 0; author < 8; ++author)
            QVERIFY(std::ranges::count(sample.tokens, author, &LdaToken::document) >= 40'000);
    }

    void infersAFileAloneAsInABatch() {
        const TopicModel model = fitOn({40, 4, 100, 1}, rawSettings(plantedTopics, 50)).model;
        const std::vector<std::string_view> texts{"t0w1 t0w1 t2w3 unseen", "", "unseen", "t1w1 t3w3"};
        Progress progress;
        const Matrix batch = model.infer(texts, progress);
        const std::vector<double> knownWords{3, 0, 0, 2};
        for (std::size_t text = 0; text < texts.size(); ++text) {
            QVERIFY(std::ranges::equal(batch.row(text), model.infer({&texts[text], 1}, progress).row(0)));
            QVERIFY(near(dot(batch.row(text), std::vector(plantedTopics, 1.0F)), knownWords[text]));
        }
    }

    void attributesUnseenFiles() {
        const PlantedCorpus known(40, 4, 100, 1);
        const PlantedCorpus questioned(20, 4, 100, 9);
        for (const LdahVariant variant : {LdahVariant::Single, LdahVariant::Multi}) {
            Progress progress;
            const TopicModel model = fitOn(known, rawSettings(plantedTopics, 200), variant).model;
            const LdahCandidates candidates(model.infer(known.views(), progress), known.authors, variant,
                                            0.1);
            const Matrix scores = candidates.scores(model.infer(questioned.views(), progress));
            std::size_t right = 0;
            for (std::size_t file = 0; file < scores.rows(); ++file)
                right += scores(file, questioned.authors[file]) == std::ranges::max(scores.row(file)) ? 1 : 0;
            QVERIFY(right >= 18);
        }
    }

    /// No two files share a word, so nothing honest links a file to its author.
    void crossFitKeepsAFileOutOfItsTopics() {
        std::vector<std::string> files(8);
        std::vector<std::size_t> authors;
        std::vector<std::optional<std::size_t>> leftOut;
        for (std::size_t file = 0; file < files.size(); ++file) {
            for (std::size_t word = 0; word < 30; ++word)
                files[file] += plantedWord(file, word % wordsOfTopic) + " ";
            authors.push_back(file % 2);
            leftOut.emplace_back(file);
        }
        const std::vector<std::string_view> texts(files.begin(), files.end());
        const LdaSettings settings = rawSettings(2, 200);
        Progress progress;
        const Matrix counts =
            fitLdah(texts, authors, LdahVariant::Single, settings, progress).model.infer(texts, progress);
        Matrix scores =
            LdahCandidates(counts, authors, LdahVariant::Single, settings.alpha).scores(counts, leftOut);
        const auto lead = [&](std::size_t file) {
            return scores(file, file % 2) - scores(file, 1 - file % 2);
        };
        const float leaked = lead(0);
        QVERIFY(leaked > 0.3F);
        leftOut[0].reset();
        LdahCrossFit(texts, authors, LdahVariant::Single, settings).rescore(texts, leftOut, scores, progress);
        QCOMPARE(lead(0), leaked);
        for (std::size_t file = 1; file < files.size(); ++file)
            QVERIFY(lead(file) < 0.1F);
    }

    void measuresHellingerDistance() {
        const Matrix roots = rootMixtures(twoColumns({8, 0, 0, 3, 36, 64}), 0);
        QCOMPARE(hellingerDistance(roots.row(0), roots.row(0)), 0.0F);
        QCOMPARE(hellingerDistance(roots.row(0), roots.row(1)), 1.0F);
        QVERIFY(near(hellingerSimilarities(roots, roots)(0, 2), 1 - std::sqrt(0.4)));
    }

    void leavesAKnownFileOutOfItsOwnSet() {
        const Matrix known = twoColumns({9, 0, 0, 16, 5, 5});
        const std::vector<std::optional<std::size_t>> leftOut{0, std::nullopt, 2};
        const Matrix single = LdahCandidates(known, {0, 0, 1}, LdahVariant::Single, 0).scores(known, leftOut);
        const Matrix multi = LdahCandidates(known, {0, 0, 1}, LdahVariant::Multi, 0).scores(known, leftOut);
        for (const Matrix& scores : {single, multi}) {
            QVERIFY(near(scores(0, 0), 0));
            QVERIFY(std::isnan(scores(2, 1)));
        }
        QVERIFY(near(single(1, 0), 1 - std::sqrt(0.2)));
        QVERIFY(near(multi(1, 0), 0.5));
    }

    void savesAndLoads() {
        LdaSettings settings = rawSettings(5, 5);
        settings.seed = ~std::uint64_t{0};
        const TopicModel model = fitOn({8, 4, 50, 1}, settings).model;
        TensorFile file;
        model.save(file);
        const TopicModel loaded = TopicModel::load(TensorFile::parse(file.serialise()));
        QVERIFY(loaded.settings() == settings);
        QCOMPARE(loaded.vocabulary(), model.vocabulary());
        QVERIFY(loaded.wordProbabilities() == model.wordProbabilities());

        file.setNumber("lda.topics", 6);
        QVERIFY_THROWS_EXCEPTION(Error, TopicModel::load(file));
        QVERIFY_THROWS_EXCEPTION(Error, TopicModel::load(TensorFile()));
    }

    void fitsTextsWithoutWords() {
        const TopicFit fit = fitOn({2, 2, 5, 1}, {.iterations = 2}); // punctuation words, and there are none
        QCOMPARE(fit.words, 0U);
        Progress progress;
        QVERIFY(fit.model.infer(std::vector<std::string_view>{"a;"}, progress) ==
                Matrix(1, LdaSettings().topics));
    }

    void refusesBadSettingsAndStopsWhenCancelled() {
        const PlantedCorpus corpus(4, 2, 10, 1);
        for (const LdaSettings& settings :
             {LdaSettings{.topics = 1}, LdaSettings{.topics = 257}, LdaSettings{.alpha = 0},
              LdaSettings{.beta = std::nan("")}, LdaSettings{.iterations = 0}})
            QVERIFY_THROWS_EXCEPTION(Error, fitOn(corpus, settings));
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, TopicModel::fit(corpus.views(), corpus.authors, {}, progress));
    }
};

QTEST_APPLESS_MAIN(LdaTest)
#include "lda_test.moc"
