#pragma once

#include "core/source/layout/CellLooks.h"
#include "core/source/layout/Layout.h"

namespace rowferry {

// Tells the rows at the top of a sample apart. Rows are named by their index in the sample.
//
// The evidence is words above a column of numbers or dates, and rows that fill less of the table than the names do.
// Without evidence the first row is the header, and no row is set aside: a wrong name shows, and a lost row does not.
class HeaderSearch
{
public:
    HeaderSearch(std::span<const SampleRow> rows, RowLengths lengths);

    std::optional<size_t> findHeader() const;
    size_t findDataWithoutHeader() const;

    // Passes over a units row, a ruling and repeats of the header.
    size_t findDataBelow(size_t header) const;

    size_t usualLength() const { return m_usualLength; }
    bool holdsTypedValues(size_t column, size_t fromRow) const;

private:
    struct RowFacts
    {
        std::vector<CellLook> looks;
        size_t filledCount = 0;
        size_t distinctCount = 0;
        size_t extent = 0; // Up to the last cell that is filled.
    };

    // A row against the columns below it that are mostly typed.
    struct Contrast
    {
        size_t nameCount = 0;
        size_t valueCount = 0;
        size_t typedColumnCount = 0;
        size_t usedColumnCount = 0;

        bool showsNames() const { return nameCount > valueCount; }
    };

    static RowFacts factsOf(const SampleRow& row);
    CellLook columnLook(size_t column, size_t fromRow) const;
    Contrast contrastOf(size_t row) const;
    bool isSeriesOfNames(size_t row) const;

    bool isFollowedByGap(size_t row) const;
    bool isTooShort(size_t row) const;
    bool fitsTable(size_t row) const;
    bool startsTable(size_t row) const;
    bool startsWithData() const;
    bool isTitleAbove(size_t row, size_t header, const Contrast& contrast) const;
    bool completesHeader(size_t row) const;
    bool isDashesOverTypes(size_t row) const;
    bool isUnitsRow(size_t row) const;

    std::span<const SampleRow> m_rows;
    RowLengths m_lengths;
    std::vector<RowFacts> m_facts;
    size_t m_usualLength = 0;
    size_t m_extent = 0;
};

// Up to the last cell that is not blank.
size_t extentOf(std::span<const Cell> cells);

} // namespace rowferry
