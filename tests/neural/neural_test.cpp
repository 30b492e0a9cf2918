#include "batches.h"
#include "descriptor_figures.h"
#include "losses.h"
#include "lstm_model.h"
#include "model_store.h"
#include "network.h"
#include "ngram_embedding.h"
#include "progress.h"
#include "scorer.h"
#include "synthetic_authors.h"
#include "tensor_file.h"
#include "trainer.h"

#include <torch/utils.h>

#include <QTemporaryDir>
#include <QTest>

using namespace ductus;

namespace {

float largestGap(std::span<const float> left, std::span<const float> right) {
    return left.size() != right.size() ? INFINITY
                                       : std::transform_reduce(
                                             left.begin(), left.end(), right.begin(), 0.0F,
                                             [](float one, float other) {
                                                 return std::isnan(other) ? INFINITY : std::max(one, other);
                                             },
                                             [](float one, float other) { return std::abs(one - other); });
}

std::vector<NormalizedSource> mixedTexts() {
    std::vector<NormalizedSource> texts{{"x\n"}, {std::string(250, 'y') + "\n\n\nz\n"}};
    for (const auto& files : syntheticCode(0, 3, 2))
        texts.insert(texts.end(), files.begin(), files.end());
    return texts;
}

Matrix describeFast(const LstmModel& model, std::span<const NormalizedSource> texts) {
    std::vector<std::string_view> views;
    for (const NormalizedSource& style : texts)
        views.push_back(style.text);
    Progress progress;
    return model.describe(views, progress);
}

LstmModel fastModelOf(const Network& network) {
    TensorFile file;
    network.writeModel(file);
    return LstmModel(TensorFile::parse(file.serialise()));
}

TrainingConfig makeSmallConfig(std::string_view preset) {
    TrainingConfig config = TrainingConfig::preset(preset).value_or(TrainingConfig{});
    config.shape.characterSize = 8;
    config.shape.characterUnits = {16};
    config.shape.lineUnits = 16;
    config.shape.descriptorSize = 32;
    config.vocabularySize = 1500;
    config.authorsInBatch = 16;
    return config;
}

} // namespace

class NeuralTest : public QObject {
    Q_OBJECT

    static void shapes() {
        QTest::addColumn<bool>("thesis");
        QTest::newRow("shipped") << false;
        QTest::newRow("thesis") << true;
    }
    static LstmShape shape() {
        QFETCH(bool, thesis);
        return thesis ? LstmShape::thesis() : LstmShape{};
    }
    [[nodiscard]] std::filesystem::path scratch(const char* name) const {
        return folder_.filePath(name).toStdString();
    }

    QTemporaryDir folder_;
    const LabelledCode training_ = syntheticCode(0, 40, 6);
    const std::vector<LabelledCode> validation_{syntheticCode(100, 15, 4)};

private Q_SLOTS:
    void initTestCase() {
        qputenv("DUCTUS_THREADS", "1");
        torch::set_num_threads(1);
    }

    void tripletLossMinesSemiHardNegatives() {
        // On a line: author 0 at 0 and 1; author 1 at 0.5 and 1.1.
        // (0,1): 1.1 is the nearest beyond 1: 1 - 1.1 + 0.2 = 0.1. (1,0): none beyond, farthest 0.5: 0.7.
        // (0.5,1.1): none beyond 0.6, farthest 0.5: 0.3. (1.1,0.5): 1.1 is beyond 0.6, past the margin: 0.
        const torch::Tensor points = torch::tensor({0.0, 1.0, 0.5, 1.1}).view({4, 1});
        QVERIFY(std::abs(semiHardTripletLoss(points, torch::tensor({0, 0, 1, 1}), 0.2).item<double>() -
                         1.1 / 4) < 1e-6);
    }

    void marginSoftmaxTakesTheMarginOffTheTrueAuthor() {
        // Cosines 0.6 and 0.8; logits 10 * (0.6 - 0.2) and 10 * 0.8.
        const torch::Tensor loss =
            marginSoftmaxLoss(torch::tensor({0.6, 0.8}).view({1, 2}), torch::tensor({0}), 3 * torch::eye(2),
                              torch::zeros({1, 2}), 0.2, 10);
        QVERIFY(std::abs(loss.item<double>() - std::log(1 + std::exp(4.0))) < 1e-5);
    }

    void sameTaskLossCountsOnlyOtherAuthorsOnOneTask() {
        // Rows 0 and 1 have a cosine of 0.6. Row 2 is row 0's author again, and row 3 another task.
        const torch::Tensor descriptors =
            torch::tensor({1.0, 0.0, 0.6, 0.8, 0.0, -1.0, 1.0, 0.0}).view({4, 2});
        const torch::Tensor loss =
            sameTaskLoss(descriptors, torch::tensor({0, 1, 0, 2}), torch::tensor({0, 0, 0, 1}));
        QVERIFY(std::abs(loss.item<double>() - 0.36 / 2) < 1e-6);
    }

