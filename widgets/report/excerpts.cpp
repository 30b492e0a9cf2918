#include "excerpts.h"

#include "dossier.h"
#include "plot_colours.h"
#include "tokens.h"
#include "typesetter.h"

#include <QPainter>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

constexpr std::uint32_t runLength = 9;
constexpr std::uint32_t wholeFileLines = 32;
constexpr std::uint32_t passageLines = 12;
constexpr int mostRowsForLine = 3;
constexpr double columnGap = 10 * pt;
constexpr double gutter = 31 * pt;

struct CodeRow {
    QString number;
    QString marks;
    QString code;
    /// From -1 to 1.
    double weight = 0;
};

/// One file of a comparison.
struct ExcerptSide {
    const Exhibit& exhibit;
    std::span<const float> weights;
    std::vector<LineRange> shared;
    std::vector<std::string_view> lines = splitLines(*exhibit.text);
};

QString withVisibleTabs(const QString& line) {
    QString result;
    for (const QChar character : line)
        result += character == u'\t' ? u"→"_s.leftJustified(4 - result.size() % 4) : QString(character);
    return result;
}

std::vector<CodeRow> codeRows(const Dossier& dossier, const ExcerptSide& side,
                              const std::vector<LineRange>& ranges, qsizetype columns) {
    float heaviest = 1e-20F;
    for (const float weight : side.weights)
        heaviest = std::max(heaviest, std::abs(weight));
    std::vector<CodeRow> rows;
    for (const LineRange& range : ranges) {
        if (!rows.empty())
            rows.push_back({u"⋮"_s});
        for (std::uint32_t line = range.first; line <= range.last && line < side.lines.size(); ++line) {
            double weight = line < side.weights.size() ? side.weights[line] / heaviest : 0;
            weight = std::abs(weight) < 0.2 ? 0 : weight;
            const bool shared = std::ranges::any_of(side.shared, [&](const LineRange& passage) {
                return passage.first <= line && line <= passage.last;
            });
            const QString marks = (weight > 0   ? u"+"_s
                                   : weight < 0 ? u"−"_s
                                                : u" "_s) +
                                  (shared ? u'=' : u' ');
            QString code = withVisibleTabs(dossier.codeLine(side.exhibit.id, line, side.lines[line]));
            if (code.size() > columns * mostRowsForLine)
                code = code.first(columns * mostRowsForLine - 1) + u'…';
            rows.push_back({QString::number(line + 1), marks, code.left(columns), weight});
            for (qsizetype start = columns; start < code.size(); start += columns)
                rows.push_back({u"↳"_s, {}, code.mid(start, columns), weight});
        }
    }
    return rows;
}

void paintCodeRow(QPainter& painter, const CodeRow& row, double left, double width) {
    const TypeStyle style = typeStyle(Type::Code);
    const double baseline = style.lineHeight * 0.76;
    painter.fillRect(QRectF(left, 0, gutter - 2 * pt, style.lineHeight + 1), QColor(ink::panel));
    if (row.weight != 0)
        painter.fillRect(QRectF(left + gutter - 2 * pt, 0, width - gutter + 2 * pt, style.lineHeight + 1),
                         PlotColours().diverging(std::copysign(0.06, row.weight) + 0.24 * row.weight));
    painter.setFont(style.font);
    painter.setPen(QColor(ink::faint));
    painter.drawText(QPointF(left, baseline), row.number.rightJustified(5) + row.marks);
    painter.setPen(style.colour);
    // Left to right whatever the script, as in an editor.
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.drawText(QPointF(left + gutter, baseline), row.code);
}

