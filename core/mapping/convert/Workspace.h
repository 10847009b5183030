#pragma once

#include "core/model/RowBatch.h"

#include <string>

namespace rowferry {

// What one chunk task lends to the steps of a conversion, which all tasks share and which therefore keep no state.
struct Workspace
{
    Arena& arena;
    RowBatch::Tidying tidying;
    std::string scratch;
    std::optional<Problem> problem; // Set by the step that refuses the current cell, whose result then means nothing.

    Value reject(QString reason, QString message)
    {
        problem = Problem{std::move(reason), std::move(message)};
        return {};
    }
};

// A JSON or workbook number, which has a decimal point whatever the column's convention.
inline bool isTypedNumber(const Cell& cell)
{
    return cell.kind == Cell::Kind::Number || cell.kind == Cell::Kind::SheetNumber;
}

} // namespace rowferry
