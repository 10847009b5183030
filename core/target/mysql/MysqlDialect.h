#pragma once

#include "core/target/Dialect.h"
#include "core/target/mysql/MysqlServer.h"

namespace rowferry {

// MariaDB 10.3 and MySQL 8.0.19, or later.
class MysqlDialect : public Dialect
{
public:
    explicit MysqlDialect(MysqlServer server);

    const MysqlServer& server() const { return m_server; }
    QString rowKeyword() const; // What stands before each row of a VALUES table.

    Traits traits() const override;
    DatabaseLimits limits() const override;
    DatabaseError classify(const QString& code, const QString& message) const override;
    QString quoted(const QString& identifier) const override;

    QString ownSchema(Database& database) const override;
    QList<TableName> tableNames(Database& database) const override;
    Table describe(Database& database, const TableName& name) const override;
    QString checkExpression(Database& database, const Table& table, const QString& name) const override;

    Column designColumn(const ColumnType& wanted) const override;
    QString createTableOptions() const override;

    QString insertInto(const Table& table, const QStringList& quotedColumns) const override;
    QString inlineTable(const QStringList& names, const QStringList& rows) const override;
    QString selectByJoin(const Join& join, const QString& selectList) const override;
    QString updateByJoin(const Join& join, const QList<Assignment>& assignments) const override;
    QString deleteByJoin(const Join& join) const override;

    QString readable(const Column& column, const QString& value) const override;
    QString comparable(const Column& column, const QString& value) const override;
    Value fetched(const Column& column, const QVariant& variant, Arena& arena) const override;

private:
    QString joinedTables(const Join& join) const;

    MysqlServer m_server;
};

// The Value for a binary string: Text if it can be, since that is what a file would have put there.
Value valueOfBytes(std::string_view bytes, Arena& arena);

} // namespace rowferry
