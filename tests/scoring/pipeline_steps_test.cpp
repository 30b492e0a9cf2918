#include "case_idf.h"
#include "content_model.h"
#include "fusion_fitting.h"
#include "model_store.h"
#include "random.h"
#include "score_normalizer.h"
#include "synthetic_authors.h"
#include "task_compensator.h"

#include <QTest>

#include <numbers>
#include <numeric>
#include <ranges>

using namespace ductus;

namespace {

bool isNear(double left, double right, double tolerance = 1e-4) {
    return std::abs(left - right) <= tolerance;
}

std::vector<SampleReference> listReferences(std::size_t count) {
    std::vector<SampleReference> references(count);
    for (std::size_t index = 0; index < count; ++index)
        references[index].index = index;
    return references;
}

/// Each author has one known file per task. Column `task` and column `taskCount + author` are 1.
Matrix makeTaskDescriptors(std::size_t authorCount, std::size_t taskCount) {
    Matrix descriptors(authorCount * taskCount, taskCount + authorCount);
    for (std::size_t row = 0; row < descriptors.rows(); ++row)
        descriptors(row, row % taskCount) = descriptors(row, taskCount + row / taskCount) = 1;
    return descriptors;
}

/// Unit normals whose means are 1 apart in the first half of the trials and 3 in the second. The natural log
/// ratio at x is that distance times x, and only a quality measure tells the halves apart.
std::vector<LabelledTrial> makeGaussianTrials(std::size_t count) {
    Random random(1);
    std::vector<LabelledTrial> trials(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double noise = std::sqrt(-2 * std::log(1 - random.uniform())) *
                             std::cos(2 * std::numbers::pi * random.uniform());
        const bool isTarget = index % 2 == 0;
        const float distance = 2 * index < count ? 1 : 3;
        const auto author = static_cast<std::uint32_t>(random.below(25));
        trials[index] = {.author = author,
                         .otherAuthor = isTarget ? author : (author + 1) % 25,
                         .weight = 1,
                         .prior = 0.25F};
        trials[index].features[0] = static_cast<float>(noise) + (isTarget ? distance : -distance) / 2;
        trials[index].features[subsystemScoreCount] = distance;
    }
    return trials;
}

} // namespace

class PipelineStepsTest : public QObject {
    Q_OBJECT

    ModelStore models_{{}};
    Progress progress_;

private slots:
    void cohortWeightRisesWithoutAStep() {
        float previous = 0;
        for (std::size_t authorCount = 2; authorCount <= 60; ++authorCount) {
            std::vector<Sample> samples(authorCount);
            for (std::size_t author = 0; author < authorCount; ++author)
                samples[author].author = author;
            const float weight =
                CohortSelection(samples, PopulationChoice::Automatic).getCohort(Language::Other).weight;
            QVERIFY(authorCount == 2 ? weight == 0 : weight > previous && weight - previous < 0.2F);
            QCOMPARE(CohortSelection(samples, PopulationChoice::Shipped).getCohort(Language::Other).weight,
                     0.0F);
            previous = weight;
        }
    }

    void cohortOfALabelledCaseHoldsNoQuestionedFile() {
        const CohortSelection cohorts(makeSyntheticSamples(3, 3, 2), PopulationChoice::Automatic);
        QCOMPARE(cohorts.getSamples(), (std::vector<std::size_t>{0, 1, 3, 4, 6, 7}));
        QCOMPARE(cohorts.getCohort(Language::Cpp).members.size(), 3U);
        QVERIFY(!cohorts.findPosition(2));
    }

    void centringSparesCodeOfAnotherKind() {
        Matrix descriptors(2, 3);
        descriptors(0, 0) = descriptors(1, 0) = 1;
        const CohortCentring centring({{0, 1}, {{0}, {1}}, 0.5F}, descriptors);
        std::array<float, 3> similar{1, 1, 0};
        QCOMPARE(centring.centre(similar), 1.0F);
        QCOMPARE(similar[0], 0.5F);
        std::array<float, 3> other{0, 0, 1};
        QCOMPARE(centring.centre(other), 0.0F);
        QCOMPARE(other[0], 0.0F);
    }

