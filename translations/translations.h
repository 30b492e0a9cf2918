#pragma once

#include <QString>
#include <QStringList>

namespace ductus {

/// "en", "pt_BR" and "de".
QStringList availableLanguages();
/// The language's name for itself, for a menu.
QString nativeLanguageName(const QString& language);

/// Puts the program's words, numbers and dates into a language, or into the system's if none is named.
/// Call it once the application object exists and before any window does. Throws Error for a language
/// that is not available.
void installTranslations(const QString& language = {});

} // namespace ductus
