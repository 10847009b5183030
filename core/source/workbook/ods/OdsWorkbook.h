#pragma once

#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/ZipPackage.h"

namespace rowferry {

// All the sheets are in one part. In a large file the search for them stops once it has the one to read.
std::shared_ptr<const Workbook> loadOds(const ZipPackage& package, const std::optional<QString>& wantedSheet);

} // namespace rowferry
