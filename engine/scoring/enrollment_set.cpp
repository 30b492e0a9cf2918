#include "enrollment_set.h"

#include <Eigen/Cholesky>

#include <numeric>
#include <ranges>

namespace ductus {
namespace {

std::vector<SampleSet> groupKnownSamples(std::span<const Sample> samples) {
    std::map<std::pair<std::size_t, Language>, SampleSet> sets;
    for (std::size_t index = 0; index < samples.size(); ++index)
        if (const Sample& sample = samples[index]; sample.author)
            sets[{*sample.author, sample.source.language}].push_back({index});
    return sets | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
}

} // namespace

EnrollmentSet::EnrollmentSet(const SampleSpace& space, Progress& progress)
    : space_(space), sets_(groupKnownSamples(space.getCase().getSamples())), batch_(space, sets_, progress) {
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        setsByAuthor_.resize(space.getCase().getSamples()[sets_[set].front().index].author.value_or(0) + 1);
        setsByAuthor_.back().push_back(set);
        setByMember_.insert(setByMember_.end(), sets_[set].size(), set);
    }
}

Language EnrollmentSet::getLanguage(std::size_t set) const {
    return space_.getCase().getSamples()[sets_[set].front().index].source.language;
}

std::size_t EnrollmentSet::findSet(std::size_t author, Language language) const {
    return std::ranges::max(setsByAuthor_[author], {}, [&](std::size_t set) {
        return std::pair(getLanguage(set) == language, sets_[set].size());
    });
}

SampleSet EnrollmentSet::excludeRow(std::size_t set, const SampleSet& row) const {
    const std::span<const Sample> samples = space_.getCase().getSamples();
    SampleSet remaining = sets_[set];
    std::erase_if(remaining, [&](SampleReference known) { return holdsRevision(samples, row, known.index); });
    return remaining;
}

/// Ridge regression on the authors' labels learns what tells these candidates apart. Fitted on the row's
/// nearest known files alone it is as accurate, costs the same in a case of any size, and can leave a file
/// out. Its kernel is the squared cosine, so that an author may have several styles.
void EnrollmentSet::addRegression(const MemberScores& scores, std::span<const std::size_t> excludedMembers,
                                  TrialFeatures& features) const {
    // Chosen on validation authors.
    constexpr std::size_t maxNeighbourCount = 128;
    constexpr float ridge = 0.05F;

    std::vector<std::size_t> nearest;
    std::ranges::set_difference(std::views::iota(0UZ, setByMember_.size()), excludedMembers,
                                std::back_inserter(nearest));
    const std::size_t count = std::min(nearest.size(), maxNeighbourCount);
    std::ranges::partial_sort(
        nearest, nearest.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
        [&](std::size_t member) { return scores.meanCosines[member] + scores.maxRareCosines[member]; });
    nearest.resize(count);

    const Matrix neighbours = batch_.memberDescriptors.selectRows(nearest);
    Matrix gram = dotProducts(neighbours, neighbours);
    const auto size = static_cast<Eigen::Index>(count);
    Eigen::Map<Eigen::MatrixXf> kernel(gram.values().data(), size, size);
    kernel = kernel.cwiseAbs2();
    kernel.diagonal().array() += ridge;
    Eigen::VectorXf target(size);
    std::ranges::transform(nearest, target.data(), [&](std::size_t member) {
        return scores.meanCosines[member] * scores.meanCosines[member];
    });
    const Eigen::VectorXf coefficients = kernel.llt().solve(target);
    for (const auto [index, member] : std::views::enumerate(nearest))
        features[SubsystemScore::Regression][setByMember_[member]] += coefficients(index);
}

void EnrollmentSet::addCompetitors(Language language, std::optional<std::size_t> emptySet,
                                   TrialFeatures& features) const {
    using enum SubsystemScore;
    constexpr double sharpness = 20;
    std::vector<float> scores(sets_.size());
    for (const auto& [score, weight] : {std::pair(AssignmentNgram, 0.4F),
                                        {ContentNgram, 1.0F},
                                        {ContentLstm, 0.4F},
                                        {RareLayout, 1.0F},
                                        {RareShape, 0.5F}})
        addScaled(scores, features[score], weight);
    float competitorCount = -1;
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        if (set == emptySet || getLanguage(set) != language)
            scores[set] = NAN;
        else
            ++competitorCount;
    }
    const std::vector<float> competitors = computeCompetitorLogMeanExp(scores, sharpness);
    for (std::size_t set = 0; set < sets_.size(); ++set) {
        if (const float margin = scores[set] - competitors[set]; !std::isnan(margin)) {
            features[CompetitorMargin][set] = margin;
            features[QualityMeasure::LogCompetitorCount][set] = std::log1p(competitorCount);
        }
    }
}

void EnrollmentSet::measureTrials(std::span<const SampleSet> rows, const SampleBatch& rowBatch,
                                  Progress& progress, const Sink& sink) const {
    const std::span<const Sample> samples = space_.getCase().getSamples();
    struct OwnSet {
        std::size_t set;
        std::size_t subset;
        std::vector<std::size_t> remainingMembers;
        std::vector<std::size_t> excludedMembers;
    };
    std::vector<std::optional<OwnSet>> ownSets(rows.size());
    std::vector<SampleSet> subsets;
    for (const auto [row, own] : std::views::zip(rows, ownSets)) {
        const Sample& sample = samples[row.front().index];
        if (!sample.author)
            continue;
        own = OwnSet{findSet(*sample.author, sample.source.language), subsets.size()};
        SampleSet remaining = excludeRow(own->set, row);
        for (const auto [index, known] : std::views::enumerate(sets_[own->set]))
            (std::ranges::binary_search(remaining, known.index, {}, &SampleReference::index)
                 ? own->remainingMembers
                 : own->excludedMembers)
                .push_back(batch_.memberOffsets[own->set] + static_cast<std::size_t>(index));
        if (!remaining.empty())
            subsets.push_back(std::move(remaining));
    }
    const SampleBatch subsetBatch(space_, subsets, progress);

    const auto completeRow = [&](std::size_t row, TrialFeatures& features, const MemberScores& scores) {
        const std::optional<OwnSet>& own = ownSets[row];
        std::optional<std::size_t> emptySet;
        if (own && own->remainingMembers.empty())
            emptySet = own->set;
        else if (own)
            remeasureTrial(space_, rowBatch, row, subsetBatch, own->subset, own->remainingMembers, scores,
                           features, own->set);
        const Language language = samples[rows[row].front().index].source.language;
        if (space_.getCase().getCohorts().getCohort(language).weight > 0) {
            addRegression(scores, own ? std::span(own->excludedMembers) : std::span<const std::size_t>(),
                          features);
            addCompetitors(language, emptySet, features);
        }
        sink(row, features, emptySet);
    };
    ductus::measureTrials(space_, rowBatch, batch_, progress, completeRow);
}

} // namespace ductus