    void batchesHoldSameTaskNegatives() {
        const TrainingConfig config = makeSmallConfig("ngram");
        const Batch batch = BatchSampler(training_, config).drawBatch(0);
        std::size_t pairCount = 0;
        for (std::size_t index = 0; index < batch.tasks.size(); index += 2)
            pairCount += batch.tasks[index] == batch.tasks[index + 1] &&
                                 batch.authors[index] != batch.authors[index + 1]
                             ? 1
                             : 0;
        QVERIFY(pairCount >= 7);
    }

    void thesisPresetIsTableTwoTwo() {
        // Embedding 128 x 72; a BiLSTM has 2 * 4H * (in + H + 2); dense 256 -> 256 -> 128.
        const auto lstm = [](int inputs, int units) { return 8 * units * (inputs + units + 2); };
        std::int64_t weights = 0;
        for (const torch::Tensor& parameter : makeLstmNetwork(LstmShape::thesis(), 0)->parameters())
            weights += parameter.numel();
        QCOMPARE(weights, 128 * 72 + lstm(72, 128) + lstm(256, 64) + lstm(64, 128) + 257 * 256 + 257 * 128);

        std::string text;
        for (int line = 0; line < 130; ++line)
            text += std::to_string(line) + std::string(90, '-') + '\n';
        const auto lines = LstmShape::thesis().linesOf(text);
        QCOMPARE(lines.size(), 120U);
        QCOMPARE(std::string(lines.front()), std::string("10").append(78, '-'));
    }

    void shippedRatiosAgreeWithLibtorch() {
        const auto models = std::make_shared<const Models>();
        const LabelledCode code = syntheticCode(0, 4, 2);
        const Matrix reference = describeWithLibtorch(models->getStore().getPath(ModelFile::Lstm), code);
        Progress progress;
        const std::vector<Sample> samples = makeSyntheticSamples(4, 2, 0);
        std::vector<SampleSet> sets;
        DescriptorCache byLibtorch;
        for (const Sample& sample : samples) {
            const Scorer alone(models, {sample}, {});
            alone.getDescriptors(EngineKind::Lstm, progress);
            byLibtorch[alone.takeNewDescriptors().begin()->first].assign_range(reference.row(sets.size()));
            sets.push_back({{sets.size()}});
        }
        const auto computeRatios = [&](DescriptorCache cache) {
            const Scores scores = Scorer(models, samples, {}, std::move(cache))
                                      .scorePairs(EngineKind::Fused, sets, sets, progress);
            std::vector<float> ratios;
            for (std::size_t row = 0; row < sets.size(); ++row)
                for (const TrialScore& trial : scores.getRow(row))
                    ratios.push_back(trial.log10Lr.value());
            return ratios;
        };
        const float gap = largestGap(computeRatios(byLibtorch), computeRatios({}));
        QVERIFY2(gap > 0 && gap < 0.01F, qPrintable(QString::number(gap)));
    }

    void fusedTrainingPathMatchesLibtorch_data() { shapes(); }
    void fusedTrainingPathMatchesLibtorch() {
        std::vector<std::shared_ptr<Network>> networks;
        std::vector<Matrix> outputs;
        for (const LstmPath path : {LstmPath::Fastest, LstmPath::Libtorch}) {
            torch::manual_seed(1);
            networks.push_back(makeLstmNetwork(shape(), 0, path));
            networks.back()->eval();
            const torch::Tensor descriptors = networks.back()->describe(mixedTexts());
            (descriptors * torch::randn_like(descriptors)).sum().backward();
            outputs.push_back(toMatrix(descriptors));
        }
        QVERIFY(largestGap(outputs[0].values(), outputs[1].values()) < 1e-4F);
        for (const auto& parameter : networks[1]->named_parameters()) {
            const torch::Tensor expected = parameter.value().grad();
            const torch::Tensor error = networks[0]->named_parameters()[parameter.key()].grad() - expected;
            QVERIFY2((error.norm() / expected.norm()).item<double>() < 0.01, parameter.key().c_str());
        }
    }

    void inferenceMatchesLibtorchAloneAndInABatch_data() { shapes(); }
    void inferenceMatchesLibtorchAloneAndInABatch() {
        torch::manual_seed(2);
        const auto network = makeLstmNetwork(shape(), 0, LstmPath::Libtorch);
        const torch::NoGradGuard noGradient;
        const auto texts = mixedTexts();
        network->describe(texts); // moves the batch norm off its start
        network->eval();
        const Matrix expected = toMatrix(network->describe(texts));
        const LstmModel model = fastModelOf(*network);
        QVERIFY(largestGap(describeFast(model, texts).values(), expected.values()) < 1e-4F);
        for (std::size_t index = 0; index < texts.size(); ++index) {
            QVERIFY(largestGap(describeFast(model, {&texts[index], 1}).row(0), expected.row(index)) < 1e-4F);
            QVERIFY(largestGap(toMatrix(network->describe({&texts[index], 1})).row(0), expected.row(index)) <
                    1e-5F);
        }
    }

