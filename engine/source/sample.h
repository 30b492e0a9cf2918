#pragma once

#include "normalized_source.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ductus {

enum class AssignmentId : std::uint32_t {};
enum class SubmissionId : std::uint32_t {};
enum class ProgramId : std::uint32_t {};
/// Whoever a sample is known to come from: its author, else its submission, else the sample alone.
enum class OwnerId : std::size_t {};

/// One file, as the engines see it.
struct Sample {
    NormalizedSource source;
    /// For a known file, its author, numbered from 0 without gaps.
    std::optional<std::size_t> author;
    /// For a questioned file that is analysed together with others.
    std::optional<SubmissionId> submission;
    /// Shared by the revisions of one program, which together count as one sample.
    std::optional<ProgramId> program;
    std::optional<AssignmentId> assignment;
    /// A questioned file informs others of its assignment only if the analyst declared that assignment.
    bool isAssignmentDeclared = false;
};

inline OwnerId computeOwner(std::span<const Sample> samples, std::size_t index) {
    const Sample& sample = samples[index];
    constexpr std::size_t kindCount = 3;
    if (sample.author)
        return OwnerId{kindCount * *sample.author};
    return OwnerId{sample.submission ? kindCount * std::to_underlying(*sample.submission) + 1
                                     : kindCount * index + 2};
}

inline bool hasKnownSample(std::span<const Sample> samples) {
    return std::ranges::any_of(samples, [](const Sample& sample) { return sample.author.has_value(); });
}

/// A sample of the case by its index, or a part of it.
struct SampleReference {
    std::size_t index = 0;
    /// Replaces the sample's source, if not null. It must outlive the call that it is passed to.
    const NormalizedSource* excerpt = nullptr;

    bool operator==(const SampleReference&) const = default;
};

/// One side of a trial: at least one sample, all in one language and taken to be by one author.
using SampleSet = std::vector<SampleReference>;

inline std::vector<SampleSet> makeSingletonSets(std::span<const std::size_t> indices) {
    std::vector<SampleSet> sets;
    sets.reserve(indices.size());
    for (const std::size_t index : indices)
        sets.push_back({{index}});
    return sets;
}

/// Whether the set holds the sample or a revision of it.
inline bool holdsRevision(std::span<const Sample> samples, const SampleSet& set, std::size_t index) {
    const std::optional<ProgramId> program = samples[index].program;
    return std::ranges::any_of(set, [&](SampleReference member) {
        return member.index == index || (program && samples[member.index].program == program);
    });
}

inline const NormalizedSource& getSource(std::span<const Sample> samples, SampleReference reference) {
    return reference.excerpt != nullptr ? *reference.excerpt : samples[reference.index].source;
}

} // namespace ductus
