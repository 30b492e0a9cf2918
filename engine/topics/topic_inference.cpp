#include "topic_inference.h"

#include <Eigen/Core>

#include <algorithm>

namespace ductus {

void inferTopicCounts(std::span<const WordCount> words, const Matrix& wordProbabilities, float alpha,
                      std::span<float> topicCounts) {
    constexpr int rounds = 30;
    const auto topics = static_cast<Eigen::Index>(topicCounts.size());
    Eigen::ArrayXXf shares = Eigen::ArrayXXf::Zero(topics, static_cast<Eigen::Index>(words.size()));
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(topics);
    Eigen::ArrayXf next(topics);
    Eigen::ArrayXf weights(topics);
    // All words move together in a round, so their order, which is that of their hashes, favours none.
    for (int round = 0; round < rounds; ++round) {
        next.setZero();
        for (std::size_t at = 0; at < words.size(); ++at) {
            const Eigen::Map<const Eigen::ArrayXf> probabilities(wordProbabilities.row(words[at].word).data(),
                                                                 topics);
            auto share = shares.col(static_cast<Eigen::Index>(at));
            weights = probabilities * (counts - share + alpha);
            share = weights * (1 / weights.sum());
            next += words[at].count * share;
        }
        counts.swap(next);
    }
    std::copy_n(counts.data(), topics, topicCounts.begin());
}

} // namespace ductus
