#pragma once

#include <optional>
#include <string>

namespace rowferry {

// How delimited text is punctuated. All of it is UTF-8.
struct TextDialect
{
    std::string delimiter = ","; // Not empty, and without a line end.
    std::optional<char> quote = '"';
    std::optional<char> escape; // Makes text of a quote, a delimiter or itself. Doubling a quote always works too.
    bool carriageReturnEndsLine = false; // On its own. Before a line feed it is always part of the line end.
};

} // namespace rowferry
