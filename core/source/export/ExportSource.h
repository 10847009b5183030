#pragma once

#include "core/source/Source.h"

namespace rowferry {

bool isRejectsExport(const SourceInfo& info);

// Reads a rejects export as the rows that it stands for: without its marker columns, and with cells that mean what they
// meant in the original. `flat` is the file as ordinary text or as a workbook.
std::unique_ptr<Source> readAsRejectsExport(std::unique_ptr<Source> flat, bool padsShortRows);

} // namespace rowferry
