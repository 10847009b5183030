#pragma once

#include "core/source/export/RejectsWriter.h"

namespace rowferry {

// A row as both kinds of export write it: the original cells, at least as many as there are columns, and then the
// line and the error. All of it is valid UTF-8.
struct ExportRow
{
    std::vector<Cell> cells;
    std::optional<size_t> failingIndex;
    Arena arena;
};

struct ExportLimits
{
    bool keepsQuotes = false; // Whether the file itself can tell quoted text from bare.
    std::optional<qsizetype> longestCell; // In UTF-16 units.
};

ExportRow exportHeader(const QStringList& columns);

// Points into `row`.
ExportRow exportRow(const RejectedRow& row, const RejectsOrigin& origin, const ExportLimits& limits);

} // namespace rowferry
