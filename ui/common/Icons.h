#pragma once

#include "ui/common/Theme.h"

#include <QIcon>

#include <optional>

namespace rowferry {

// The drawing resources/icons/NAME.svg, sharp at any scale. It takes the colour of text, or of a tone, from the
// palette of the moment.
QIcon themedIcon(const char* name, std::optional<Tone> tone = {});

// The sign that goes with a tone, in its colour.
QIcon toneIcon(Tone tone);

} // namespace rowferry
