#include "line_contributions.h"

#include "ascii.h"
#include "parallel.h"

#include <ranges>

namespace ductus {
namespace {

/// The gradient of the fused score with respect to one side's n-gram descriptor, with the compensation held
/// fixed.
std::vector<float> computeNgramDirection(const SampleSpace& space, const SampleBatch& sides,
                                         std::size_t otherSide, const FusedTrial& trial) {
    using enum SubsystemScore;
    const auto getWeight = [&](SubsystemScore score) {
        return trial.activations.getWeight(score, trial.index);
    };
    // These scores are functions of the cosine at the stage Assignment, with a slope near 1.
    const float derivedWeight = getWeight(BestMatch) + getWeight(Normalized) + getWeight(Expanded) +
                                getWeight(CompetitorMargin) + getWeight(Regression);
    const DescriptorLayout::Segment& segment = space.getLayout().segments.front();
    const float segmentNorm = 1 / std::sqrt(static_cast<float>(space.getLayout().segments.size()));
    std::vector<float> direction(segment.size);
    for (const auto& [stage, weight] :
         {std::pair(DescriptorStage::Centred, getWeight(CentredNgram)),
          {DescriptorStage::Assignment, getWeight(AssignmentNgram) + derivedWeight},
          {DescriptorStage::Content, getWeight(ContentNgram)}})
        addScaled(direction, sides.means[stage].row(otherSide).first(segment.size), weight * segmentNorm);
    return direction;
}

std::vector<float> traceMember(const SampleSpace& space, const NgramEmbedding& embedding,
                               const SampleBatch::Member& member, std::span<const float> direction,
                               std::span<const SampleBatch::Member> others, const FusedTrial& trial) {
    const std::span<const Sample> samples = space.getCase().getSamples();
    const NormalizedSource& source = getSource(samples, member.reference);
    std::vector<float> contributions(source.text.size());
    embedding.trace(source, direction, contributions);
    for (const auto [family, score] : std::views::zip(space.getRareFamilies(), rareScores)) {
        // The score is the root of the mean cosine, so the traced cosines are divided by it.
        const float scale = trial.activations.getWeight(score, trial.index) /
                            std::max(trial.features[score][trial.index], 0.01F);
        for (const SampleBatch::Member& other : others)
            family.traceCosine(source, getSource(samples, other.reference), scale * other.weight,
                               contributions);
    }
    return contributions;
}

} // namespace

std::vector<std::vector<float>> computeLineContributions(const SampleSpace& space,
                                                         const NgramEmbedding& embedding,
                                                         const SampleBatch& sides, std::size_t side,
                                                         const FusedTrial& trial, const Progress& progress) {
    const auto members = sides.getMembers(side);
    const std::vector<float> direction = computeNgramDirection(space, sides, 1 - side, trial);
    std::vector<std::vector<float>> contributions(members.size());
    std::vector<std::vector<float>> lengths(members.size());
    parallelFor(members.size(), [&](std::size_t index) {
        progress.throwIfCancelled();
        const SampleBatch::Member& member = members[index];
        const std::string& text = getSource(space.getCase().getSamples(), member.reference).text;
        const std::vector<float> byOffset =
            traceMember(space, embedding, member, direction, sides.getMembers(1 - side), trial);
        contributions[index].resize(static_cast<std::size_t>(std::ranges::count(text, '\n')));
        lengths[index].resize(contributions[index].size());
        for (std::size_t offset = 0, line = 0; line < lengths[index].size(); ++offset) {
            contributions[index][line] += member.weight * byOffset[offset];
            lengths[index][line] += ascii::isSpace(text[offset]) ? 0 : member.weight;
            line += text[offset] == '\n' ? 1 : 0;
        }
    });
    const auto sumAll = [](const auto& table) {
        return std::ranges::fold_left(table | std::views::join, 0.0F, std::plus());
    };
    const float restPerCharacter =
        (trial.calibratedScore - sumAll(contributions)) / std::max(sumAll(lengths), 1.0F);
    for (auto [lines, lineLengths] : std::views::zip(contributions, lengths))
        addScaled(lines, lineLengths, restPerCharacter);
    return contributions;
}

} // namespace ductus
