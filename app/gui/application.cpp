#include "application.h"

#include "translations.h"

#include <QApplication>
#include <QFile>
#include <QSettings>

namespace ductus {

void setUpApplication() {
    QApplication::setOrganizationName("Ductus");
    QApplication::setApplicationName("Ductus");
    QApplication::setApplicationVersion(DUCTUS_VERSION);
    QApplication::setDesktopFileName("ductus");
    QApplication::setWindowIcon(QIcon(":/icons/ductus.svg"));
    // The list of recent cases is nobody else's business. QSettings keeps the permissions of its file.
    QSettings settings;
    settings.setValue("version", DUCTUS_VERSION);
    settings.sync();
    QFile::setPermissions(settings.fileName(), QFile::ReadOwner | QFile::WriteOwner);
    installTranslations(chosenLanguage());
    applyTheme(chosenTheme());
}

ThemeChoice chosenTheme() {
    return static_cast<ThemeChoice>(
        std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(ThemeChoice::Dark)));
}

void chooseTheme(ThemeChoice theme) {
    QSettings().setValue("theme", static_cast<int>(theme));
    applyTheme(theme);
}

QString chosenLanguage() {
    const QString language = QSettings().value("language").toString();
    return availableLanguages().contains(language) ? language : QString();
}

void chooseLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

} // namespace ductus