void writeSideBySide(Typesetter& page, const Dossier& dossier, const QString& title,
                     const std::array<ExcerptSide, 2>& sides,
                     const std::array<std::vector<LineRange>, 2>& ranges) {
    const TypeStyle code = typeStyle(Type::Code);
    const double width = (page.width() - columnGap) / 2;
    const auto columns =
        static_cast<qsizetype>((width - gutter) / QFontMetricsF(code.font).horizontalAdvance(u'0'));
    std::array rows{codeRows(dossier, sides[0], ranges[0], columns),
                    codeRows(dossier, sides[1], ranges[1], columns)};
    const std::size_t count = std::max(rows[0].size(), rows[1].size());
    page.need(static_cast<double>(std::min<std::size_t>(count, 40)) * code.lineHeight + 64 * pt);
    page.label(title);

    const auto name = [&](const ExcerptSide& side) {
        return TextBlock(shortened(dossier.exhibitTitle(side.exhibit.id), 100), typeStyle(Type::CellHead),
                         width);
    };
    const std::array names{name(sides[0]), name(sides[1])};
    const double headHeight = std::max(names[0].height(), names[1].height()) + 3 * pt;
    page.place(headHeight + pt, [=](QPainter& painter) {
        for (const TextBlock& text : names) {
            text.draw(painter, {});
            painter.fillRect(QRectF(0, headHeight, width, 0.7 * pt), QColor(ink::text));
            painter.translate(width + columnGap, 0);
        }
    });
    rows[0].resize(count);
    rows[1].resize(count);
    for (std::size_t row = 0; row < count; ++row)
        page.place(code.lineHeight, [width, left = rows[0][row], right = rows[1][row]](QPainter& painter) {
            paintCodeRow(painter, left, 0, width);
            paintCodeRow(painter, right, width + columnGap, width);
        });
    page.space(5 * pt);
}

std::vector<LineRange> openingOf(const LineRange& passage) {
    return {{passage.first, std::min(passage.last, passage.first + passageLines - 1)}};
}

} // namespace

std::vector<LineRange> tellingLines(std::span<const float> weights, std::size_t lineCount) {
    if (lineCount == 0)
        return {};
    const auto last = static_cast<std::uint32_t>(lineCount - 1);
    if (lineCount <= wholeFileLines)
        return {{0, last}};
    std::vector<float> left(weights.begin(), weights.end());
    std::vector<LineRange> runs;
    for (const int sign : {1, -1, 0}) {
        const auto worth = [sign](float weight) {
            return sign == 0 ? std::abs(weight) : static_cast<float>(sign) * weight;
        };
        const auto best = std::ranges::max_element(left, {}, worth);
        if (best == left.end() || worth(*best) <= 0)
            continue;
        const auto centre = static_cast<std::uint32_t>(best - left.begin());
        const std::uint32_t first =
            std::min(std::max(centre, runLength / 2) - runLength / 2, last + 1 - runLength);
        runs.push_back({first, first + runLength - 1});
        for (std::uint32_t line = first; line < first + runLength && line < left.size(); ++line)
            left[line] = 0;
    }
    if (runs.empty())
        return {{0, 2 * runLength - 1}};
    std::ranges::sort(runs, {}, &LineRange::first);
    std::vector<LineRange> merged;
    for (const LineRange& run : runs)
        if (!merged.empty() && run.first <= merged.back().last + 2)
            merged.back().last = run.last;
        else
            merged.push_back(run);
    return merged;
}

void writeExcerpts(Typesetter& page, const Dossier& dossier, const Comparison& comparison) {
    const Exhibit* first = dossier.evidence.find(comparison.first);
    const Exhibit* second = dossier.evidence.find(comparison.second);
    if (first == nullptr || second == nullptr || !first->text || !second->text)
        return;
    const Reasons& reasons = comparison.reasons;
    std::array<ExcerptSide, 2> sides{
        {{*first, reasons.firstLineWeights, {}}, {*second, reasons.secondLineWeights, {}}}};
    for (const SharedPassage& passage : reasons.passages) {
        sides[0].shared.push_back(passage.first);
        sides[1].shared.push_back(passage.second);
    }

    const bool copied = comparison.weight.reason == InconclusiveReason::Copying;
    if (!copied) {
        writeSideBySide(page, dossier, Report::tr("The lines that weigh most"), sides,
                        {tellingLines(sides[0].weights, sides[0].lines.size()),
                         tellingLines(sides[1].weights, sides[1].lines.size())});
        page.paragraph(Report::tr("+ (blue) weighs for the same author, − (orange) against. "
                                  "= is shared word for word. → is a tab."),
                       Type::Small);
    }
    const bool shownWhole =
        !copied && std::max(sides[0].lines.size(), sides[1].lines.size()) <= wholeFileLines;
    if (reasons.passages.empty() || shownWhole)
        return;
    sides[0].weights = sides[1].weights = {};
    const SharedPassage longest = std::ranges::max(reasons.passages, {}, &SharedPassage::tokens);
    writeSideBySide(page, dossier, Report::tr("The start of the longest shared passage"), sides,
                    {openingOf(longest.first), openingOf(longest.second)});
}

} // namespace ductus
