#pragma once

#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/ZipPackage.h"

namespace rowferry {

// Whether the latest tag of content.xml opens a sheet, and not a table inside something else.
bool opensOdsSheet(const XmlStream& content, const XmlTag& tag);

bool odsRowHoldsSomething(std::string_view row);

// A row that stands for several is given once for each.
std::unique_ptr<RecordCutter> cutOdsRows(const ZipPackage& package, size_t sheetIndex, const QString& sheetName,
                                         const std::stop_token& stop);

std::unique_ptr<RowParser> newOdsRowParser(Arena& arena);

} // namespace rowferry
