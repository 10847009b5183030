#pragma once

// What the writer and the reader of a rejects export agree on.

#include "core/model/ReadOptions.h"
#include "core/model/Record.h"

namespace rowferry {

inline constexpr std::string_view lineMarker = "rowferry_line";
inline constexpr std::string_view errorMarker = "rowferry_error";

bool hasMarkerColumns(std::span<const Cell> header);

// What stands between the two markers, if the first line of the text has them.
std::optional<std::string_view> delimiterOfExport(std::string_view text);

// Whether a cell gets a leading ' in a CSV export: a spreadsheet would run it as a formula, or it has one already.
bool needsGuard(std::string_view text);

// What a flat row of text would lose is kept in a short code at the end of its error, such as [rf1 .2an 9f3c01ab].
struct RowCode
{
    // One for each cell, or none. Bare stands for "as the export is read".
    std::vector<Cell::Kind> kinds;
    // Of a row that the reader refused. It stays rejected for as long as its cells give the same one.
    std::optional<quint32> fingerprint;
    // As the whole file had them: the few rows of an export may not show them, or may suggest others.
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;

    std::string spelled() const; // With a leading space, or empty if there is nothing to keep.

    // Takes the code off the end of `error`.
    static std::optional<RowCode> takeFrom(std::string_view& error);
};

// Spreadsheets respell numbers and dates when they save, so neither fingerprint depends on those.
quint32 fingerprintOfGaps(std::span<const Cell> cells); // For a row that is too short: which cells are filled.
quint32 fingerprintOfWords(std::span<const Cell> cells);

} // namespace rowferry
