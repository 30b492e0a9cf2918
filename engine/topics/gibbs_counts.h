#pragma once

#include "lda_corpus.h"

#include <hwy/aligned_allocator.h>

namespace ductus {

/// Rows of counts by topic, padded with zeros to whole vectors. Floats hold such counts exactly.
class TopicCounts {
public:
    static constexpr std::size_t widestVector = 16;

    TopicCounts(std::size_t rows, std::size_t topics);

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t stride() const { return stride_; }
    float* row(std::size_t index) { return values_.get() + index * stride_; }
    [[nodiscard]] const float* row(std::size_t index) const { return values_.get() + index * stride_; }

private:
    std::size_t rows_;
    std::size_t stride_;
    decltype(hwy::AllocateAligned<float>(1)) values_;
};

/// The state of a collapsed Gibbs sampler, but for the tokens.
struct GibbsCounts {
    GibbsCounts(const LdaCorpus& corpus, std::size_t topics);

    TopicCounts byDocument;
    TopicCounts byWord;
    TopicCounts total;
};

/// log P(words, topics), with the mixtures and the topics integrated out.
double jointLogLikelihood(const GibbsCounts& counts, const LdaSettings& settings);

} // namespace ductus
