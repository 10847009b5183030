#pragma once

#include "core/source/Source.h"
#include "core/source/input/TextInput.h"

namespace rowferry {

// Delimited text, or fixed-width text if the options say so or give widths.
std::unique_ptr<Source> openText(const TextInput& input, const ReadOptions& options);

} // namespace rowferry
