#include "cllr.h"
#include "det.h"
#include "elub.h"
#include "error.h"
#include "logistic_regression.h"
#include "pav.h"
#include "random.h"
#include "tippett.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <numbers>

using namespace ductus;

namespace {

bool near(double value, double expected, double tolerance = 1e-6) {
    return std::abs(value - expected) < tolerance;
}

/// Evenly spaced quantiles of a normal distribution with unit variance.
std::vector<float> normalScores(std::size_t count, double mean) {
    std::vector<float> scores(count);
    for (std::size_t index = 0; index < count; ++index)
        scores[index] = static_cast<float>(
            mean + probit((static_cast<double>(index) + 0.5) / static_cast<double>(count)));
    return scores;
}

/// Each author against each, `repeats` times over. Only author 0's trials against author 1 mislead.
std::vector<Trial> oneConfusedPair(std::uint32_t authors, int repeats) {
    std::vector<Trial> trials;
    for (std::uint32_t author = 0; author < authors; ++author)
        for (std::uint32_t other = 0; other <= author; ++other)
            trials.insert(trials.end(), static_cast<std::size_t>(repeats),
                          {author == other || author == 1 ? 5.0F : -5.0F, 7 * author, 7 * other});
    return trials;
}

Matrix column(const std::vector<float>& values) {
    Matrix matrix(values.size(), 1);
    std::ranges::copy(values, matrix.values().begin());
    return matrix;
}

} // namespace

class ErrorRatesTest : public QObject {
    Q_OBJECT

private slots:
    void matchesWorkedRocValues_data() {
        using Scores = std::vector<float>;
        QTest::addColumn<Scores>("same");
        QTest::addColumn<Scores>("different");
        QTest::addColumn<double>("eer");
        QTest::addColumn<double>("auc");
        QTest::newRow("apart") << Scores{3, 4} << Scores{1, 2} << 0.0 << 1.0;
        QTest::newRow("reversed") << Scores{1, 2} << Scores{3, 4} << 1.0 << 0.0;
        QTest::newRow("all tied") << Scores{1, 1} << Scores{1, 1, 1} << 0.5 << 0.5;
        QTest::newRow("interleaved") << Scores{2, 4, 5, 6} << Scores{0, 1, 1.5, 3} << 0.25 << 15.0 / 16;
        QTest::newRow("crossing in a tie") << Scores{1, 2} << Scores{0, 0, 0, 1} << 1.0 / 6 << 15.0 / 16;
        QTest::newRow("no score") << Scores{3, std::nanf("")} << Scores{std::nanf(""), 1} << 0.0 << 1.0;
    }

    void matchesWorkedRocValues() {
        QFETCH(std::vector<float>, same);
        QFETCH(std::vector<float>, different);
        const ScoreTable table(same, different);
        QTEST(equalErrorRate(table), "eer");
        QTEST(areaUnderCurve(table), "auc");
    }

    void givesNoFigureWithoutBothKinds() {
        const ScoreTable table({1, 2}, {});
        for (const double figure : {equalErrorRate(table), areaUnderCurve(table), cllr(table),
                                    minimumCllr(table), misleadingEvidence(table).falseLinks})
            QVERIFY(std::isnan(figure));
        QVERIFY(rocCurve(table).empty());
        QCOMPARE(elubOverAuthors({}, Progress()).upper, 0.0);
    }

