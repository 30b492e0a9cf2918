#pragma once

#include "lda_settings.h"
#include "matrix.h"
#include "progress.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ductus {

class TensorFile;
struct TopicFit;

/// Latent Dirichlet allocation: topics, each a distribution over words. Thread-safe.
class TopicModel {
public:
    /// Collapsed Gibbs sampling. Texts with the same number in `documents` form one document. The result
    /// depends on neither order, numbering nor thread count. Reports as Stage::FittingTopics. Throws Error
    /// for settings out of range.
    static TopicFit fit(std::span<const std::string_view> texts, std::span<const std::size_t> documents,
                        const LdaSettings& settings, Progress& progress);

    /// Throws Error for a damaged model.
    static TopicModel load(const TensorFile& file);
    /// Every name that it sets begins with "lda.".
    void save(TensorFile& file) const;

    /// For each text, how many of its words each topic is expected to explain. A row depends on its text and
    /// the model alone. Words that the model has not seen are passed over, so a row may be all zeros.
    /// Reports as Stage::Describing.
    [[nodiscard]] Matrix infer(std::span<const std::string_view> texts, Progress& progress) const;

    [[nodiscard]] const LdaSettings& settings() const { return settings_; }
    /// The stableHash of each word, in rising order. The model holds no text.
    [[nodiscard]] const std::vector<std::uint64_t>& vocabulary() const { return vocabulary_; }
    /// P(word | topic): a row a word of the vocabulary, a column a topic.
    [[nodiscard]] const Matrix& wordProbabilities() const { return wordProbabilities_; }

private:
    LdaSettings settings_;
    std::vector<std::uint64_t> vocabulary_;
    Matrix wordProbabilities_;
};

struct TopicFit {
    TopicModel model;
    std::size_t words = 0;        ///< in the texts
    std::size_t sampledWords = 0; ///< fewer where the case is too large to fit on every word
    /// log P(words, topics) of the last sample, over sampledWords.
    double logLikelihoodPerWord = 0;
};

} // namespace ductus
