#pragma once

#include <string>
#include <string_view>

namespace rowferry {

// With its quotes, escaping only what JSON demands.
void appendJsonString(std::string& json, std::string_view utf8);

} // namespace rowferry
