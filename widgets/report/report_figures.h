#pragma once

#include "dossier.h"

#include <QPicture>

// The window's plots, recorded for the page. Each call waits for the GUI thread to draw.

namespace ductus {

using DossierPtr = std::shared_ptr<const Dossier>;

QPicture mapFigure(const DossierPtr& dossier, Progress& progress);
/// By file where the matrix of files was small enough to be stored, and else by author.
QPicture matrixFigure(const DossierPtr& dossier, Progress& progress);
QPicture rocFigure(const std::vector<EngineValidation>& engines, Progress& progress);
QPicture detFigure(const std::vector<EngineValidation>& engines, Progress& progress);
QPicture tippettFigure(const EngineValidation& engine, Progress& progress);
QPicture scoreFigure(const EngineScore& score, Progress& progress);

bool hasFileMatrix(const CaseFindings& findings);

} // namespace ductus
