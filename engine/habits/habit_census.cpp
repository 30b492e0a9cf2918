#include "habit_census.h"

#include "tokens.h"

#include <array>
#include <charconv>

namespace ductus {
namespace {

constexpr std::string_view referenceTable =
#include "reference_habits.inc"
    ;

constexpr std::string_view everyHabit = "all";
constexpr std::string_view wavering = "mixed";
constexpr std::size_t fewestAuthorsForShare = 10;

std::string_view takeCell(std::string_view& row) {
    const std::string_view cell = row.substr(0, row.find(','));
    row.remove_prefix(std::min(cell.size() + 1, row.size()));
    return cell;
}

} // namespace

HabitCensus HabitCensus::readReference(Language language) {
    HabitCensus census;
    for (std::string_view row : splitLines(referenceTable)) {
        if (takeCell(row) != languageName(language))
            continue;
        const std::string_view habit = takeCell(row);
        const std::string_view way = takeCell(row);
        std::from_chars(row.data(), row.data() + row.size(),
                        habit == everyHabit ? census.authors_ : census.habits_[habit][way]);
    }
    return census;
}

const HabitCensus& HabitCensus::reference(Language language) {
    static const std::array all{readReference(Language::Other), readReference(Language::Cpp),
                                readReference(Language::Java), readReference(Language::Python)};
    return all.at(static_cast<std::size_t>(language));
}

void HabitCensus::addAuthor(const HabitTally& author) {
    ++authors_;
    for (const auto& [habit, ways] : author.habits())
        ++habits_[habit][author.usualWay(habit).value_or(wavering)];
}

std::optional<double> HabitCensus::share(std::string_view habit, std::string_view way) const {
    const auto counts = habits_.find(habit);
    if (counts == habits_.end())
        return std::nullopt;
    std::size_t all = 0;
    std::size_t taking = 0;
    for (const auto& [name, authors] : counts->second) {
        all += authors;
        taking += name == way ? authors : 0;
    }
    if (all < fewestAuthorsForShare)
        return std::nullopt;
    return static_cast<double>(taking) / static_cast<double>(all);
}

std::string HabitCensus::table(Language language) const {
    std::string rows;
    const auto addRow = [&](std::string_view habit, std::string_view way, std::size_t authors) {
        for (const std::string_view cell : {languageName(language), habit, way})
            rows.append(cell) += ',';
        (rows += std::to_string(authors)) += '\n';
    };
    addRow(everyHabit, {}, authors_);
    for (const auto& [habit, counts] : habits_)
        for (const auto& [way, authors] : counts)
            addRow(habit, way, authors);
    return rows;
}

} // namespace ductus
