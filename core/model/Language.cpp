#include "core/model/Language.h"

#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace rowferry {
namespace {

constexpr auto languageKey = "language"_L1;
constexpr auto sourceLanguage = "en"_L1;

bool isTranslated(const QString& code)
{
    return std::ranges::find(languages, QStringView(code), &Language::code) != languages.end();
}

QString systemLanguage()
{
    const QLocale system = QLocale::system();
    if (system.language() == QLocale::C)
        return sourceLanguage;
    for (const QString& name : system.uiLanguages()) {
        if (QString code = name.section(u'-', 0, 0); isTranslated(code))
            return code;
    }
    return sourceLanguage;
}

// Counts and dates in messages keep the user's regional form, unless that belongs to another language than the chosen.
QLocale localeFor(const QString& chosenCode)
{
    QLocale locale = QLocale::system();
    if (!chosenCode.isEmpty() && QLocale(chosenCode).language() != locale.language())
        locale = QLocale(chosenCode);
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would not group digits.
    return locale;
}

// Qt switches the C library to the user's locale. Drivers would then print 1.5 as 1,5, and libpq would translate the
// messages that are our only way to tell a server that is down from a wrong password.
void keepLibrariesUnlocalised()
{
    std::setlocale(LC_NUMERIC, "C");
#ifdef LC_MESSAGES
    std::setlocale(LC_MESSAGES, "C");
#endif
}

void installCatalogue(const QString& path)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString chosenLanguage()
{
    const QString code = QSettings(settingsPath(), QSettings::IniFormat).value(languageKey).toString();
    return isTranslated(code) ? code : QString();
}

void chooseLanguage(const QString& code)
{
    makeSettingsFile();
    QSettings(settingsPath(), QSettings::IniFormat).setValue(languageKey, code);
}

void installLanguage()
{
    keepLibrariesUnlocalised();

    const QString chosen = chosenLanguage();
    QLocale::setDefault(localeFor(chosen));

    // The English catalogue holds the plural forms. It also stands behind the others, which are searched first.
    const QString ours = u":/translations/rowferry_"_s;
    installCatalogue(ours + sourceLanguage);
    const QString code = chosen.isEmpty() ? systemLanguage() : chosen;
    if (code != sourceLanguage) {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"_L1 + code);
        installCatalogue(ours + code);
    }
}

} // namespace rowferry