    void cohortStatisticsDescribeTheHighestScores() {
        std::vector<float> scores(100);
        std::iota(scores.begin(), scores.end(), 0.0F);
        const auto statistics = CohortStatistics::compute(scores);
        QCOMPARE(statistics.topKCohortMean, 94.5F);
        QCOMPARE(statistics.localScalingOffset, 96.0F);
        QVERIFY(isNear(statistics.standardDeviation, std::sqrt(9999.0 / 12), 1e-3) &&
                isNear(statistics.skewness, 0));
    }

    void competitorsExcludeTheCandidate() {
        const std::vector<float> results = computeCompetitorLogMeanExp(std::vector<float>{3, 0, NAN, 0}, 20);
        QVERIFY(isNear(results[0], 0));
        QVERIFY(isNear(results[1], 3 - std::numbers::ln2 / 20));
        QVERIFY(std::isnan(computeCompetitorLogMeanExp(std::vector<float>{1}, 20)[0]));
    }

    void assignmentMeanIsSubtractedWithoutTheOwner() {
        auto samples = makeSyntheticSamples(9, 2, 2);
        for (std::size_t index = 0; index < samples.size(); index += 2)
            samples[index].assignment = AssignmentId{0};
        const CohortSelection cohorts(samples, PopulationChoice::Automatic);
        const Matrix descriptors = makeTaskDescriptors(9, 2);
        const auto [compensated, shrinkage] =
            AssignmentCompensator(samples, cohorts, descriptors).compensate(listReferences(18), descriptors);
        // Eight other authors, and two pseudo-counts.
        QVERIFY(isNear(shrinkage[0], 0.8) && isNear(compensated(0, 0), 0.2) && isNear(compensated(0, 2), 1));
        QVERIFY(std::ranges::equal(compensated.row(1), descriptors.row(1)));
    }

    void questionedFilesInformOnlyADeclaredAssignment_data() {
        QTest::addColumn<bool>("isDeclared");
        QTest::newRow("declared") << true;
        QTest::newRow("inferred") << false;
    }
    void questionedFilesInformOnlyADeclaredAssignment() {
        QFETCH(bool, isDeclared);
        auto samples = makeSyntheticSamples(9, 2, 1);
        for (std::size_t index = 1; index < samples.size(); index += 2) {
            samples[index].assignment = AssignmentId{0};
            samples[index].isAssignmentDeclared = isDeclared;
        }
        const CohortSelection cohorts(samples, PopulationChoice::Automatic);
        const Matrix descriptors = makeTaskDescriptors(9, 2);
        QVERIFY(isNear(AssignmentCompensator(samples, cohorts, descriptors)
                           .compensate(listReferences(18), descriptors)
                           .shrinkage[1],
                       isDeclared ? 0.8 : 0));
    }

    void contentNeighboursRemoveTheTaskAndKeepTheAuthor() {
        const auto samples = makeSyntheticSamples(30, 2, 2);
        const CohortSelection cohorts(samples, PopulationChoice::Automatic);
        const Matrix descriptors = makeTaskDescriptors(30, 2);
        Matrix content(60, 2);
        for (std::size_t row = 0; row < 60; ++row)
            content(row, row % 2) = 1;
        const Matrix compensated = ContentCompensator(samples, cohorts, content, descriptors)
                                       .compensate(listReferences(60), content, descriptors, progress_)
                                       .descriptors;
        QVERIFY(compensated(0, 0) < 0.15F);
        QCOMPARE(compensated(0, 2), 1.0F);
    }

    void contentIgnoresLayoutAndNamingConvention() {
        const std::vector<Sample> samples{
            {normalizeSource("int donor_total(int gift_count) {\n  return gift_count * tax_rate;\n}\n",
                             Language::Cpp)},
            {normalizeSource("int donorTotal(int giftCount)\n{\n\treturn giftCount*taxRate;\n}\n",
                             Language::Cpp)},
            {normalizeSource("int maze_depth(int wall_width) {\n  return wall_width * cell_size;\n}\n",
                             Language::Cpp)}};
        const CohortSelection cohorts(samples, PopulationChoice::Shipped);
        const Matrix content =
            ContentModel(models_.getIdf(), samples, cohorts, progress_)
                .extractDescriptors(std::array{&samples[0].source, &samples[1].source, &samples[2].source},
                                    progress_);
        QVERIFY(isNear(dot(content.row(0), content.row(1)), 1));
        QVERIFY(dot(content.row(0), content.row(2)) < 0.3F);
    }

