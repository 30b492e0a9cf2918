#include "gibbs_counts.h"

#include <algorithm>
#include <cmath>
#include <new>

namespace ductus {

TopicCounts::TopicCounts(std::size_t rows, std::size_t topics)
    : rows_(rows), stride_((topics + widestVector - 1) / widestVector * widestVector),
      values_(hwy::AllocateAligned<float>(std::max<std::size_t>(rows, 1) * stride_)) {
    if (!values_)
        throw std::bad_alloc();
    std::fill_n(values_.get(), rows_ * stride_, 0.0F);
}

GibbsCounts::GibbsCounts(const LdaCorpus& corpus, std::size_t topics)
    : byDocument(corpus.documents, topics), byWord(corpus.vocabulary.size(), topics), total(1, topics) {
    for (const LdaToken& token : corpus.tokens) {
        ++byDocument.row(token.document)[token.topic];
        ++byWord.row(token.word)[token.topic];
        ++total.row(0)[token.topic];
    }
}

double jointLogLikelihood(const GibbsCounts& counts, const LdaSettings& settings) {
    const auto logRising = [](double prior, double count) {
        return count > 0 ? std::lgamma(prior + count) - std::lgamma(prior) : 0;
    };
    double sum = 0;
    for (std::size_t document = 0; document < counts.byDocument.rows(); ++document) {
        double length = 0;
        for (std::size_t topic = 0; topic < settings.topics; ++topic) {
            sum += logRising(settings.alpha, counts.byDocument.row(document)[topic]);
            length += counts.byDocument.row(document)[topic];
        }
        sum -= logRising(settings.alpha * static_cast<double>(settings.topics), length);
    }
    for (std::size_t word = 0; word < counts.byWord.rows(); ++word)
        for (std::size_t topic = 0; topic < settings.topics; ++topic)
            sum += logRising(settings.beta, counts.byWord.row(word)[topic]);
    for (std::size_t topic = 0; topic < settings.topics; ++topic)
        sum -=
            logRising(settings.beta * static_cast<double>(counts.byWord.rows()), counts.total.row(0)[topic]);
    return sum;
}

} // namespace ductus
