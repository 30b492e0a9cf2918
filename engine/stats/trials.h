#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

/// One comparison whose truth is known. Authors are numbered from 0; gaps do no harm.
struct Trial {
    float score = 0;
    std::uint32_t author = 0;
    std::uint32_t otherAuthor = 0;

    [[nodiscard]] bool sameAuthor() const { return author == otherAuthor; }
};

/// The trials at one score. Resampling authors weights them, so they are counted in doubles.
struct ScoreLevel {
    float score = 0;
    double same = 0;
    double different = 0;
};

/// The same-author and different-author score distributions, sorted once for every method that reads them.
/// A score of NaN is no score and is left out.
class ScoreTable {
public:
    ScoreTable(std::vector<float> same, std::vector<float> different);
    explicit ScoreTable(std::span<const Trial> trials);
    /// From levels in rising order of score, none of them empty.
    explicit ScoreTable(std::vector<ScoreLevel> levels);

    /// One for each distinct score, in rising order.
    [[nodiscard]] const std::vector<ScoreLevel>& levels() const { return levels_; }
    [[nodiscard]] double same() const { return same_; }
    [[nodiscard]] double different() const { return different_; }
    /// Without trials of both kinds, figures are NaN and curves are empty.
    [[nodiscard]] bool hasBothKinds() const { return same_ > 0 && different_ > 0; }

private:
    std::vector<ScoreLevel> levels_;
    double same_ = 0;
    double different_ = 0;
};

} // namespace ductus