    void rareMatchesAreIndexedAndTracedExactly() {
        const auto samples = makeSyntheticSamples(1, 2, 0);
        const CaseIdf idf(models_.getIdf(), RareFamily::Layout, samples,
                          {samples, PopulationChoice::Automatic}, progress_);
        const SparseVector features = idf.extractFeatures(samples[0].source);
        const std::vector<float> cosines = idf.getCohortIndex().computeCosines(features);
        QVERIFY(isNear(cosines[0], 1) && cosines[1] > 0.05F);
        QVERIFY(isNear(idf.buildIndex(std::array{&samples[1].source}, progress_).computeCosines(features)[0],
                       cosines[1]));
        std::vector<float> contributions(samples[0].source.text.size());
        idf.traceCosine(samples[0].source, samples[1].source, 1, contributions);
        QVERIFY(isNear(std::reduce(contributions.begin(), contributions.end()), cosines[1]));
    }

    void oneAuthorsManyFilesDoNotMakeAFeatureCommon() {
        auto samples = makeSyntheticSamples(40, 1, 1);
        const NormalizedSource repeated = normalizeSource("zorble(wibble, frobnicate);\n", Language::Cpp);
        samples.insert(samples.end(), 40, {repeated, 0});
        const auto countRareFeatures = [&] {
            return CaseIdf(models_.getIdf(), RareFamily::Layout, samples,
                           {samples, PopulationChoice::Automatic}, progress_)
                .extractFeatures(repeated)
                .keys.size();
        };
        QVERIFY(countRareFeatures() > 0);
        for (std::size_t author = 0; author < 40; ++author)
            samples[40 + author].author = author;
        QCOMPARE(countRareFeatures(), 0U);
    }

    void shippedFusionNeverFallsAsAScoreRises() {
        const Fusion& fusion = models_.findBackEnd()->fusion;
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            TrialFeatures features(2);
            const auto view = features.getView();
            for (std::size_t feature = 0; feature < view.extent(0); ++feature)
                view[feature, 0] = view[feature, 1] = static_cast<float>(4 * random.uniform() - 2);
            view[random.below(subsystemScoreCount), 1] += 0.5F;
            const std::vector<float> fused = fusion.evaluate(features).fusedScores;
            QVERIFY(fused[1] >= fused[0] - 1e-3F);
        }
    }

    void fusionWeighsAScoreByItsQuality() {
        std::vector<LabelledTrial> trials = makeGaussianTrials(100'000);
        TensorFile file;
        fitFusion(trials, 1, progress_).write(file);
        const Fusion fusion = Fusion::read(file);
        for (LabelledTrial trial : {trials.front(), trials.back()}) {
            for (const float score : {-1.0F, 0.0F, 1.0F}) {
                trial.features[0] = score;
                QVERIFY(isNear(computeFusedScores(fusion, {&trial, 1})[0],
                               trial.features[subsystemScoreCount] * score / std::numbers::ln10, 0.1));
            }
        }
    }

    void calibratorRecoversAKnownRatioWithinItsBounds() {
        const std::vector<LabelledTrial> all = makeGaussianTrials(40'000);
        const auto trials = std::span(all).last(20'000);
        const auto scores = trials |
                            std::views::transform([](const auto& trial) { return trial.features[0]; }) |
                            std::ranges::to<std::vector>();
        TensorFile file;
        fitCalibrator(trials, scores).write(file);
        const Calibrator calibrator = Calibrator::read(file);
        for (const float score : {-1.0F, 0.0F, 0.5F, 1.0F})
            QVERIFY(isNear(calibrator.applyMonotoneSpline(score), 3 * score / std::numbers::ln10, 0.12));

        std::vector<Trial> calibrated;
        for (const auto [trial, score] : std::views::zip(trials, scores))
            calibrated.push_back({calibrator.applyMonotoneSpline(score), trial.author, trial.otherAuthor});
        fitBounder(calibrated, progress_).write(file);
        // So few pairs of authors support no more than this, however many trials there are.
        const float strongest = LlrBounder::read(file).applyBounds(9);
        QVERIFY(strongest > 1 && strongest < std::log10(51));
    }
};

QTEST_APPLESS_MAIN(PipelineStepsTest)
#include "pipeline_steps_test.moc"
