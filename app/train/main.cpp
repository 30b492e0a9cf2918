#include "back_end_fitting.h"
#include "cllr.h"
#include "corpus_models.h"
#include "descriptor_figures.h"
#include "error.h"
#include "model_store.h"
#include "models.h"
#include "roc.h"
#include "train_options.h"
#include "training_log.h"
#include "training_sets.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QRegularExpression>

#include <iostream>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace ductus {
namespace {

std::filesystem::path pathOption(const QCommandLineParser& parser, const QString& name) {
    return parser.value(name).toStdU16String();
}

class TrainCommand {
public:
    explicit TrainCommand(const QCommandLineParser& parser)
        : parser_(parser), log_(parser.isSet("json")), reader_(parser.value("view") == "stripped"),
          out_(pathOption(parser, "out")) {}

    void run() {
        if (parser_.positionalArguments().isEmpty())
            throw UsageError{"Name at least one set, laid out as SET/AUTHOR/FILE."};
        if (!QStringList{"raw", "stripped"}.contains(parser_.value("view")))
            throw UsageError{"--view takes raw or stripped."};
        if (parser_.isSet("test"))
            return test();
        if (out_.empty())
            throw UsageError{"Say where the model goes, with --out."};
        const QString engine = chosenEngine();
        if (engine == "fused" && parser_.isSet("from"))
            throw UsageError{"--from names one network, so it needs --preset lstm or --preset ngram."};
        const QString preset = parser_.isSet("preset") ? parser_.value("preset")
                               : engine == "ngram"     ? engine
                                                       : "lstm";
        const TrainingConfig config = parseTrainingConfig(parser_, preset);
        readSets(engine != "lda");
        if (engine == "fused")
            return trainAll(config);
        if (engine == "lda") {
            writeTopicModel(out_, training_.code, {.seed = config.seed}, progress_);
            return log_.event("done", {}, "The topic model is written.");
        }
        const double eer = trainNetwork(config, out_, 1);
        log_.event("done", {{"eer", eer}}, "Lowest validation EER: " + percentText(eer));
    }

private:
    [[nodiscard]] QString chosenEngine() const {
        // A preset or a file name means one network; the fused engine is a folder of models.
        const bool single = parser_.isSet("preset") || out_.has_extension();
        QString engine = parser_.isSet("engine") ? parser_.value("engine") : single ? "lstm" : "fused";
        if (!engineNamed(engine.toStdString()))
            throw UsageError{"--engine takes fused, lstm, ngram or lda."};
        if (engine == "fused" && parser_.isSet("preset") && parser_.value("preset") != "thesis" &&
            parser_.value("preset") != "lstm")
            throw UsageError{"With --engine fused, --preset takes lstm or thesis."};
        return engine;
    }

    void readSets(bool validate) {
        training_ = reader_.readSets(parser_.positionalArguments());
        for (const QString& set : parser_.values("validation"))
            reader_.requireApart(training_, validation_.emplace_back(reader_.readSets({set})));
        if (validate && validation_.empty())
            validation_.push_back(reader_.splitInHalf(training_));
        for (Collection& collection : validation_)
            collection.kind = findCodeKind(parser_, QString::fromStdString(collection.path));
    }

    [[nodiscard]] std::vector<HeldOutModels> listHeldOutModels() const {
        std::vector<HeldOutModels> list;
        for (const auto& [directory, pattern] : parsePatternOption(parser_, "held-out-models")) {
            HeldOutModels& models = list.emplace_back(directory.toStdU16String());
            for (std::size_t index = 0; index < validation_.size(); ++index)
                if (QString::fromStdString(validation_[index].path).contains(pattern))
                    models.collections.push_back(index);
        }
        return list;
    }

