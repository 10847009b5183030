#pragma once

#include "core/target/PortableSteps.h"
#include "core/target/sqlite/RowsTable.h"

#include <map>

struct sqlite3_stmt;

namespace rowferry {

class SqliteDatabase;

// The steps through SQLite's own interface, on the connection that Qt opened.
class SqliteSteps : public PortableSteps
{
public:
    SqliteSteps(SqliteDatabase& database, const Table& table);

    StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) override;
    StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) override;
    StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) override;
    Matches fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows) override;

protected:
    bool writeWhole(Rows part, const Statement& statement) override;
    std::optional<Column> handleColumn() const override;
    void askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer) override;
    QString selectMatches(const Dialect::Join& join, const QString& selectList) const override;
    Capacity questionCapacity(const Question& question) const override;

private:
    struct Finalizer
    {
        void operator()(sqlite3_stmt* statement) const;
    };

    using Prepared = std::unique_ptr<sqlite3_stmt, Finalizer>;
    using ByKey = std::function<StepResult(Rows)>;

    StepResult insertEach(const Fields& fields, Rows rows, std::vector<qint64>* newIds);
    StepResult changeEach(const QString& start, const Fields& fields, const Fields& key, Rows rows,
                          std::span<const Value> handles, const ByKey& byKey);

    sqlite3_stmt* prepared(const QString& sql); // Lasts until the next call.
    bool step(sqlite3_stmt* statement);
    qint64 execute(sqlite3_stmt* statement); // Returns the rows changed.

    SqliteDatabase& m_sqlite;
    sqlite3* m_handle;
    RowsTable m_given;
    std::map<QString, Prepared> m_statements;
    QString m_rowid; // Empty if the table has none.
    bool m_needsSavepoints = false;
    bool m_byKey = false; // A statement may match too few or too many rows, and must then be undone.
    bool m_hasRefused = false;
};

} // namespace rowferry
