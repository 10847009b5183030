#pragma once

#include <QString>

#include <optional>

namespace rowferry {

// Why one row is rejected.
struct Problem
{
    // The same words for every row with this kind of fault, such as "Not a number". Rows are grouped by it and the
    // column.
    QString reason;
    // What is wrong and what to do, without the line or the column: "call us" is not a number. Enter one, such
    // as 12.50.
    QString message;
    // Among the file's columns. Empty when the whole record is at fault.
    std::optional<int> columnIndex;
};

} // namespace rowferry
