#include "trainer.h"

#include "batches.h"
#include "descriptor_figures.h"
#include "document_frequencies.h"
#include "hashing.h"
#include "learner.h"
#include "ngram_embedding.h"
#include "parallel.h"
#include "tensor_file.h"

#include <torch/utils.h>

#include <chrono>
#include <ctime>
#include <future>
#include <numbers>
#include <utility>

namespace ductus {

namespace {

std::shared_ptr<Network> makeNetwork(const TrainingConfig& config,
                                     const std::function<std::vector<std::uint32_t>()>& vocabulary) {
    if (config.architecture == Architecture::Ngram)
        return makeNgramNetwork(config, vocabulary());
    return config.architecture == Architecture::Cnn ? makeCnnNetwork(config.shape)
                                                    : makeLstmNetwork(config.shape, config.dropout);
}

/// Also sets the config's architecture and sizes to those of the model.
std::shared_ptr<Network> loadNetwork(const std::filesystem::path& path, TrainingConfig& config) {
    const TensorFile file = TensorFile::read(path);
    if (file.setting("engine") == "ngram") {
        config.architecture = Architecture::Ngram;
        config.shape.descriptorSize = NgramEmbedding(file).size();
    } else {
        config.architecture = file.setting("engine") == "cnn" ? Architecture::Cnn : Architecture::Lstm;
        config.shape = LstmShape::read(file);
    }
    auto network = makeNetwork(config, [&] { return file.integers<std::uint32_t>("embedding.keys"); });
    network->readModel(file);
    return network;
}

Matrix describeAll(Network& network, const LabelledCode& code) {
    const torch::NoGradGuard noGradient;
    network.eval();
    std::vector<NormalizedSource> texts;
    for (const auto& files : code)
        texts.insert(texts.end(), files.begin(), files.end());
    constexpr std::size_t atOnce = 128;
    std::vector<torch::Tensor> parts;
    for (std::size_t first = 0; first < texts.size(); first += atOnce)
        parts.push_back(
            network.describe(std::span(texts).subspan(first, std::min(atOnce, texts.size() - first))));
    return toMatrix(torch::cat(parts));
}

/// A row per author: the unit-length mean descriptor of a few of their files.
torch::Tensor describeAuthors(Network& network, const LabelledCode& code) {
    constexpr std::size_t fileCount = 3;
    LabelledCode sample(code.size());
    for (std::size_t author = 0; author < code.size(); ++author)
        for (std::size_t index = 0; index < fileCount; ++index)
            sample[author].push_back(code[author][index * code[author].size() / fileCount]);
    Matrix descriptors = describeAll(network, sample);
    const torch::Tensor sums =
        torch::from_blob(descriptors.values().data(),
                         {std::ssize(code), fileCount, static_cast<std::int64_t>(descriptors.columns())})
            .sum(1);
    return sums / sums.norm(2, 1, true);
}

/// Where a run stands.
struct Standing {
    std::size_t steps = 0;
    std::size_t epochs = 0;
    std::size_t bestEpoch = 0;
    double bestEer = 2;
    double seconds = 0;

