#pragma once

#include "theme.h"

namespace ductus {

/// Names the application, and applies the analyst's theme and language. Call it before making a window.
void setUpApplication();

ThemeChoice chosenTheme();
void chooseTheme(ThemeChoice theme);
/// Empty for the system's. A change holds from the next start.
QString chosenLanguage();
void chooseLanguage(const QString& language);

} // namespace ductus
