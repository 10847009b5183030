#pragma once

#include "core/source/Source.h"
#include "core/source/input/SourceFile.h"

namespace rowferry {

// For a zip or an OLE file. The content decides the format; one that is no workbook is named for what it is.
std::unique_ptr<Source> openWorkbook(const SourceFile& file, const ReadOptions& options);

} // namespace rowferry
