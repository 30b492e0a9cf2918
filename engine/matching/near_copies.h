#pragma once

#include "progress.h"
#include "token_sequence.h"

#include <utility>

namespace ductus {

/// The share of each file's tokens that the other has too.
struct Containment {
    double first = 0;
    double second = 0;

    [[nodiscard]] bool nearCopy() const { return first >= 0.9 && second >= 0.9; }
};

Containment computeContainment(const TokenSequence& first, const TokenSequence& second);

/// A quarter of the hashes of the k-grams, chosen by their value. Sorted and distinct.
std::vector<std::uint32_t> computeFingerprints(const TokenSequence& tokens, std::size_t kGramLength);

/// Both are sorted.
std::size_t countCommonFingerprints(std::span<const std::uint32_t> first,
                                    std::span<const std::uint32_t> second);

/// For each token, whether it lies in a k-gram whose fingerprint is among these sorted ones.
std::vector<bool> coverByFingerprints(const TokenSequence& tokens, std::size_t kGramLength,
                                      std::span<const std::uint32_t> fingerprints);

/// A sample of a file's runs of tokens, small enough to keep for every file of a large case.
struct CopySketch {
    /// Equal for files of the same tokens.
    std::uint64_t whole = 0;
    /// Sorted and distinct.
    std::vector<std::uint32_t> marks;
};

CopySketch copySketch(const TokenSequence& tokens);

struct CandidatePair {
    std::size_t first = 0;
    std::size_t second = 0;
    /// They share much that hardly any other file has, so unused code may be all that sets them apart.
    bool sharesRareText = false;
};

/// The few pairs that are worth a full comparison, found without looking at all pairs.
std::vector<CandidatePair> suspectedCopies(std::span<const CopySketch> sketches, const Progress& progress);

} // namespace ductus
