#include "ui/window/Preferences.h"

#include "core/history/Retention.h"
#include "core/model/Language.h"
#include "core/model/Names.h"
#include "core/model/Text.h"
#include "core/model/storage/Files.h"

#include <QSettings>

namespace rowferry {

template <>
inline constexpr std::array enumNames<Theme>{"system", "light", "dark"};

namespace {

constexpr auto themeKey = "window/theme"_L1;
constexpr auto geometryKey = "window/geometry"_L1;
constexpr auto splittersGroup = "splitters"_L1;

} // namespace

Preferences Preferences::load()
{
    const QSettings settings(settingsPath(), QSettings::IniFormat);
    return {fromName<Theme>(settings.value(themeKey).toString()).value_or(Theme::System), rowferry::daysToKeepImports(),
            chosenLanguage()};
}

void Preferences::save() const
{
    makeSettingsFile();
    QSettings(settingsPath(), QSettings::IniFormat).setValue(themeKey, nameOf(theme));
    chooseLanguage(language);
    setDaysToKeepImports(daysToKeepImports);
}

WindowLayout WindowLayout::load()
{
    QSettings settings(settingsPath(), QSettings::IniFormat);
    WindowLayout layout{settings.value(geometryKey).toByteArray()};
    settings.beginGroup(splittersGroup);
    for (const QString& name : settings.childKeys())
        layout.splitters.insert(name, settings.value(name).toByteArray());
    return layout;
}

void WindowLayout::save() const
{
    makeSettingsFile();
    QSettings settings(settingsPath(), QSettings::IniFormat);
    settings.setValue(geometryKey, geometry);
    settings.beginGroup(splittersGroup);
    for (auto splitter = splitters.begin(); splitter != splitters.end(); ++splitter)
        settings.setValue(splitter.key(), splitter.value());
}

} // namespace rowferry
