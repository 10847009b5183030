#pragma once

// Months and weekdays by name, in English, German, French, Spanish, Italian, Dutch and Portuguese.

#include "core/values/Cursor.h"

namespace rowferry {

// A whole name or its first three letters or more, in any case, with or without accents. From 1.
std::optional<int> takeMonthName(Cursor& cursor);

bool takeWeekdayName(Cursor& cursor);

} // namespace rowferry
