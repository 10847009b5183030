#pragma once

#include "core/source/workbook/NumberStyle.h"
#include "core/source/workbook/Workbook.h"
#include "core/source/workbook/xlsx/SharedStrings.h"

namespace rowferry {

// `textPerByte` is how much shared text a byte of the sheet stands for, on average.
std::unique_ptr<RecordCutter> cutXlsxRows(XmlStream sheet, double textPerByte);

std::unique_ptr<RowParser> newXlsxRowParser(const NumberStyles& styles, SharedStrings& strings, Arena& arena,
                                            const std::stop_token& stop);

} // namespace rowferry
