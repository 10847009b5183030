#pragma once

#include "core/source/Source.h"
#include "core/source/input/SourceFile.h"

namespace rowferry {

// In the encoding that the file declares, unless the options name one.
std::unique_ptr<Source> openXml(const SourceFile& file, const ReadOptions& options);

} // namespace rowferry