    static Standing read(const TensorFile& file) {
        constexpr std::size_t most = 1'000'000'000;
        return {file.count("steps", 0, most), file.count("epochs", 0, most),
                file.count("best_epoch", 0, most), file.number("best_eer", 0, 2),
                file.number("seconds", 0, most)};
    }
    void write(TensorFile& file) const {
        file.setSetting("steps", std::to_string(steps));
        file.setSetting("epochs", std::to_string(epochs));
        file.setSetting("best_epoch", std::to_string(bestEpoch));
        file.setNumber("best_eer", bestEer);
        file.setNumber("seconds", seconds);
    }
};

double clockSeconds(bool processorTime) {
    return processorTime
               ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC
               : std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double computeRateFactor(const TrainingConfig& config, double share) {
    constexpr double warmUp = 0.02;
    if (config.optimiser == Optimiser::RmsProp)
        return 1;
    return std::min(1.0, 0.05 + share / warmUp) * (1 + std::cos(std::numbers::pi * share)) / 2;
}

} // namespace

std::filesystem::path checkpointOf(std::filesystem::path model) {
    return model += ".checkpoint";
}

double train(const TrainingRun& run, const LabelledCode& training, std::span<const LabelledCode> validation,
             const TrainingWatcher& watcher) {
    torch::set_num_threads(threadCount());
    TrainingConfig config = run.config;
    const BatchSampler batches(training, config);
    torch::manual_seed(config.seed);
    const auto network =
        run.startFrom.empty()
            ? makeNetwork(config, [&] { return chooseVocabulary(training, config.vocabularySize); })
            : loadNetwork(run.startFrom, config);
    Learner learner(config, network, training);

    const std::filesystem::path checkpoint = checkpointOf(run.model);
    const auto validate = [&](EpochReport& report, Standing& standing) {
        for (const LabelledCode& set : validation) {
            report.eers.push_back(pairEqualErrorRate(describeAll(*network, set), set));
            report.eer += report.eers.back() / static_cast<double>(validation.size());
        }
        report.best = report.eer < standing.bestEer;
        if (report.best) {
            standing.bestEer = report.eer;
            standing.bestEpoch = standing.epochs;
            TensorFile model;
            network->writeModel(model);
            model.write(run.model);
        }
    };
    Standing standing;
    if (run.resume) {
        const TensorFile file = TensorFile::read(checkpoint);
        standing = Standing::read(file);
        learner.readState(file, static_cast<std::int64_t>(standing.steps));
    } else if (!run.startFrom.empty()) {
        // Fine-tuning must beat the weights that it starts from.
        EpochReport untouched;
        validate(untouched, standing);
        learner.setCentres(describeAuthors(*network, training));
    }

    const double started = clockSeconds(run.budgetIsProcessorTime) - standing.seconds;
    const auto shareDone = [&] {
        standing.seconds = clockSeconds(run.budgetIsProcessorTime) - started;
        return std::max(static_cast<double>(standing.steps) /
                            static_cast<double>(config.epochs * batches.getStepsPerEpoch()),
                        run.budgetSeconds > 0 ? standing.seconds / run.budgetSeconds : 0);
    };
    const auto patient = [&] {
        return config.patience == 0 || standing.epochs - standing.bestEpoch < config.patience;
    };
    const auto prefetchBatch = [&](std::size_t step) {
        return std::async(std::launch::async, &BatchSampler::drawBatch, &batches, step);
    };
    std::future<Batch> nextBatch = prefetchBatch(standing.steps);
    for (double share = shareDone(); (share < 1 || standing.steps == 0) && patient(); share = shareDone()) {
        EpochReport report{.epoch = ++standing.epochs};
        double steps = 0;
        do {
            torch::manual_seed(mixBits(mixBits(config.seed) + standing.steps));
            const Batch batch = std::exchange(nextBatch, prefetchBatch(++standing.steps)).get();
            report.loss += (learner.step(batch, computeRateFactor(config, share)) - report.loss) / ++steps;
            share = shareDone();
            if (watcher.step)
                watcher.step(std::min(share, 1.0), report.loss);
        } while (share < 1 && standing.steps % batches.getStepsPerEpoch() != 0);

        validate(report, standing);
        TensorFile file;
        standing.write(file);
        learner.writeState(file);
        file.write(checkpoint);
        report.samples = standing.steps * batches.getBatchSize();
        report.seconds = standing.seconds;
        if (watcher.epoch)
            watcher.epoch(report);
    }
    return standing.bestEer;
}

Matrix describeWithLibtorch(const std::filesystem::path& model, const LabelledCode& code) {
    torch::set_num_threads(threadCount());
    TrainingConfig config;
    const auto network = loadNetwork(model, config);
    network->to(selectDevice());
    return describeAll(*network, code);
}

} // namespace ductus
