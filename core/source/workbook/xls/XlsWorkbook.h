#pragma once

#include "core/source/input/SourceFile.h"
#include "core/source/workbook/Workbook.h"

namespace rowferry {

// Read whole, as the format is limited to 65,536 rows a sheet.
std::shared_ptr<const Workbook> loadXls(const SourceFile& file);

} // namespace rowferry
