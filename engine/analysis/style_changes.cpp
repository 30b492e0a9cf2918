#include "questions.h"

#include <cmath>

namespace ductus {
namespace {

constexpr std::size_t shortestWindow = 8;
constexpr std::size_t mostWindows = 32;
/// How many written lines on each side of a place stand for the code around it.
constexpr std::size_t contextLines = 60;
/// A change needs this many windows on each side, as a file's opening never looks like its body.
constexpr std::size_t windowsBesideChange = 2;
/// In log10 likelihood ratios, chosen on files of validation authors, whole and spliced.
constexpr float changeThreshold = -1.5F;

/// Cuts a file's style text at its written lines, which are counted from 0.
class Cutter {
public:
    explicit Cutter(const NormalizedSource& style) : style_(style), written_(findWrittenLines(style)) {}

    [[nodiscard]] std::size_t size() const { return written_.size(); }
    [[nodiscard]] LineRange range(std::size_t first, std::size_t end) const {
        return {written_[first],
                end < size() ? std::max(written_[end], written_[first] + 1) - 1 : written_.back()};
    }
    [[nodiscard]] NormalizedSource part(std::size_t first, std::size_t end) const {
        const LineRange lines = range(first, end);
        return filterLines(style_, [&](std::uint32_t line) { return holds(lines, line); });
    }
    [[nodiscard]] NormalizedSource before(std::size_t place) const {
        return part(contextStart(place), place);
    }
    [[nodiscard]] NormalizedSource after(std::size_t place) const {
        return part(place, place + contextLines);
    }
    [[nodiscard]] NormalizedSource around(std::size_t first, std::size_t end) const {
        const LineRange inner = range(first, end);
        const LineRange outer = range(contextStart(first), end + contextLines);
        return filterLines(style_,
                           [&](std::uint32_t line) { return holds(outer, line) && !holds(inner, line); });
    }

private:
    static bool holds(LineRange lines, std::uint32_t line) {
        return line >= lines.first && line <= lines.last;
    }
    static std::size_t contextStart(std::size_t place) { return place - std::min(place, contextLines); }

    const NormalizedSource& style_;
    std::vector<std::uint32_t> written_;
};

} // namespace

StyleStrip findStyleChanges(const AnalysisContext& context, std::size_t file, Progress& progress) {
    const PreparedFile& prepared = context.file(file);
    StyleStrip strip{.file = prepared.exhibit->id, .reason = prepared.excluded};
    if (prepared.usable() && prepared.language() == Language::Other)
        strip.reason = InconclusiveReason::LanguageNotValidated;
    else if (prepared.usable() && prepared.styleLines < 3 * shortestWindow)
        strip.reason = InconclusiveReason::TooShort;
    if (strip.reason != InconclusiveReason::None)
        return strip;

    const Cutter cutter(context.getSample(file).source);
    const std::size_t windows = std::min(cutter.size() / shortestWindow, mostWindows);
    const auto start = [&](std::size_t window) { return window * cutter.size() / windows; };
    std::vector<NormalizedSource> parts;
    std::vector<NormalizedSource> contexts;
    for (std::size_t window = 0; window < windows; ++window) {
        parts.push_back(cutter.part(start(window), start(window + 1)));
        contexts.push_back(cutter.around(start(window), start(window + 1)));
    }
    for (std::size_t window = windowsBesideChange; window + windowsBesideChange <= windows; ++window) {
        parts.push_back(cutter.before(start(window)));
        contexts.push_back(cutter.after(start(window)));
    }
    std::vector<SampleSet> rows;
    std::vector<SampleSet> columns;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        rows.push_back({{prepared.sample.value(), &parts[index]}});
        columns.push_back({{prepared.sample.value(), &contexts[index]}});
    }
    const Scores scores = context.scorer().scorePairs(EngineKind::Fused, rows, columns, progress);
    // The strip is no finding, so it shows the calibrated scores without their bounds.
    const auto getScore = [&](std::size_t index) { return scores[index, index].score; };

    for (std::size_t window = 0; window < windows; ++window)
        strip.windows.push_back(
            {cutter.range(start(window), start(window + 1)), 1 / (1 + std::pow(10.0, -getScore(window)))});
    // One change lowers the ratios of its neighbours too, so only the lowest of each dip is reported.
    for (std::size_t first = windows; first < parts.size(); ++first) {
        std::size_t lowest = first;
        for (; first < parts.size() && getScore(first) <= changeThreshold; ++first)
            lowest = getScore(first) < getScore(lowest) ? first : lowest;
        if (getScore(lowest) <= changeThreshold)
            strip.changes.push_back(strip.windows[lowest - windows + windowsBesideChange].lines.first);
    }
    return strip;
}

} // namespace ductus
