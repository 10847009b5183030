#pragma once

#include "core/model/Record.h"

namespace rowferry {

// The cells of one row that hold something. Columns count from 0.
class SheetRow
{
public:
    struct PlacedCell
    {
        size_t column = 0;
        Cell cell;
    };

    void start(qint64 number);

    void put(size_t column, Cell cell)
    {
        if (cell.size > 0)
            m_cells.push_back({column, cell});
    }

    // Each of these rejects the row.
    void putError(size_t column, std::string_view error);
    void putFormulaWithoutValue(size_t column, std::string_view formula);
    void putUnreadable(size_t column, std::string_view text);

    std::span<const PlacedCell> cells() const { return m_cells; }
    const std::optional<Problem>& problem() const { return m_problem; } // Its columnIndex is the sheet's.
    QString cellName(size_t column) const; // Such as C5.

private:
    void putFlawed(size_t column, std::string_view text, const QString& reason, const QString& message);

    qint64 m_number = 0;
    std::vector<PlacedCell> m_cells;
    std::optional<Problem> m_problem;
};

} // namespace rowferry
