#pragma once

#include "core/target/Dialect.h"

namespace rowferry {

// A database that Rowferry knows only through ODBC's own catalog functions, and addresses in the plainest SQL.
class OdbcDialect : public Dialect
{
public:
    explicit OdbcDialect(void* connectionHandle);
    void learn(Database& database); // Asks what ODBC does not tell.

    // Without a code, the error is one of connecting.
    static DatabaseError classifyStandard(const QString& code, const QString& message);

    Traits traits() const override;
    DatabaseLimits limits() const override { return {.maxColumns = 1000}; }
    DatabaseError classify(const QString& code, const QString& message) const override;
    QString quoted(const QString& identifier) const override;

    QString ownSchema(Database&) const override { return m_ownSchema; }
    QList<TableName> tableNames(Database& database) const override;
    Table describe(Database& database, const TableName& name) const override;
    Column designColumn(const ColumnType& wanted) const override;

    QString anyRow(const TableName& table) const override;

    QString typed(const Column& column, const QString& value) const override;
    QString readable(const Column& column, const QString& value) const override;
    QString comparable(const Column& column, const QString& value) const override;

private:
    TableName nameOf(const QString& schema, const QString& name) const;
    void readColumns(Table& table, const QString& schema) const;
    void readUniqueKeys(Table& table, const QString& schema) const;
    void readForeignKeys(Table& table, const QString& schema) const;

    void* m_handle;
    QString m_quote;
    QString m_ownSchema;
    bool m_ignoresCase = false;
    bool m_ignoresEndingSpaces = false;
};

} // namespace rowferry
