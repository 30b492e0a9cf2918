#include "error.h"
#include "model_store.h"
#include "scorer.h"
#include "synthetic_authors.h"

#include <hwy/targets.h>

#include <QTemporaryDir>
#include <QTest>

#include <ranges>

using namespace ductus;

namespace {

std::vector<SampleSet> makeSets(std::size_t count) {
    return makeSingletonSets(std::views::iota(0UZ, count) | std::ranges::to<std::vector>());
}

bool isNear(float left, float right, float tolerance = 2e-3F) {
    return std::abs(left - right) <= tolerance;
}

} // namespace

/// The whole pipeline with the shipped models. pipeline_steps_test has each step on its own.
class ScoringTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Scorer makeScorer(std::vector<Sample> samples, DescriptorCache cache = {}) const {
        return {models_, std::move(samples), {.lda = {.topics = 16, .iterations = 50}}, std::move(cache)};
    }
    Scores scoreAllPairs(std::vector<Sample> samples) {
        const auto sets = makeSets(samples.size());
        return makeScorer(std::move(samples)).scorePairs(EngineKind::Fused, sets, sets, progress_);
    }
    Scores scoreCandidates(std::vector<Sample> samples, std::size_t row) {
        return makeScorer(std::move(samples))
            .scoreCandidates(EngineKind::Fused, makeSingletonSets({&row, 1}), progress_);
    }

    std::shared_ptr<const Models> models_ = std::make_shared<const Models>();
    Progress progress_;

