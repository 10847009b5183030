#pragma once

#include <QColor>

namespace rowferry {

// What a colour means. It always comes with an icon or a word.
enum class Tone { Neutral, Info, Question, Success, Warning, Error };

// These follow the application's palette, so ask again at each paint.
QColor toneColor(Tone tone); // For text and icons. Neutral is the grey of secondary text.
QColor toneBackground(Tone tone); // A tint on which ordinary text stays readable.
QColor lineColor(); // For borders and rules.

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

} // namespace rowferry
