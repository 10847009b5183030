#pragma once

#include <string_view>

namespace rowferry {

enum class Looks { Empty, Number, Moment, Boolean, Text };

// What one field could be, under any convention: enough to tell a header or a totals row from data.
Looks looksOf(std::string_view text);

} // namespace rowferry