private slots:
    void everyEngineRanksTheTrueAuthorFirst_data() {
        QTest::addColumn<int>("authorCount");
        QTest::addColumn<int>("knownCount");
        QTest::newRow("one known file") << 6 << 1;
        QTest::newRow("large cohort") << 32 << 3;
    }
    void everyEngineRanksTheTrueAuthorFirst() {
        QFETCH(int, authorCount);
        QFETCH(int, knownCount);
        const Scorer scorer = makeScorer(makeSyntheticSamples(authorCount, knownCount + 1, knownCount));
        for (const EngineKind engine : allEngines) {
            int correctCount = 0;
            for (int author = 0; author < authorCount; ++author) {
                const std::size_t questioned = author * (knownCount + 1) + knownCount;
                const Scores scores =
                    scorer.scoreCandidates(engine, makeSingletonSets({&questioned, 1}), progress_);
                const auto row = scores.getRow(0);
                correctCount +=
                    std::ranges::max_element(row, {}, &TrialScore::score) - row.begin() == author ? 1 : 0;
                QCOMPARE(row[0].log10Lr.has_value(), engine == EngineKind::Fused);
            }
            QVERIFY2(correctCount >= (engine == EngineKind::Lda ? authorCount / 3 : authorCount * 9 / 10),
                     engineName(engine).data());
        }
    }

    void populationNamesBothCohorts() {
        const Population pair =
            makeScorer(makeSyntheticSamples(2, 1, 0)).getPopulation(Language::Cpp, progress_);
        QCOMPARE(pair.source, Population::Source::Shipped);
        const Population population =
            makeScorer(makeSyntheticSamples(9, 2, 1)).getPopulation(Language::Cpp, progress_);
        QCOMPARE(population.source, Population::Source::KnownAuthors);
        QCOMPARE(population.authors, 9U);
        QCOMPARE(population.builtInAuthorCount, pair.authors);
    }

    void otherQuestionedFilesDoNotMoveAFinding() {
        auto samples = makeSyntheticSamples(31, 3, 2);
        const Scores crowded = scoreCandidates(samples, 2);
        samples.erase(
            std::remove_if(samples.begin() + 3, samples.end(), [](const Sample& one) { return !one.author; }),
            samples.end());
        const Scores alone = scoreCandidates(samples, 2);
        QVERIFY(std::ranges::equal(
            crowded.getRow(0), alone.getRow(0), [](float left, float right) { return isNear(left, right); },
            &TrialScore::score, &TrialScore::score));
    }

    void knownFileAndItsRevisionsAreLeftOutOfTheirSet() {
        auto samples = makeSyntheticSamples(2, 3, 3);
        const float leftOut = scoreCandidates(samples, 0)[0, 0].score;
        samples.push_back(samples[0]);
        QVERIFY(!isNear(scoreCandidates(samples, 0)[0, 0].score, leftOut));
        samples[0].program = samples.back().program = ProgramId{0};
        QVERIFY(isNear(scoreCandidates(samples, 0)[0, 0].score, leftOut));
        samples.pop_back();
        samples[0].author.reset();
        QVERIFY(isNear(scoreCandidates(samples, 0)[0, 0].score, leftOut));

        const TrialScore alone = scoreCandidates(makeSyntheticSamples(3, 1, 1), 0)[0, 0];
        QVERIFY(std::isnan(alone.score));
        QCOMPARE(alone.log10Lr.error(), InconclusiveReason::NoKnownFiles);
    }

    void revisionsCountAsOneSample() {
        auto samples = makeSyntheticSamples(2, 3, 2);
        const float once = scoreCandidates(samples, 2)[0, 0].score;
        samples[0].program = ProgramId{0};
        samples.insert(samples.end(), 3, Sample(samples[0]));
        QVERIFY(isNear(scoreCandidates(samples, 2)[0, 0].score, once));
    }

    void setIsOneTrialAndNoProductOfRatios() {
        const Scorer scorer = makeScorer(makeSyntheticSamples(1, 2, 0));
        const Scorer wide(models_, makeSyntheticSamples(1, 8, 0), {.population = PopulationChoice::Shipped});
        const std::vector<SampleSet> sides{{{0}, {2}, {3}, {4}}, {{1}, {5}, {6}, {7}}};
        const float single =
            scorer.scorePairs(EngineKind::Fused, makeSets(2), makeSets(2), progress_)[0, 1].score;
        const float sets = wide.scorePairs(EngineKind::Fused, sides, sides, progress_)[0, 1].score;
        QVERIFY2(single > 0 && sets > single && sets < 4 * single,
                 qPrintable(QString("%1 %2").arg(single).arg(sets)));
    }

    void pairsAreSymmetricAndIgnoreOrderAndThreads_data() {
        QTest::addColumn<int>("knownCount");
        QTest::newRow("labelled") << 2;
        QTest::newRow("unlabelled") << 0;
    }
    void pairsAreSymmetricAndIgnoreOrderAndThreads() {
        QFETCH(int, knownCount);
        auto samples = makeSyntheticSamples(40, 2, knownCount);
        qputenv("DUCTUS_THREADS", "3");
        const Scores forward = scoreAllPairs(samples);
        qputenv("DUCTUS_THREADS", "1");
        const Scores serial = scoreAllPairs(samples);
        qunsetenv("DUCTUS_THREADS");
        std::ranges::reverse(samples);
        const Scores backward = scoreAllPairs(samples);
        const std::size_t last = samples.size() - 1;
        for (std::size_t row = 0; row <= last; ++row) {
            for (std::size_t column = 0; column <= last; ++column) {
                const float log10Lr = forward[row, column].log10Lr.value();
                QVERIFY((serial[row, column].log10Lr == log10Lr));
                QVERIFY(isNear(log10Lr, backward[last - column, last - row].log10Lr.value(), 1e-4F));
                QVERIFY(std::abs(log10Lr) <= 4);
            }
        }
    }

    void ratiosAgreeAcrossInstructionSets() {
        const auto samples = makeSyntheticSamples(8, 2, 0);
        const Scores best = scoreAllPairs(samples);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Scores scores = scoreAllPairs(samples);
            for (std::size_t row = 0; row < samples.size(); ++row)
                QVERIFY2(std::ranges::equal(
                             best.getRow(row), scores.getRow(row),
                             [](float left, float right) { return isNear(left, right, 0.01F); },
                             &TrialScore::score, &TrialScore::score),
                         hwy::TargetName(target));
        }
    }

    void unchangedExcerptScoresAsItsFile() {
        const Scorer scorer = makeScorer(makeSyntheticSamples(6, 2, 0));
        const std::vector<SampleSet> excerpts{{{0, &scorer.getSamples()[0].source}},
                                              {{1, &scorer.getSamples()[1].source}}};
        QVERIFY(
            isNear(scorer.scorePairs(EngineKind::Fused, excerpts, excerpts, progress_)[0, 1].score,
                   scorer.scorePairs(EngineKind::Fused, makeSets(2), makeSets(2), progress_)[0, 1].score));
    }

    void linesSumToTheScore() {
        const auto samples = makeSyntheticSamples(6, 3, 2);
        for (const std::size_t author : {0, 1}) {
            const LineContributions lines = makeScorer(samples).explainCandidate({{2}}, author, progress_);
            const float score = scoreCandidates(samples, 2)[0, author].score;
            QCOMPARE(lines.secondSet.size(), 2U);
            for (const auto& side : {lines.first, lines.second})
                QVERIFY(isNear(std::ranges::fold_left(side | std::views::join, 0.0F, std::plus()), score));
        }
    }

    void otherLanguagesAreRankedWithoutARatio() {
        auto samples = makeSyntheticSamples(2, 2, 0);
        for (const std::size_t file : {0, 1, 2})
            samples[file].source.language = Language::Other;
        const Scores scores = scoreAllPairs(samples);
        QVERIFY((scores[0, 1].score > scores[0, 2].score));
        QCOMPARE((scores[0, 1].log10Lr.error()), InconclusiveReason::LanguageNotValidated);
        QCOMPARE((scores[3, 2].log10Lr.error()), InconclusiveReason::DifferentLanguages);
    }

    void unfamiliarCodeGetsNoRatio() {
        std::string foreign;
        for (int line = 0; line < 40; ++line)
            foreign += QString("Zorb%1 qux_%1 wibble%1 Frob%1 glark%1 snee%1;\n").arg(line).toStdString();
        auto samples = makeSyntheticSamples(1, 1, 0);
        samples.push_back({normalizeSource(foreign, Language::Cpp)});
        QCOMPARE((scoreAllPairs(samples)[0, 1].log10Lr.error()), InconclusiveReason::UnfamiliarCode);
    }

    void cachedFilesAreNotDescribedAgain() {
        const Scorer first = makeScorer(makeSyntheticSamples(3, 2, 1));
        first.getDescriptors(EngineKind::Lstm, progress_);
        const Scorer second = makeScorer(makeSyntheticSamples(4, 2, 1), first.takeNewDescriptors());
        const Matrix& descriptors = second.getDescriptors(EngineKind::Lstm, progress_);
        QCOMPARE(second.takeNewDescriptors().size(), 2U);
        const Scorer fresh = makeScorer(makeSyntheticSamples(4, 2, 1));
        QVERIFY(dot(descriptors.row(0), fresh.getDescriptors(EngineKind::Lstm, progress_).row(0)) > 0.9999F);
    }

    void cancelledEngineCanBeAskedAgain() {
        const Scorer scorer = makeScorer(makeSyntheticSamples(2, 2, 1));
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, scorer.getDescriptors(EngineKind::Fused, cancelled));
        QCOMPARE(scorer.getDescriptors(EngineKind::Fused, progress_).rows(), 4U);
    }

    void modelsWithoutAFittingCalibrationGiveScores_data() {
        QTest::addColumn<bool>("isOldCalibration");
        QTest::newRow("other weights") << false;
        QTest::newRow("calibration of version 0.1.0") << true;
    }
    void modelsWithoutAFittingCalibrationGiveScores() {
        QFETCH(bool, isOldCalibration);
        const QTemporaryDir directory;
        const std::filesystem::path path = directory.filePath("other.safetensors").toStdString();
        const ModelStore& store = models_->getStore();
        TensorFile file;
        if (isOldCalibration) {
            file.setSetting("engine", "calibration");
            for (const ModelFile network : {ModelFile::Ngram, ModelFile::Lstm, ModelFile::Lda})
                file.setSetting(getModelKind(network), store.getFingerprint(network));
            file.setMatrix("file.fused.C/C++.shipped", Matrix(1, 39));
        } else {
            file = TensorFile::read(store.getPath(ModelFile::Lstm));
            file.setMatrix("output.bias", Matrix(1, store.getDescriptorSize(ModelFile::Lstm), 0.01F));
        }
        file.write(path);
        const Scorer scorer(std::make_shared<const Models>(path), makeSyntheticSamples(2, 2, 0), {});
        const Scores scores = scorer.scorePairs(EngineKind::Fused, makeSets(4), makeSets(4), progress_);
        QVERIFY((scores[0, 1].score > scores[0, 2].score));
        QCOMPARE((scores[0, 1].log10Lr.error()), InconclusiveReason::NotCalibrated);

        std::filesystem::resize_file(path, std::filesystem::file_size(path) / 2);
        QVERIFY_THROWS_EXCEPTION(Error, Models{path});
    }
};

QTEST_APPLESS_MAIN(ScoringTest)
#include "scoring_test.moc"
