#pragma once

#include "cohort.h"
#include "collection.h"

namespace ductus {

/// A case made of validation authors, whose truth is known.
struct SimulatedCase {
    static constexpr std::uint32_t bystanderId = UINT32_MAX;

    std::vector<Sample> samples;
    /// For each sample.
    std::vector<std::uint32_t> authorIds;
    std::vector<std::uint64_t> tasks;
    /// For each known author. One who is in no trial has bystanderId.
    std::vector<std::uint32_t> candidateIds;
    /// Shipped stands for many comparisons with no case around them.
    PopulationChoice population = PopulationChoice::Automatic;

    /// Tried against the candidates, or else against each other.
    std::vector<SampleSet> rows;
    bool triesCandidates = false;
    /// Its share of the collection's weight in the fit.
    double weight = 1;
    /// Set where its trials stand for the error rates that are printed.
    std::optional<TrialType> reportedAs;
};

/// Cases as they really come: large and small, labelled and not, with and without assignments; whole files,
/// excerpts and submissions; with strangers, and beside the authors of `other`, a collection of another
/// source.
std::vector<SimulatedCase> simulateCases(const Collection& collection, const Collection* other,
                                         std::uint64_t seed);

} // namespace ductus
