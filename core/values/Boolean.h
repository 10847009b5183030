#pragma once

#include "core/values/Characters.h"

#include <optional>

namespace rowferry {

// true/false, yes/no or 1/0, in any case.
inline std::optional<bool> parseBoolean(std::string_view text)
{
    if (equalsInAnyCase(text, "false") || equalsInAnyCase(text, "no") || text == "0")
        return false;
    if (equalsInAnyCase(text, "true") || equalsInAnyCase(text, "yes") || text == "1")
        return true;
    return std::nullopt;
}

} // namespace rowferry
