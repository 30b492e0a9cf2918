#pragma once

#include "analysis_settings.h"
#include "exhibit.h"
#include "progress.h"
#include "weight.h"

#include <QString>

// The product's terms in the user's language. Titles are for cells and labels; the rest are sentences.

namespace ductus {

/// "Describing files", without a full stop.
QString stageTitle(Stage stage);
QString roleTitle(Role role);
QString languageTitle(Language language);
QString formatCodeKind(CodeKind kind);
QString viewTitle(CodeView view);
QString engineTitle(EngineKind engine);
QString engineDescription(EngineKind engine);

/// "Moderately strong support".
QString bandTitle(Band band);
/// "100 to 1,000".
QString bandRange(Band band);
QString conclusionTitle(Conclusion conclusion);
/// "Too short". Like the next two, empty for None.
QString noOpinionTitle(InconclusiveReason reason);
QString noOpinionSentence(InconclusiveReason reason);
QString conflictSentence(Conflict conflict);
/// "120 known authors of this case".
QString populationTitle(const Population& population);

} // namespace ductus
