#pragma once

#include "gibbs_counts.h"

#include <vector>

namespace ductus {

/// Collapsed Gibbs sampling for LDA. The draws are the same on any processor and with any thread count.
class GibbsSampler {
public:
    GibbsSampler(const LdaCorpus& corpus, const LdaSettings& settings);

    /// Draws a new topic for each token, given the topics of the others.
    void sweep();
    [[nodiscard]] const GibbsCounts& counts() const { return counts_; }

private:
    /// Blocks of tokens that share no document and no word, and so can be sampled at the same time.
    using Round = std::vector<std::vector<LdaToken>>;

    LdaSettings settings_;
    GibbsCounts counts_;
    std::uint64_t state_;
    std::vector<Round> rounds_;
};

} // namespace ductus
