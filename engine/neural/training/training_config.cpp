#include "training_config.h"

namespace ductus {

std::optional<TrainingConfig> TrainingConfig::preset(std::string_view name) {
    if (name == "lstm")
        return TrainingConfig{.dropout = 0.15,
                              .otherCollectionOffset = 4,
                              .taskPenalty = 4,
                              .collectionExponent = 0.6,
                              .weightDecay = 0.1,
                              .augmentation = {.crop = 0.8,
                                               .shortestCrop = 10,
                                               .longestCrop = 60,
                                               .mostLines = 110,
                                               .dropComments = 0.15,
                                               .dropHeader = 0.25,
                                               .reindent = 0.1,
                                               .dropLine = 0.05}};
    if (name == "ngram")
        return TrainingConfig{.architecture = Architecture::Ngram,
                              .shape = {.descriptorSize = 256},
                              .dropout = 0.45,
                              .otherCollectionOffset = 4,
                              .taskPenalty = 8,
                              .collectionExponent = 0.7,
                              .authorsInBatch = 512,
                              .augmentation = {.crop = 0.6,
                                               .shortestCrop = 10,
                                               .longestCrop = 70,
                                               .mostLines = 200,
                                               .dropComments = 0.15,
                                               .dropHeader = 0.25,
                                               .reindent = 0.1},
                              .epochs = 6};
    if (name == "thesis" || name == "cnn")
        return TrainingConfig{.architecture = name == "cnn" ? Architecture::Cnn : Architecture::Lstm,
                              .shape = LstmShape::thesis(),
                              .dropout = 0,
                              .loss = Loss::SemiHardTriplet,
                              .margin = 0.2,
                              .optimiser = Optimiser::RmsProp,
                              // At the thesis's rate the CNN hardly learns.
                              .learningRate = name == "cnn" ? 0.0001 : 0.001,
                              .weightDecay = 0,
                              .authorsInBatch = 16,
                              .filesOfAuthor = 4,
                              .epochs = 50,
                              .patience = 5};
    return std::nullopt;
}

} // namespace ductus
