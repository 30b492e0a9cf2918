#pragma once

#include "code_kind.h"
#include "trial_features.h"

#include <array>
#include <optional>
#include <vector>

namespace ductus {

/// The features of one trial whose truth is known.
struct LabelledTrial {
    std::array<float, TrialFeatures::featureCount> features{};
    std::uint32_t author = 0;
    std::uint32_t otherAuthor = 0;
    /// Within one simulated case, the weights of the target trials have the same sum as the others'.
    float weight = 0;
    /// The prior probability of one author at which the fusion is fitted on this trial.
    float prior = 0.5F;
    CodeKind kind = CodeKind::Unspecified;
    std::optional<TrialType> reportedAs;

    [[nodiscard]] bool isTarget() const { return author == otherAuthor; }
};

/// `trials` holds or points to LabelledTrials; `getTrial` is the projection to one.
template <typename Trials, typename Projection = std::identity>
TrialFeatures gatherFeatures(const Trials& trials, Projection getTrial = {}) {
    TrialFeatures features(trials.size());
    const auto view = features.getView();
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const LabelledTrial& trial = getTrial(trials[index]);
        for (std::size_t feature = 0; feature < view.extent(0); ++feature)
            view[feature, index] = trial.features[feature];
    }
    return features;
}

} // namespace ductus
