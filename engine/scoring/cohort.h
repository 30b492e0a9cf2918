#pragma once

#include "sample.h"

#include <array>
#include <utility>

namespace ductus {

enum class PopulationChoice : std::uint8_t { Automatic, Shipped };

/// The samples of one language that stand for other people in the case.
struct Cohort {
    /// In an order that depends on their texts alone, so a prefix is a sample that no renaming changes.
    std::vector<std::size_t> samples;
    /// The same samples, grouped by owner in order of first appearance.
    std::vector<std::vector<std::size_t>> members;
    /// How far the case replaces the built-in cohort: 0 for two owners, and toward 1 with their number.
    float weight = 0;
};

/// The cohorts of a case. If it has known files, no questioned file is in one, so that no questioned file
/// can change the finding on another.
class CohortSelection {
public:
    CohortSelection(std::span<const Sample> samples, PopulationChoice choice);

    [[nodiscard]] const Cohort& getCohort(Language language) const {
        return cohorts_.at(std::to_underlying(language));
    }
    [[nodiscard]] OwnerId getOwner(std::size_t sample) const { return owners_[sample]; }
    [[nodiscard]] bool isLabelled() const { return isLabelled_; }
    /// The samples of all the cohorts, in rising order.
    [[nodiscard]] const std::vector<std::size_t>& getSamples() const { return samples_; }
    /// The sample's index in getSamples().
    [[nodiscard]] std::optional<std::size_t> findPosition(std::size_t sample) const;

private:
    bool isLabelled_;
    std::vector<OwnerId> owners_;
    std::vector<std::size_t> samples_;
    std::array<Cohort, allLanguages.size()> cohorts_;
};

} // namespace ductus
