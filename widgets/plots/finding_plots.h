#pragma once

#include "case_findings.h"

#include <functional>
#include <span>

// How findings go into plots, for the window and the report alike. A part that has not been computed
// leaves the plot empty.

namespace ductus {

class ErrorCurvePlot;
class MapPlot;
class MatrixPlot;
class ScorePlot;
class TippettPlot;

/// Analysis::block(), bound to an analysis that it keeps alive.
using BlockSource =
    std::function<ScoreBlock(std::span<const ExhibitId> rows, std::span<const ExhibitId> columns, Progress&)>;

/// Sorted. An author's place here is their index for MapPlot::highlightAuthor() and authorIcon().
QStringList plottedAuthors(const CaseFindings& findings);

void plotMap(MapPlot& plot, const CaseFindings& findings);
/// Rows are in the order of AuthorMatrix::authors.
void plotAuthorMatrix(MatrixPlot& plot, const CaseFindings& findings);
/// Rows are in the order of FileMatrix::files. `source` serves a matrix too large to have been stored.
void plotFileMatrix(MatrixPlot& plot, const CaseFindings& findings, BlockSource source = {});
void plotErrorCurves(ErrorCurvePlot& plot, std::span<const EngineValidation> engines);
void plotTippett(TippettPlot& plot, const EngineValidation& engine);
void plotScore(ScorePlot& plot, const EngineScore& score);

} // namespace ductus
