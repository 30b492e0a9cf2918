#pragma once

#include "ldah.h"

#include <array>
#include <mutex>

namespace ductus {

/// Scores known files as if they were questioned. Taking a file out of its author's set is not enough for
/// that: topics that were fitted on the file point at its author, and error rates come out far too low.
/// So the files are dealt into folds, and each is scored with topics fitted on the other folds. Thread-safe.
class LdahCrossFit {
public:
    /// The texts must outlive this. A fold is fitted when it is first needed.
    LdahCrossFit(std::vector<std::string_view> knownTexts, std::vector<std::size_t> authors,
                 LdahVariant variant, const LdaSettings& settings);

    /// Replaces each row of `scores` for which `leftOut` names a known file, by the scores of that row's text
    /// (the file, or an altered form of it) with the file in neither the topics nor its author's set.
    void rescore(std::span<const std::string_view> texts, std::span<const std::optional<std::size_t>> leftOut,
                 Matrix& scores, Progress& progress) const;

private:
    static constexpr std::size_t foldCount = 4;

    struct Fold {
        TopicModel model;
        LdahCandidates candidates;
    };
    const Fold& fitted(std::size_t fold, Progress& progress) const;

    std::vector<std::string_view> knownTexts_;
    std::vector<std::size_t> authors_;
    LdahVariant variant_;
    LdaSettings settings_;
    std::vector<std::size_t> foldOf_;
    mutable std::mutex fitting_;
    mutable std::array<std::optional<Fold>, foldCount> folds_;
};

} // namespace ductus
