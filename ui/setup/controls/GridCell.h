#pragma once

#include "ui/common/Theme.h"

#include <QIcon>
#include <QVariant>

#include <optional>

namespace rowferry {

// How one cell of a read-only grid looks. A model makes one, and lets it answer for every role.
struct GridCell
{
    QString text;
    QString toolTip; // The text itself when empty, since it may be cut off.
    std::optional<Tone> tone;
    QIcon icon;
    bool isItalic = false;
    std::optional<Tone> background;

    static bool answers(int role);
    QVariant data(int role) const;
};

} // namespace rowferry
