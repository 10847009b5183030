#pragma once

#include "core/source/workbook/NumberStyle.h"
#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/xlsx/SharedStrings.h"

namespace rowferry {

// What the sheets of an .xlsx share.
struct XlsxGlobals
{
    NumberStyles styles;
    std::unique_ptr<SharedStrings> strings;
    // The program that wrote it cannot calculate, and says so. Such programs put 0 for the value of every formula.
    bool asksToBeCalculated = false;
};

// `textPerByte` is how much shared text a byte of the sheet stands for, on average.
std::unique_ptr<RecordCutter> cutXlsxRows(XmlStream sheet, double textPerByte);

std::unique_ptr<RowParser> newXlsxRowParser(const XlsxGlobals& globals, Arena& arena, const std::stop_token& stop);

} // namespace rowferry
