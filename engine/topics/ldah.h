#pragma once

#include "topic_model.h"

#include <optional>
#include <span>
#include <vector>

namespace ductus {

/// Attribution by LDA and Hellinger distance (Seroussi, Zukerman and Bohnert 2011).
enum class LdahVariant : std::uint8_t {
    Single, ///< LDAH-S: an author's files form one document
    Multi,  ///< LDAH-M: each file is a document, and the distances to an author's files are averaged
};

/// `authors` holds the author of each known text.
TopicFit fitLdah(std::span<const std::string_view> knownTexts, std::span<const std::size_t> authors,
                 LdahVariant variant, const LdaSettings& settings, Progress& progress);

/// The candidates of a case. Thread-safe.
class LdahCandidates {
public:
    /// `knownCounts` is TopicModel::infer() of the known files. Authors are numbered from 0 without gaps.
    LdahCandidates(Matrix knownCounts, std::vector<std::size_t> authors, LdahVariant variant, double alpha);

    /// One minus the Hellinger distance: a row for each row of `topicCounts`, a column an author.
    /// `leftOut` is empty, or names for each row the known file (a row of knownCounts) to leave out of its
    /// author's set; where nothing is left of the set, the score is NaN.
    [[nodiscard]] Matrix scores(const Matrix& topicCounts,
                                std::span<const std::optional<std::size_t>> leftOut = {}) const;

private:
    [[nodiscard]] float scoreWithout(std::span<const float> root, std::size_t author,
                                     std::optional<std::size_t> leftOut) const;

    Matrix knownCounts_;
    std::vector<std::size_t> authors_;
    LdahVariant variant_;
    double alpha_;
    std::vector<std::vector<std::size_t>> filesOf_;
    Matrix documentRoots_;
};

} // namespace ductus