    void readsTheWholeOfALongFile() {
        const LstmModel model = fastModelOf(*makeLstmNetwork({}, 0));
        std::string body;
        for (std::size_t file = 0; file < 60; ++file)
            body += syntheticProgram(0, file);
        const std::string wide(300, ' ');
        const std::vector<NormalizedSource> texts{{wide + "first\n" + body}, {wide + "@@@@@\n" + body}};
        const Matrix descriptors = describeFast(model, texts);
        QVERIFY(largestGap(descriptors.row(0), descriptors.row(1)) > 1e-5F);
    }

    void trainingLearns_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("epochs");
        QTest::newRow("lstm") << "lstm" << 8;
        QTest::newRow("ngram") << "ngram" << 8;
        QTest::newRow("triplets") << "thesis" << 12;
    }
    void trainingLearns() {
        QFETCH(QString, preset);
        QFETCH(int, epochs);
        TrainingRun run{makeSmallConfig(preset.toStdString()), scratch("learnt")};
        run.config.epochs = static_cast<std::size_t>(epochs);
        run.config.patience = 0;
        std::vector<EpochReport> reports;
        const double eer = train(run, training_, validation_,
                                 {{}, [&](const EpochReport& report) { reports.push_back(report); }});
        QVERIFY2(reports.back().loss < 0.8 * reports.front().loss,
                 qPrintable(QString("%1 %2").arg(reports.front().loss).arg(reports.back().loss)));
        QVERIFY2(eer < 0.15, qPrintable(QString::number(eer)));
        // The stored model is the best epoch's.
        QVERIFY(std::abs(pairEqualErrorRate(describeWithLibtorch(run.model, validation_[0]), validation_[0]) -
                         eer) < 0.012);
    }

    void storedEmbeddingMatchesItsNetwork() {
        TrainingRun run{makeSmallConfig("ngram"), scratch("embedding")};
        run.config.epochs = 2;
        train(run, training_, validation_, {});
        const NgramEmbedding embedding(TensorFile::read(run.model));
        std::vector<float> descriptor(embedding.size());
        embedding.describe(validation_[0][0][0], descriptor);
        QVERIFY(dot(descriptor, describeWithLibtorch(run.model, validation_[0]).row(0)) > 0.999F);
    }

    void aResumedRunEndsLikeAnUnbrokenOne() {
        TrainingRun run{makeSmallConfig("lstm"), scratch("unbroken")};
        run.config.epochs = 3;
        const auto lastWeights = [&] {
            return TensorFile::read(checkpointOf(run.model)).matrix("network.output.weight");
        };
        train(run, training_, validation_, {});
        const Matrix expected = lastWeights();

        run.model = scratch("resumed");
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 train(run, training_, validation_,
                                       {{}, [](const EpochReport&) { throw std::range_error("stop"); }}));
        QVERIFY(lastWeights() != expected);
        run.resume = true;
        train(run, training_, validation_, {});
        QCOMPARE(lastWeights(), expected);
    }

    void stopsAfterFiveEpochsWithoutGain() {
        TrainingRun run{makeSmallConfig("thesis"), scratch("stalled")};
        run.config.learningRate = 0;
        std::size_t epochs = 0;
        train(run, syntheticCode(0, 4, 4), validation_,
              {{}, [&](const EpochReport& report) { epochs = report.epoch; }});
        QCOMPARE(epochs, 6U);
    }

    void cnnTrainsEveryLayer() {
        const auto network = makeCnnNetwork(LstmShape::thesis());
        const auto texts = mixedTexts();
        const torch::Tensor descriptors = network->describe(std::span(texts).last(4));
        QCOMPARE(descriptors.size(1), 128);
        semiHardTripletLoss(descriptors, torch::tensor({0, 0, 1, 1}), 2).backward();
        for (const torch::Tensor& parameter : network->parameters())
            QVERIFY(parameter.grad().abs().sum().item<double>() > 0);
    }

    void softmaxLayerRanksSeparableAuthors() {
        const LabelledCode code(4, std::vector<LabelledSource>(9));
        Matrix descriptors(36, 1024);
        // The last two authors cannot be told apart.
        for (std::size_t row = 0; row < 36; ++row)
            descriptors(row, std::min<std::size_t>(row / 9, 2)) = 40;
        const RankRates ranks = softmaxLayerRanks(descriptors, code);
        QVERIFY(ranks.first <= 0.75);
        QVERIFY(ranks.topThree > 0.85);
    }
};

QTEST_APPLESS_MAIN(NeuralTest)
#include "neural_test.moc"
