#pragma once

// Finds the table among the first rows of a text file or a sheet.

#include "core/source/Source.h"
#include "core/source/layout/Footer.h"

namespace rowferry {

struct SampleRow
{
    qint64 line = 0; // Or sheet row, from 1.
    std::vector<Cell> cells; // As many as the row has. A sheet's rows may stop at their last value.
};

enum class RowLengths {
    Meaningful, // Delimited text: every row of the table should have as many fields as the header.
    Arbitrary, // A sheet: the table is as wide as its widest row.
};

struct Layout
{
    int headerRow = 0; // 0 for none.
    qint64 firstDataLine = 1; // Rows that start before it are not records.
    QStringList columns;
    QList<SourceInfo::TitleLine> titleLines; // With group headers and a units row.
    QStringList notes;
    FooterRule footer;

    // Fills in the columns, header row, title lines and notes.
    void describeIn(SourceInfo& info) const;
};

// `rows` are the first few hundred rows that are not blank: at least one, and reaching past a given `headerRow`.
// Throws a Failure if that row holds nothing, or there are too many columns.
Layout findLayout(std::span<const SampleRow> rows, std::optional<int> headerRow, RowLengths lengths);

bool isBlankCell(const Cell& cell);

// Whether a row holds nothing but separators and spaces, and so is not a record.
bool isBlankRow(std::span<const Cell> cells);

// For a row with too few or too many fields. Set Flaw::ragged with it.
Problem raggedRow(size_t fieldCount, size_t width);

// Empty names become column_N, and repeated ones get _2, _3 and so on.
QStringList uniqueColumnNames(QStringList names);

} // namespace rowferry
