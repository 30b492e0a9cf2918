#include "gibbs_sampler.h"

#include "hashing.h"
#include "parallel.h"

#include <algorithm>
#include <array>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gibbs_sampler.cpp"
#include <hwy/foreach_target.h> // must come before highway.h

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ductus::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, TopicCounts::widestVector>;
using Integers = hn::RebindToSigned<Floats>;

/// Each lane becomes the sum of the lanes up to it.
template <std::size_t Shift = 1>
HWY_INLINE hn::Vec<Integers> runningSums(hn::Vec<Integers> values) {
    const Integers tag;
    if constexpr (Shift < hn::MaxLanes(Integers())) {
        const auto source = hn::Sub(hn::Iota(tag, 0), hn::Set(tag, Shift));
        const auto moved =
            hn::TableLookupLanes(values, hn::IndicesFromVec(tag, hn::Max(source, hn::Zero(tag))));
        return runningSums<2 * Shift>(
            hn::Add(values, hn::IfThenZeroElse(hn::Lt(source, hn::Zero(tag)), moved)));
    } else {
        return values;
    }
}

/// Each step runs over a whole batch of tokens before the next begins. One token's steps wait on each
/// other, but different tokens' don't, so the processor overlaps them.
class BatchSampler {
public:
    static constexpr std::size_t largestBatch = 32;

    BatchSampler(GibbsCounts& counts, const LdaSettings& settings)
        : counts_(counts), topics_(settings.topics), beta_(static_cast<float>(settings.beta)),
          betaSum_(static_cast<float>(settings.beta * static_cast<double>(counts.byWord.rows()))) {
        std::fill_n(alphas_.begin(), topics_, static_cast<float>(settings.alpha));
        std::copy_n(counts.total.row(0), topics_, total_.begin());
    }

    [[nodiscard]] std::vector<float> total() const { return {total_.data(), total_.data() + topics_}; }

    HWY_INLINE void resample(std::span<LdaToken> batch, std::uint64_t& state) {
        for (std::size_t slot = 0; slot < batch.size(); ++slot)
            weigh(batch[slot], slot);
        for (std::size_t slot = 0; slot < batch.size(); ++slot)
            accumulate(slot);
        for (std::size_t slot = 0; slot < batch.size(); ++slot)
            drawn_[slot] = draw(slot, mixBits(state += 0x9e3779b97f4a7c15ULL));
        for (std::size_t slot = 0; slot < batch.size(); ++slot) {
            LdaToken& token = batch[slot];
            const auto move = [from = token.topic, to = drawn_[slot]](float* row) {
                --row[from];
                ++row[to];
            };
            move(counts_.byDocument.row(token.document));
            move(counts_.byWord.row(token.word));
            move(total_.data());
            token.topic = drawn_[slot];
        }
    }

private:
    /// The token's conditional distribution over topics, from the counts without the token itself.
    HWY_INLINE void weigh(const LdaToken token, std::size_t slot) {
        const Floats tag;
        const float* const document = counts_.byDocument.row(token.document);
        const float* const word = counts_.byWord.row(token.word);
        float* const weights = &weights_[slot * counts_.total.stride()];
        auto heaviest = hn::Zero(tag);
        for (std::size_t first = 0, end = topics_; first < end; first += hn::Lanes(tag)) {
            const auto own = hn::Eq(hn::Iota(Integers(), 0),
                                    hn::Set(Integers(), token.topic - static_cast<std::int32_t>(first)));
            const auto self = hn::IfThenElseZero(hn::RebindMask(tag, own), hn::Set(tag, 1));
            const auto inDocument =
                hn::Add(hn::Sub(hn::Load(tag, document + first), self), hn::Load(tag, &alphas_[first]));
            const auto ofWord = hn::Add(hn::Sub(hn::Load(tag, word + first), self), hn::Set(tag, beta_));
            const auto ofAllWords =
                hn::Add(hn::Sub(hn::Load(tag, &total_[first]), self), hn::Set(tag, betaSum_));
            const auto weight = hn::Div(hn::Mul(inDocument, ofWord), ofAllWords);
            hn::Store(weight, tag, weights + first);
            heaviest = hn::Max(heaviest, weight);
        }
        heaviest_[slot] = hn::GetLane(hn::MaxOfLanes(tag, heaviest));
    }

    /// Rounds the weights to integers, whose sums, unlike those of floats, don't depend on the vector width.
    HWY_INLINE void accumulate(std::size_t slot) {
        const Integers tag;
        const auto lastLane =
            hn::IndicesFromVec(tag, hn::Set(tag, static_cast<std::int32_t>(hn::Lanes(tag) - 1)));
        const auto scale = hn::Set(Floats(), 0x1p30F / LdaSettings::mostTopics / heaviest_[slot]);
        const std::size_t row = slot * counts_.total.stride();
        auto total = hn::Zero(tag);
        for (std::size_t at = row, end = row + topics_; at < end; at += hn::Lanes(tag)) {
            const auto rounded = hn::ConvertTo(tag, hn::Mul(hn::Load(Floats(), &weights_[at]), scale));
            const auto running = hn::Add(total, runningSums(rounded));
            hn::Store(running, tag, &sums_[at]);
            total = hn::TableLookupLanes(running, lastLane);
        }
    }

