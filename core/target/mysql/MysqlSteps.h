#pragma once

#include "core/target/PortableSteps.h"
#include "core/target/mysql/ArrayInsert.h"
#include "core/target/mysql/MysqlDialect.h"

#include <map>

namespace rowferry {

// The tuned path: the portable path's statements, with the values written straight into them, and on MariaDB inserts
// by array binding.
class MysqlSteps : public PortableSteps
{
public:
    MysqlSteps(SqlDatabase& database, const Table& table, MysqlLink& link);

    StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) override;
    StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) override;
    StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) override;

protected:
    std::optional<Column> handleColumn() const override;
    bool writeWhole(Rows part, const Statement& statement) override;
    void askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer) override;
    Capacity questionCapacity(const Question&) const override { return capacity(); }

private:
    using SqlOverSource = std::function<QString(const QString& source)>;

    Capacity capacity() const;
    void insertRows(const Fields& fields, Rows rows);
    void insertRowsForIds(const Fields& fields, Rows rows, int idColumn, std::vector<qint64>& newIds);
    void startInsert(const Fields& fields, Rows rows);
    ArrayInsert* arrayInsertOf(const Fields& fields, Rows rows);
    [[noreturn]] void failToInsert(const MysqlError& error, size_t rowCount);

    qint64 removeListed(const Fields& key, Rows rows);
    qint64 runOver(const Fields& fields, Rows rows, const SqlOverSource& sql);
    void appendValues(const Fields& fields, Row row);
    void run(std::string_view sql);
    bool nextRow();
    qint64 integerAt(size_t index) const;
    DatabaseError classified(const MysqlError& error) const;

    MysqlLink& m_link;
    const MysqlDialect& m_mysql;
    std::string m_sql;
    std::map<Fields, ArrayInsert> m_arrayInserts;
    bool m_inserting = false;
};

} // namespace rowferry
