#pragma once

#include "habit_tally.h"

#include <string>

namespace ductus {

/// How many authors of a population take each way of each habit.
class HabitCensus {
public:
    /// Counted on the training authors of the shipped models. It is empty for Language::Other.
    static const HabitCensus& reference(Language language);

    /// `author` is the tally of all of one author's files.
    void addAuthor(const HabitTally& author);

    [[nodiscard]] std::size_t authors() const { return authors_; }
    /// Among the authors whose code gave them the choice. Empty where too few had it to tell.
    [[nodiscard]] std::optional<double> share(std::string_view habit, std::string_view way) const;

    /// Rows of language, habit, way and authors: the form of the reference table.
    [[nodiscard]] std::string table(Language language) const;

private:
    using Counts = std::map<std::string_view, std::size_t>;

    static HabitCensus readReference(Language language);

    std::size_t authors_ = 0;
    std::map<std::string_view, Counts> habits_;
};

} // namespace ductus