    double trainNetwork(const TrainingConfig& config, const std::filesystem::path& model,
                        double shareOfBudget) {
        const ModelFile kind =
            config.architecture == Architecture::Ngram ? ModelFile::Ngram : ModelFile::Lstm;
        const bool processorTime = parser_.isSet("cpu-minutes");
        const double minutes = numberOption(parser_, processorTime ? "cpu-minutes" : "minutes", 1e-3, 1e6,
                                            parser_.isSet("epochs") ? 0 : 60);
        const bool checkpointed = std::filesystem::exists(checkpointOf(model));
        TrainingRun run{config,
                        model,
                        {},
                        parser_.isSet("resume") && (checkpointed || model == out_),
                        60 * minutes * shareOfBudget,
                        processorTime};
        if (parser_.isSet("from")) {
            run.startFrom = pathOption(parser_, "from");
        } else if (parser_.isSet("from-shipped")) {
            run.startFrom = shipped_.getStore().getPath(kind);
            if (!parser_.isSet("learning-rate"))
                run.config.learningRate /= 8;
        }
        // Validation runs every epoch, on all pairs, so it reads a few files of some authors.
        std::vector<LabelledCode> samples;
        for (const Collection& set : validation_) {
            // A few authors would only add noise to the mean EER.
            if (set.code.size() < 15 && validation_.size() > 1 && !samples.empty())
                continue;
            LabelledCode& sample = samples.emplace_back();
            for (const auto& files : std::span(set.code).first(std::min<std::size_t>(set.code.size(), 400)))
                sample.emplace_back(files.begin(),
                                    files.begin() + std::min<std::ptrdiff_t>(std::ssize(files), 9));
        }
        return train(run, training_.code, samples, log_.watcher(QString::fromStdString(getModelKind(kind))));
    }

    void trainAll(const TrainingConfig& lstm) {
        std::filesystem::create_directories(out_);
        if (!parser_.isSet("calibrate-only")) {
            TrainingConfig ngram = TrainingConfig::preset("ngram").value_or(lstm);
            ngram.seed = lstm.seed;
            ngram.epochs = std::min(ngram.epochs, lstm.epochs);
            trainNetwork(ngram, getModelPath(out_, ModelFile::Ngram), 0.1);
            trainNetwork(lstm, getModelPath(out_, ModelFile::Lstm), 0.9);
        }
        log_.event("calibrating", {}, "Calibrating.");
        // Recalibrating keeps the tables that are in the directory, as it keeps the networks.
        const auto isToBeWritten = [&](ModelFile file) {
            return !parser_.isSet("from-shipped") &&
                   !(parser_.isSet("calibrate-only") && std::filesystem::exists(getModelPath(out_, file)));
        };
        if (isToBeWritten(ModelFile::Rarity))
            writeRarityModel(getModelPath(out_, ModelFile::Rarity), training_.code);
        if (isToBeWritten(ModelFile::Lda))
            writeTopicModel(getModelPath(out_, ModelFile::Lda), training_.code, {.seed = lstm.seed},
                            progress_);
        std::vector<CodeKind> kinds;
        for (const QString& set : parser_.positionalArguments())
            kinds.push_back(findCodeKind(parser_, set));
        const ScoreTable heldOut(fitBackEnd(
            out_, {training_.code, kinds, validation_, listHeldOutModels(), lstm.seed}, progress_));
        if (!heldOut.hasBothKinds())
            throw Error(
                "The models are written, but are not calibrated and give no likelihood ratios. That "
                "needs a validation set with 15 authors who have two files each in C, C++, Java or Python.");
        const double eer = equalErrorRate(heldOut);
        log_.event(
            "done", {{"eer", eer}, {"cllr", cllr(heldOut)}},
            QString("Held-out authors: EER %1, Cllr %2").arg(percentText(eer)).arg(cllr(heldOut), 0, 'f', 3));
    }

    void test() {
        for (const QString& name : parser_.positionalArguments()) {
            const LabelledCode code = reader_.readSets({name}).code;
            const Matrix descriptors = describeWithLibtorch(pathOption(parser_, "test"), code);
            const double eer = pairEqualErrorRate(descriptors, code);
            const RankRates ranks = softmaxLayerRanks(descriptors, code);
            log_.event(
                "tested", {{"set", name}, {"eer", eer}, {"rank1", ranks.first}, {"rank3", ranks.topThree}},
                QString("%1: EER %2, rank-1 %3, rank-3 %4")
                    .arg(name, percentText(eer), percentText(ranks.first), percentText(ranks.topThree)));
        }
    }

    const QCommandLineParser& parser_;
    TrainingLog log_;
    SetReader reader_;
    std::filesystem::path out_;
    Models shipped_;
    Progress progress_;
    Collection training_;
    std::vector<Collection> validation_;
};

} // namespace
} // namespace ductus

int main(int argc, char** argv) {
#if defined(__GLIBC__)
    // Each step frees and takes hundreds of megabytes; handing them back to the system each time is slow.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
#endif
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    ductus::addTrainOptions(parser);
    try {
        if (!parser.parse(QCoreApplication::arguments()))
            throw ductus::UsageError{parser.errorText().toStdString()};
        if (parser.isSet("help"))
            parser.showHelp();
        ductus::TrainCommand(parser).run();
        return 0;
    } catch (const ductus::UsageError& error) {
        std::cerr << error.message << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
