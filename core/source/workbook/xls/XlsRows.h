#pragma once

#include "core/source/workbook/NumberStyle.h"
#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/xls/Biff.h"

namespace rowferry {

// What the sheets of an .xls share.
struct XlsGlobals
{
    BiffDialect dialect;
    NumberStyles styles;
    std::vector<std::optional<std::string_view>> strings; // Empty where one is damaged.
    Arena stringText;
};

// `sheet` starts at the sheet's Begin record, and must outlive the cutter. A row's text is its cells' records. Throws
// `damage` if the sheet has no end.
std::unique_ptr<RecordCutter> cutXlsRows(std::string_view sheet, const Failure& damage);

std::unique_ptr<RowParser> newXlsRowParser(const XlsGlobals& globals, Arena& arena);

} // namespace rowferry
