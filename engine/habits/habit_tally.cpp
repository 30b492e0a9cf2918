#include "habit_tally.h"

#include "code_reader.h"

namespace ductus {

void HabitTally::note(std::string_view habit, std::string_view way, std::uint32_t line, std::size_t count) {
    habits_[habit].try_emplace(way, Way{.firstLine = line}).first->second.count += count;
}

void HabitTally::add(const HabitTally& other) {
    for (const auto& [habit, ways] : other.habits_)
        for (const auto& [name, way] : ways)
            note(habit, name, way.firstLine, way.count);
}

std::optional<std::string_view> HabitTally::usualWay(std::string_view habit) const {
    const auto ways = habits_.find(habit);
    if (ways == habits_.end())
        return std::nullopt;
    std::size_t all = 0;
    for (const auto& [name, way] : ways->second)
        all += way.count;
    for (const auto& [name, way] : ways->second)
        if (3 * way.count >= 2 * all)
            return name;
    return std::nullopt;
}

std::optional<std::uint32_t> HabitTally::lineOf(std::string_view habit, std::string_view way) const {
    const auto ways = habits_.find(habit);
    if (ways == habits_.end() || !ways->second.contains(way))
        return std::nullopt;
    return ways->second.at(way).firstLine;
}

HabitTally observeHabits(std::string_view text, Language language, const std::vector<bool>& read) {
    HabitTally tally;
    const CodeReader code(text, language, read, tally);
    observeLayout(code);
    observeSpacing(code);
    observeIdioms(code);
    return tally;
}

} // namespace ductus