    [[nodiscard]] HWY_INLINE std::int32_t draw(std::size_t slot, std::uint64_t bits) const {
        const Integers tag;
        const std::int32_t* const sums = &sums_[slot * counts_.total.stride()];
        const std::uint64_t target = ((bits >> 32U) * static_cast<std::uint64_t>(sums[topics_ - 1])) >> 32U;
        const auto limit = hn::Set(tag, static_cast<std::int32_t>(target + 1));
        std::size_t passed = 0;
        for (std::size_t first = 0; first < topics_; first += hn::Lanes(tag))
            passed += hn::CountTrue(tag, hn::Lt(hn::Load(tag, sums + first), limit));
        return static_cast<std::int32_t>(passed);
    }

    HWY_ALIGN std::array<float, LdaSettings::mostTopics>
        alphas_{}; ///< zero in the padding, which is never drawn
    HWY_ALIGN std::array<float, LdaSettings::mostTopics> total_{};
    HWY_ALIGN std::array<float, largestBatch * LdaSettings::mostTopics> weights_{};
    HWY_ALIGN std::array<std::int32_t, largestBatch * LdaSettings::mostTopics> sums_{};
    std::array<float, largestBatch> heaviest_{};
    std::array<std::int32_t, largestBatch> drawn_{};
    GibbsCounts& counts_;
    std::size_t topics_;
    float beta_;
    float betaSum_;
};

/// Changes the counts by document and by word in place, and returns the new totals.
std::vector<float> sweepTokens(std::span<LdaToken> tokens, GibbsCounts& counts, const LdaSettings& settings,
                               std::uint64_t seed) {
    BatchSampler sampler(counts, settings);
    // The tokens of a batch don't see each other's new topics, so a batch is a sliver of the corpus.
    const std::size_t batch = std::clamp<std::size_t>(tokens.size() / 1024, 1, BatchSampler::largestBatch);
    for (std::size_t start = 0; start < tokens.size(); start += batch)
        sampler.resample(tokens.subspan(start, std::min(batch, tokens.size() - start)), seed);
    return sampler.total();
}

} // namespace ductus::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ductus {

HWY_EXPORT(sweepTokens);

namespace {

/// Which of two halves each row falls in, so that the halves hold nearly the same number of tokens.
std::vector<std::size_t> balancedHalves(const TopicCounts& counts) {
    std::vector<std::pair<float, std::size_t>> rows;
    rows.reserve(counts.rows());
    for (std::size_t row = 0; row < counts.rows(); ++row)
        rows.emplace_back(std::accumulate(counts.row(row), counts.row(row) + counts.stride(), 0.0F), row);
    std::ranges::sort(rows, std::greater());
    std::vector<std::size_t> halves(rows.size());
    float lead = 0;
    for (const auto& [tokens, row] : rows) {
        halves[row] = lead > 0 ? 1 : 0;
        lead += lead > 0 ? -tokens : tokens;
    }
    return halves;
}

} // namespace

GibbsSampler::GibbsSampler(const LdaCorpus& corpus, const LdaSettings& settings)
    : settings_(settings), counts_(corpus, settings.topics), state_(mixBits(settings.seed)) {
    // Below this, starting a thread costs more than it saves.
    if (corpus.tokens.size() < 100'000) {
        rounds_ = {{corpus.tokens}};
        return;
    }
    const std::vector<std::size_t> documentHalves = balancedHalves(counts_.byDocument);
    const std::vector<std::size_t> wordHalves = balancedHalves(counts_.byWord);
    rounds_.assign(2, Round(2));
    for (const LdaToken& token : corpus.tokens) {
        const std::size_t half = wordHalves[token.word];
        rounds_[half ^ documentHalves[token.document]][half].push_back(token);
    }
}

void GibbsSampler::sweep() {
    for (Round& round : rounds_) {
        std::vector<std::vector<float>> totals(round.size());
        parallelFor(round.size(), [&](std::size_t block) {
            totals[block] =
                HWY_DYNAMIC_DISPATCH(sweepTokens)(round[block], counts_, settings_, mixBits(state_ + block));
        });
        state_ += round.size();
        for (std::size_t topic = 0; topic < settings_.topics; ++topic) {
            float& total = counts_.total.row(0)[topic];
            const float before = total;
            for (const std::vector<float>& after : totals)
                total += after[topic] - before;
        }
    }
}

} // namespace ductus
#endif
