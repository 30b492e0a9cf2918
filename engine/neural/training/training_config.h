#pragma once

#include "augmentation.h"
#include "lstm_shape.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace ductus {

enum class Architecture : std::uint8_t { Lstm, Cnn, Ngram };
enum class Loss : std::uint8_t { SemiHardTriplet, MarginSoftmax };
/// RMSprop keeps one rate. AdamW warms up, then falls to zero at the end of the epochs or the budget.
enum class Optimiser : std::uint8_t { RmsProp, AdamW };

/// Everything that decides what a training run learns.
struct TrainingConfig {
    Architecture architecture = Architecture::Lstm;
    /// The CNN takes its cropping and its character size from here too, and every network its descriptor
    /// size.
    LstmShape shape;
    std::size_t vocabularySize = 90'000;
    /// Of the pooled summary (LSTM) or of the features (n-grams).
    double dropout = 0;

    Loss loss = Loss::MarginSoftmax;
    double margin = 0.2;
    double softmaxScale = 24;
    /// Subtracted from the logits of authors outside a sample's collection, so that the negatives that count
    /// are its classmates.
    double otherCollectionOffset = 0;
    /// The weight of sameTaskLoss(). Above 0, batches hold pairs of solutions to one task.
    double taskPenalty = 0;
    /// A collection is drawn in proportion to its size to this power.
    double collectionExponent = 1;
    Optimiser optimiser = Optimiser::AdamW;
    double learningRate = 0.004;
    double weightDecay = 0.05;

    std::size_t authorsInBatch = 128;
    std::size_t filesOfAuthor = 1;
    Augmentation augmentation;
    std::size_t epochs = 200;
    /// Stop after this many epochs without a lower validation EER; zero never stops early.
    std::size_t patience = 0;
    std::uint64_t seed = 1;

    /// "lstm" and "ngram" are the shipped recipes; "thesis" and "cnn" are the thesis's.
    static std::optional<TrainingConfig> preset(std::string_view name);
};

} // namespace ductus
