#pragma once

#include "ui/common/Theme.h"

#include <QMap>

#include <optional>

namespace rowferry {

// These read and write the settings file. Saving throws a Failure.

struct Preferences
{
    Theme theme = Theme::System;
    std::optional<int> daysToKeepImports;
    QString language; // Empty to follow the system.

    static Preferences load();
    void save() const;
};

// Where the window and its splitters were left.
struct WindowLayout
{
    QByteArray geometry;
    QMap<QString, QByteArray> splitters; // By object name.

    static WindowLayout load();
    void save() const;
};

} // namespace rowferry
