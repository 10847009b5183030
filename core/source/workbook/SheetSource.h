#pragma once

#include "core/source/workbook/Workbook.h"

namespace rowferry {

// The table on one sheet, whatever the workbook's format. Null if the sheet is empty.
std::unique_ptr<Source> openSheet(const std::shared_ptr<const Workbook>& workbook, size_t sheetIndex,
                                  const ReadOptions& options);

// Whether the sheet is only a few lines of remarks, as on a cover before the data.
bool isCoverSheet(const Workbook& workbook, size_t sheetIndex);

} // namespace rowferry
