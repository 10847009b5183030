#pragma once

#include "core/target/Database.h"

namespace rowferry {

// The table at the other end of a foreign key, to be asked which values it holds.
class RelatedTable
{
public:
    // `positions` say where, in the rows that will be asked about, the values for `columns` are.
    RelatedTable(Database& database, const TableName& name, const QStringList& columns,
                 const std::vector<int>& positions);

    const Table& table() const { return m_table; }

    // For each row, whether the table has its values. Empty where one of them is NULL.
    std::vector<std::optional<bool>> holds(Rows rows);

private:
    Table m_table;
    Fields m_key;
    std::unique_ptr<TableSteps> m_steps;
};

} // namespace rowferry
