#include "train_options.h"

#include <QCommandLineParser>

#include <cmath>

namespace ductus {

namespace {

double parsedNumber(const QString& name, const QString& text, double least, double most) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    if (!valid || std::isnan(value) || value < least || value > most)
        throw UsageError{
            QString("--%1 takes a number from %2 to %3.").arg(name).arg(least).arg(most).toStdString()};
    return value;
}

template <typename Choice>
void readChoice(const QCommandLineParser& parser, const QString& name, const QStringList& choices,
                Choice& choice) {
    if (!parser.isSet(name))
        return;
    const qsizetype index = choices.indexOf(parser.value(name));
    if (index < 0)
        throw UsageError{QString("--%1 takes %2.").arg(name, choices.join(" or ")).toStdString()};
    choice = static_cast<Choice>(index);
}

} // namespace

void addTrainOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription("Trains the engines of Ductus on labelled code.");
    parser.addHelpOption();
    parser.addPositionalArgument("SET...", "Training sets, each laid out as SET/AUTHOR/FILE.");
    parser.addOptions({
        {"validation", "A set of other authors; repeat it for more. Without it, half are held out.", "SET"},
        {"kind", "Sets whose path matches are coursework, contest or repository code; repeat it for more.",
         "KIND=REGEX"},
        {"held-out-models",
         "Calibrated models that were trained without the validation sets whose path matches.",
         "DIRECTORY=REGEX"},
        {"out", "The model file, or for the fused engine the folder, to write.", "MODEL"},
        {"engine", "fused, lstm, ngram or lda.", "NAME"},
        {"preset", "lstm, ngram, thesis or cnn.", "NAME"},
        {"view", "raw or stripped.", "NAME", "raw"},
        {"minutes", "The time budget: 60 unless --epochs is given.", "N"},
        {"cpu-minutes", "The budget in processor time.", "N"},
        {"resume", "Go on from the checkpoint of the same command."},
        {"from-shipped", "Fine-tune the shipped weights."},
        {"from", "Fine-tune this network.", "MODEL"},
        {"calibrate-only", "Keep the networks that are in the folder."},
        {"test", "Train nothing: measure this network on the sets as the thesis does.", "MODEL"},
        {"json", "Print each event as a line of JSON."},
        {"epochs", "Stop after this many epochs.", "N"},
        {"patience", "Stop after this many epochs without a lower validation EER; 0 never does.", "N"},
        {"seed", "The seed of the weights and the batches.", "N"},
        {"loss", "triplet or softmax.", "NAME"},
        {"margin", "The margin of the loss.", "X"},
        {"softmax-scale", "The factor on the cosines of the softmax loss.", "X"},
        {"task-penalty", "The weight of the loss on the cosine of two authors' solutions to one task.", "X"},
        {"optimiser", "rmsprop or adamw.", "NAME"},
        {"learning-rate", "The learning rate.", "X"},
        {"weight-decay", "The weight decay.", "X"},
        {"dropout", "The dropout rate.", "X"},
        {"batch-authors", "Authors in a batch.", "N"},
        {"batch-files", "Files of each author in a batch.", "N"},
        {"descriptor-size", "The length of a descriptor.", "N"},
        {"character-size", "LSTM: the length of a character's embedding.", "N"},
        {"character-units", "LSTM: the units of each character layer, such as 128,64.", "LIST"},
        {"line-units", "LSTM: the units of the line layer.", "N"},
        {"dense-units", "LSTM: the units of the hidden dense layer; 0 for none.", "N"},
        {"pooling", "LSTM: last or mean-max.", "NAME"},
        {"vocabulary", "N-grams: how many have a row in the embedding.", "N"},
    });
}

double numberOption(const QCommandLineParser& parser, const QString& name, double least, double most,
                    double otherwise) {
    return parser.isSet(name) ? parsedNumber(name, parser.value(name), least, most) : otherwise;
}

std::vector<std::pair<QString, QRegularExpression>> parsePatternOption(const QCommandLineParser& parser,
                                                                       const QString& name) {
    std::vector<std::pair<QString, QRegularExpression>> entries;
    for (const QString& value : parser.values(name)) {
        const QRegularExpression pattern(value.section(u'=', 1));
        if (pattern.pattern().isEmpty() || !pattern.isValid())
            throw UsageError{QString("--%1 takes a name, = and a regular expression, not %2.")
                                 .arg(name, value)
                                 .toStdString()};
        entries.emplace_back(value.section(u'=', 0, 0), pattern);
    }
    return entries;
}

CodeKind findCodeKind(const QCommandLineParser& parser, const QString& setPath) {
    for (const auto& [name, pattern] : parsePatternOption(parser, "kind")) {
        const auto* const found = std::ranges::find(codeKindNames, name.toStdString());
        if (found == codeKindNames.end())
            throw UsageError{"--kind takes coursework, contest or repository, not " + name.toStdString() +
                             "."};
        if (setPath.contains(pattern))
            return allCodeKinds.at(static_cast<std::size_t>(found - codeKindNames.begin()));
    }
    return CodeKind::Unspecified;
}

TrainingConfig parseTrainingConfig(const QCommandLineParser& parser, const QString& preset) {
    const auto found = TrainingConfig::preset(preset.toStdString());
    if (!found)
        throw UsageError{"--preset takes lstm, ngram, thesis or cnn."};
    TrainingConfig config = *found;
    const auto read = [&]<typename Number>(const char* name, double least, double most, Number& value) {
        value = static_cast<Number>(numberOption(parser, name, least, most, static_cast<double>(value)));
    };
    read("epochs", 1, 100'000, config.epochs);
    read("patience", 0, 100'000, config.patience);
    read("seed", 0, 1e15, config.seed);
    readChoice(parser, "loss", {"triplet", "softmax"}, config.loss);
    read("margin", 0, 2, config.margin);
    read("softmax-scale", 1, 100, config.softmaxScale);
    read("task-penalty", 0, 100, config.taskPenalty);
    readChoice(parser, "optimiser", {"rmsprop", "adamw"}, config.optimiser);
    read("learning-rate", 0, 1, config.learningRate);
    read("weight-decay", 0, 10, config.weightDecay);
    read("dropout", 0, 0.95, config.dropout);
    read("batch-authors", 2, 4096, config.authorsInBatch);
    read("batch-files", 1, 64, config.filesOfAuthor);
    read("descriptor-size", 2, 1024, config.shape.descriptorSize);
    read("character-size", 1, 1024, config.shape.characterSize);
    read("line-units", 16, 1024, config.shape.lineUnits);
    read("dense-units", 0, 1024, config.shape.denseUnits);
    readChoice(parser, "pooling", {"last", "mean-max"}, config.shape.pooling);
    read("vocabulary", 100, 1e6, config.vocabularySize);
    if (parser.isSet("character-units")) {
        config.shape.characterUnits.clear();
        for (const QString& units : parser.value("character-units").split(u','))
            config.shape.characterUnits.push_back(
                static_cast<std::size_t>(parsedNumber("character-units", units, 16, 1024)));
    }
    if (config.loss == Loss::SemiHardTriplet)
        config.filesOfAuthor = std::max<std::size_t>(config.filesOfAuthor, 2);
    return config;
}

} // namespace ductus
