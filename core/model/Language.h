#pragma once

// The language of what people read. Imported values, JSON keys, statuses and column names never depend on it.

#include <QString>

#include <array>

namespace rowferry {

struct Language
{
    QStringView code; // As in translations/rowferry_CODE.ts.
    QStringView ownName;
};

inline constexpr std::array languages{
    Language{u"en", u"English"},
    Language{u"de", u"Deutsch"},
    Language{u"es", u"Español"},
    Language{u"fr", u"Français"},
};

// The user's setting, which is read at the next start: a code, or empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code); // Throws a Failure.

// Call it once, as soon as there is an application object with a name.
void installLanguage();

} // namespace rowferry