    void thinsCurvesToExactPoints() {
        const ScoreTable table(normalScores(5000, 2), normalScores(20'000, 0));
        const std::vector<RocPoint> curve = rocCurve(table);
        QVERIFY(curve.size() > 200 && curve.size() < 800);
        QVERIFY(curve.front().falsePositiveRate == 1 && curve.front().falseNegativeRate == 0);
        QVERIFY(curve.back().falsePositiveRate == 0 && curve.back().falseNegativeRate == 1);
        QVERIFY(near(equalErrorRate(table), 0.158655, 2e-4));
        // Two normal distributions of one width give a straight DET curve.
        const std::vector<DetPoint> det = detCurve(curve);
        QVERIFY(det.size() > 200);
        for (const DetPoint& point : det)
            QVERIFY(near(point.falsePositive + point.falseNegative, -2, 0.2));
        QVERIFY(near(probit(0.975), 1.959964));
    }

    void countsMisleadingEvidence() {
        const ScoreTable table({-2, 0, 1, 3}, {-3, -1, 0, 0.5, 2});
        QCOMPARE(misleadingEvidence(table).falseLinks, 0.4);
        QCOMPARE(misleadingEvidence(table).falseExclusions, 0.25);
        QCOMPARE(misleadingEvidence(table, 2).falseLinks, 0.2);
        QCOMPARE(misleadingEvidence(table, 2).falseExclusions, 0.25);
        const std::vector<TippettPoint> curves = tippettCurves(table);
        const auto atOne = std::ranges::find(curves, 1.0, &TippettPoint::log10Lr);
        QVERIFY(atOne != curves.end());
        QCOMPARE(atOne->same, 0.5);
        QCOMPARE(atOne->different, 0.2);
    }

    void matchesWorkedCllrValues() {
        QCOMPARE(cllr(ScoreTable({0, 0}, {0})), 1.0);
        QCOMPARE(cllr(ScoreTable({1}, {-1, 1})), (std::log2(1.1) + (std::log2(1.1) + std::log2(11)) / 2) / 2);
        QVERIFY(std::isfinite(cllr(ScoreTable({-1000}, {1000}))));
        QCOMPARE(minimumCllr(ScoreTable({3, 4}, {1, 2})), 0.0);
        QCOMPARE(minimumCllr(ScoreTable({1, 2}, {3, 4})), 1.0);
        // The middle two trials pool at a ratio of 1, which costs a bit each; the outer two cost nothing.
        QCOMPARE(minimumCllr(ScoreTable({2, 4}, {1, 3})), 0.5);
        QCOMPARE(poolAdjacentViolators(ScoreTable({2, 4}, {1, 3})).levels().size(), 3U);
    }

    void boundsRatiosByTheAmountOfData() {
        const auto perfect = [](double same, double different) {
            return elub(ScoreTable(
                std::vector<ScoreLevel>{{.score = -9, .different = different}, {.score = 9, .same = same}}));
        };
        // With the added misleading trials, the bounds are 1/100 * 1000/999 and 1000 * 99/100.
        QCOMPARE(perfect(99, 999).lower, -1.99);
        QCOMPARE(perfect(99, 999).upper, 2.99);
        QCOMPARE(perfect(1e6, 1e6).lower, -strongestLog10Lr);
        QCOMPARE(perfect(1e6, 1e6).upper, strongestLog10Lr);
        const LrBounds useless = elub(ScoreTable(normalScores(100, 0), normalScores(100, 0)));
        QVERIFY(useless.lower == 0 && useless.upper == 0);
    }

    void resamplesAuthorsAndNotTrials() {
        const std::vector<Statistic> links{
            [](const ScoreTable& table) { return misleadingEvidence(table).falseLinks; }};
        const Estimate once = bootstrapAuthors(oneConfusedPair(20, 1), links, Progress()).front();
        QCOMPARE(once.value, 1.0 / 190);
        QVERIFY(once.low == 0 && once.high > 3 * once.value);
        // Repeating the same authors' trials is no new evidence, so the interval must not shrink.
        const std::vector<Trial> repeated = oneConfusedPair(20, 30);
        QCOMPARE(bootstrapAuthors(repeated, links, Progress()).front().high, once.high);
        const LrBounds cautious = elubOverAuthors(repeated, Progress());
        QVERIFY(cautious.upper > 1 && cautious.upper < elub(ScoreTable(repeated)).upper - 0.3);

        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, bootstrapAuthors(repeated, links, cancelled));
    }

    void intervalHasTheTheoreticalWidth() {
        // The miss rate is a mean over 400 authors of 0 or 1, half each: its standard error is 0.025.
        Random random(1);
        std::vector<Trial> trials;
        for (std::uint32_t author = 0; author < 400; ++author)
            for (int repeat = 0; repeat < 20; ++repeat) {
                const auto strength = static_cast<float>(1 + random.uniform());
                trials.push_back({author % 2 == 0 ? strength : -strength, author, author});
                trials.push_back({-strength, author, (author + 1) % 400});
            }
        const std::vector<Statistic> misses{
            [](const ScoreTable& table) { return misleadingEvidence(table).falseExclusions; }};
        const Estimate estimate = bootstrapAuthors(trials, misses, Progress(), {.resamples = 500}).front();
        QVERIFY(near(estimate.low, 0.451, 0.01) && near(estimate.high, 0.549, 0.01));
    }

    void regressionFindsTheTrueRatio() {
        // For unit normals at 2 and 0, the log likelihood ratio is 2x - 2.
        std::vector<float> scores = normalScores(1000, 2);
        std::ranges::copy(normalScores(9000, 0), std::back_inserter(scores));
        std::vector<std::uint8_t> labels(scores.size());
        std::fill_n(labels.begin(), 1000, 1);
        const std::vector<double> weights = balancedWeights(labels);
        const LogisticModel model = fitLogisticRegression(column(scores), labels, weights, 0);
        QVERIFY(near(model.weights[0], 2, 0.01) && near(model.bias, -2, 0.01));
        QVERIFY(fitLogisticRegression(column(scores), labels, weights, 1).weights[0] < 0.5);

        Matrix redundant(scores.size(), 3); // the score twice, and a feature that is always zero
        for (std::size_t row = 0; row < scores.size(); ++row)
            redundant(row, 0) = redundant(row, 1) = scores[row];
        const LogisticModel same = fitLogisticRegression(redundant, labels, weights, 0);
        QVERIFY(near(same.logOdds(redundant.row(5)), model.logOdds({&scores[5], 1}), 1e-4));
    }

    void regressionSurvivesSeparationAndRefusesBadInput() {
        const std::vector<std::uint8_t> labels{0, 1};
        const std::vector<double> weights{1, 1};
        // At the optimum, 1 / (1 + e^w) = ridge * w.
        const double ridge = 1 / (3 * std::numbers::ln2);
        QVERIFY(near(fitLogisticRegression(column({-1, 1}), labels, weights, ridge).weights[0],
                     std::numbers::ln2));
        QVERIFY(std::isfinite(fitLogisticRegression(column({-1, 1}), labels, weights, 0).weights[0]));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 fitLogisticRegression(column({0, std::nanf("")}), labels, weights, 0));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 fitLogisticRegression(column({0, 1}), labels, std::vector{1.0, 0.0}, 0));
    }
};

QTEST_APPLESS_MAIN(ErrorRatesTest)
#include "error_rates_test.moc"
