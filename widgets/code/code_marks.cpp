#include "code_marks.h"

#include "parts.h"
#include "safe_text.h"

#include <QPainter>

#include <cmath>

namespace ductus {
namespace {

using Shape = LineMark::Shape;

LineMark markOf(Shape shape, const LineRange& lines, Tone tone, double strength, const QString& tip) {
    return {shape, static_cast<int>(lines.first), static_cast<int>(lines.last), tone, strength, tip};
}

class Swatch final : public QWidget {
public:
    explicit Swatch(Tone tone) : tone_(tone) { setFixedSize(12, 12); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), toneWash(tone_, 1.6));
    }

private:
    Tone tone_;
};

} // namespace

void markIgnoredLines(LineMarks& marks, const FileFinding* file) {
    if (!file)
        return;
    for (const LineRange& lines : file->baseLines)
        marks.push_back(markOf(Shape::Wash, lines, Tone::Neutral, 0.6,
                               CodeEdit::tr("Base code: it does not count as style.")));
    for (const LineRange& lines : file->starterLines)
        marks.push_back(
            markOf(Shape::Wash, lines, Tone::Neutral, 0.6,
                   CodeEdit::tr("Starter code or a tool's template: it does not count as style.")));
    for (const LineRange& lines : file->generatedLines)
        marks.push_back(markOf(Shape::Wash, lines, Tone::Neutral, 0.6,
                               CodeEdit::tr("Generated code: it does not count as style.")));
    for (const ClaimFinding& claim : file->claims)
        marks.push_back(markOf(Shape::Wash, {claim.line, claim.line}, Tone::Neutral, 0.6,
                               CodeEdit::tr("A name or address is a claim: it does not count as style.")));
}

void markWeights(LineMarks& marks, std::span<const float> weights, float largest) {
    // Nearly every line has some weight; colouring them all would hide those that matter.
    constexpr double faintest = 0.15;
    const QString forTip = CodeEdit::tr("This line weighs for a common author.");
    const QString againstTip = CodeEdit::tr("This line weighs against a common author.");
    for (std::uint32_t line = 0; line < weights.size() && largest > 0; ++line) {
        const double share = weights[line] / largest;
        if (std::abs(share) >= faintest)
            marks.push_back(markOf(Shape::Wash, {line, line}, share > 0 ? Tone::Same : Tone::Different,
                                   std::abs(share), share > 0 ? forTip : againstTip));
    }
}

void markPassage(LineMarks& marks, const LineRange& lines) {
    marks.push_back(markOf(Shape::Bar, lines, Tone::Shared, 1,
                           CodeEdit::tr("Both files have this passage word for word.")));
}

void markStyle(LineMarks& marks, const StyleStrip& strip) {
    for (const StyleWindow& window : strip.windows) {
        const bool like = window.likeness >= 0.5;
        marks.push_back(markOf(Shape::Bar, window.lines, like ? Tone::Same : Tone::Different,
                               0.15 + 1.7 * std::abs(window.likeness - 0.5),
                               like ? CodeEdit::tr("These lines are like the rest of the file.")
                                    : CodeEdit::tr("These lines are unlike the rest of the file.")));
    }
    for (const std::uint32_t line : strip.changes)
        marks.push_back(
            markOf(Shape::Rule, {line, line}, Tone::Different, 1, CodeEdit::tr("The style changes here.")));
}

void markNotes(LineMarks& marks, std::span<const Note> notes, ExhibitId exhibit) {
    for (const Note& note : notes)
        if (note.exhibit == exhibit && note.line)
            marks.push_back(markOf(Shape::Flag, {*note.line, *note.line}, Tone::Caution, 1,
                                   note.text.isEmpty() ? CodeEdit::tr("Bookmark") : visibleCode(note.text)));
}

QWidget* markLegend(const std::vector<std::pair<Tone, QString>>& entries) {
    QBoxLayout* layout = hbox({}, 5);
    for (const auto& [tone, text] : entries) {
        QLabel* meaning = mutedLabel(text);
        meaning->setWordWrap(false);
        meaning->setMinimumWidth(1);
        layout->addWidget(new Swatch(tone));
        layout->addWidget(meaning);
        layout->addSpacing(8);
    }
    return boxed(layout);
}

} // namespace ductus
