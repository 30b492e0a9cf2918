#pragma once

#include "language.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace ductus {

/// How often some code takes each way of each habit. The names are literals that outlive it.
class HabitTally {
public:
    struct Way {
        std::size_t count = 0;
        std::uint32_t firstLine = 0;
    };
    using Ways = std::map<std::string_view, Way>;

    void note(std::string_view habit, std::string_view way, std::uint32_t line, std::size_t count = 1);
    void add(const HabitTally& other);

    [[nodiscard]] const std::map<std::string_view, Ways>& habits() const { return habits_; }
    /// The way taken at least two times in three. Code that wavers has no habit.
    [[nodiscard]] std::optional<std::string_view> usualWay(std::string_view habit) const;
    [[nodiscard]] std::optional<std::uint32_t> lineOf(std::string_view habit, std::string_view way) const;

private:
    std::map<std::string_view, Ways> habits_;
};

/// Only the lines flagged in `read` count.
HabitTally observeHabits(std::string_view text, Language language, const std::vector<bool>& read);

} // namespace ductus
