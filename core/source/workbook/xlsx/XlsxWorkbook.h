#pragma once

#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/ZipPackage.h"

namespace rowferry {

// Also .xlsm, templates, and the strict form.
std::shared_ptr<const Workbook> loadXlsx(const ZipPackage& package);

} // namespace rowferry
