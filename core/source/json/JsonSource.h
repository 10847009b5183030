#pragma once

#include "core/source/Source.h"
#include "core/source/input/TextInput.h"

namespace rowferry {

// A JSON document or JSON Lines. The content decides which, since files are often named for the other.
std::unique_ptr<Source> openJson(const TextInput& input, const ReadOptions& options);

} // namespace rowferry
