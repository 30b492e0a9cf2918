#pragma once

#include "case_findings.h"
#include "case_records.h"
#include "code_edit.h"

#include <span>

/// How findings and notes are drawn on code.
namespace ductus {

using LineMarks = std::vector<LineMark>;

/// Base code, generated code and claims: the lines that do not count as style. `file` may be null.
void markIgnoredLines(LineMarks& marks, const FileFinding* file);
/// `largest` is the weight that gets the deepest colour.
void markWeights(LineMarks& marks, std::span<const float> weights, float largest);
void markPassage(LineMarks& marks, const LineRange& lines);
void markStyle(LineMarks& marks, const StyleStrip& strip);
void markNotes(LineMarks& marks, std::span<const Note> notes, ExhibitId exhibit);

/// A row of colour swatches with what they mean.
QWidget* markLegend(const std::vector<std::pair<Tone, QString>>& entries);

} // namespace ductus
