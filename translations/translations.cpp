#include "translations.h"

#include "error.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace ductus {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages())
        for (const QString& language : availableLanguages())
            if (QLocale(wanted).language() == QLocale(language).language())
                return language;
    return u"en"_s;
}

void installCatalogue(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(u"ductus"_s);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList availableLanguages() {
    return {u"en"_s, u"pt_BR"_s, u"de"_s};
}

QString nativeLanguageName(const QString& language) {
    if (language == u"pt_BR")
        return u"Português (Brasil)"_s;
    return language == u"de" ? u"Deutsch"_s : u"English"_s;
}

void installTranslations(const QString& language) {
    const QString chosen = language.isEmpty() ? systemLanguage() : language;
    if (!availableLanguages().contains(chosen))
        throw Error(u"There is no translation into \"%1\". Choose one of: %2."_s
                        .arg(language, availableLanguages().join(u", "_s))
                        .toStdString());

    // Numbers follow the words: "1.000" in an English sentence would be read as one.
    const QLocale system = QLocale::system();
    QLocale::setDefault(system.language() == QLocale(chosen).language() ? system : QLocale(chosen));

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(u"ductus"_s));
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + chosen);
    installCatalogue(u":/translations/ductus_"_s + chosen);
}

} // namespace ductus
