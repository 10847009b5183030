#pragma once

#include "core/target/TableSteps.h"

struct sqlite3;
struct sqlite3_value;

namespace rowferry {

// Its text lasts only as long as SQLite keeps it.
Value viewOf(sqlite3_value* value);

// Shows rows in memory to SQLite as a virtual table with the columns c0, c1..., and their index as the rowid. One
// prepared statement then takes any number of rows, and nothing is bound or copied. In a join, it finds rows by hash.
class RowsTable
{
public:
    RowsTable(sqlite3* handle, qsizetype width);
    ~RowsTable();
    Q_DISABLE_COPY_MOVE(RowsTable)

    const QString& name() const { return m_name; }

    // Both must last until the statement that reads them has ended.
    void show(const Fields& fields, Rows rows)
    {
        m_fields = fields;
        m_rows = rows;
    }

private:
    struct Module;

    sqlite3* m_handle;
    qsizetype m_width;
    QString m_name;
    std::span<const Field> m_fields;
    Rows m_rows;
};

} // namespace rowferry
