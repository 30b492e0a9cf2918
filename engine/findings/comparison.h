#pragma once

#include "exhibit.h"
#include "weight.h"

#include <QString>

#include <vector>

namespace ductus {

/// Lines `first` to `last`, both included, of an exhibit's decoded text, counting from 0.
struct LineRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// Code that two files have in common token for token, base code aside.
struct SharedPassage {
    LineRange first;
    LineRange second;
    std::uint32_t tokens = 0;
};

/// A choice that programmers make one way or another. habit_words.h puts it into words.
struct HabitFinding {
    /// A stable name, such as "comma-space".
    QString habit;
    /// The way that each side takes, such as "tight". They are equal for a shared habit.
    QString first;
    QString second;
    /// The share of the population's authors, from 0 to 1, who take that side's way.
    double firstShare = 0;
    double secondShare = 0;
    /// A line of each file that shows it. The second file may lack one if it stands for an author.
    std::optional<std::uint32_t> firstLine;
    std::optional<std::uint32_t> secondLine;
};

struct Reasons {
    /// One for each line of the decoded text. Above zero the line weighs for a common author, below zero
    /// against; zero for lines that the engines do not read. Over a side's files they sum to the
    /// unbounded log10 ratio. Scale by the largest magnitude to draw them.
    std::vector<float> firstLineWeights;
    std::vector<float> secondLineWeights;
    std::vector<SharedPassage> passages;
    /// The rarest first.
    std::vector<HabitFinding> sharedHabits;
    std::vector<HabitFinding> differingHabits;
    /// Whom the habits' shares were counted among.
    Population habitPopulation;
};

struct EngineScore {
    EngineKind engine = EngineKind::Fused;
    /// Higher is more alike. Empty where a file is too short, generated or minified.
    std::optional<double> score;
    /// Sorted samples of this engine's scores on validation authors; empty for a language without any.
    std::vector<float> sameAuthor;
    std::vector<float> differentAuthors;
};

/// File against file, or a file against an author.
struct Comparison {
    ExhibitId first{};
    /// Against an author, this is the author's file that is most like `first`.
    ExhibitId second{};
    /// Set when the weights, scores and habits are against all of this author's known files.
    QString author;
    Weight weight;
    /// The same as `weight` where nothing is shared.
    Weight withoutSharedPassages;
    Conclusion conclusion = Conclusion::Unsupported;
    Conflict conflict = Conflict::None;
    /// The share of each file's tokens, from 0 to 1, that the other has too.
    double firstShared = 0;
    double secondShared = 0;
    /// In the order of allEngines.
    std::vector<EngineScore> engines;
    Reasons reasons;
    /// How many files were weighed on each side.
    std::size_t firstFileCount = 1;
    std::size_t secondFileCount = 1;
};

/// A run of lines, against the rest of its file.
struct StyleWindow {
    LineRange lines;
    /// From 0, unlike the rest of the file, to 1, like it. A guide to the eye: it is not a weight.
    double likeness = 1;
};

struct StyleStrip {
    ExhibitId file{};
    /// Why there are no windows.
    InconclusiveReason reason = InconclusiveReason::None;
    /// In order, without overlap.
    std::vector<StyleWindow> windows;
    /// The lines at which the code before and after is clearly in different styles.
    std::vector<std::uint32_t> changes;
};

} // namespace ductus
