#pragma once

#include "core/target/Dialect.h"

struct sqlite3;

namespace rowferry {

class SqliteDialect : public Dialect
{
public:
    explicit SqliteDialect(sqlite3* handle);

    // Qt takes quadratic time to prepare parameters.
    Traits traits() const override { return {.maxParameters = 2000, .takesDefaultAsValue = false}; }
    DatabaseLimits limits() const override;
    DatabaseError classify(const QString& code, const QString& message) const override;

    QString ownSchema(Database&) const override { return QStringLiteral("main"); }
    QList<TableName> tableNames(Database& database) const override;
    Table describe(Database& database, const TableName& name) const override;

    TableName newTableName(const QString& typed) const override;
    Column designColumn(const ColumnType& wanted) const override;

    QString beginStatement() const override { return QStringLiteral("BEGIN IMMEDIATE"); }
    bool writesSeveralRows(const Table& table) const override { return !table.hasTriggers; } // RAISE(ROLLBACK).

    QString insertInto(const Table& table, const QStringList& quotedColumns) const override;
    QString inlineTable(const QStringList& names, const QStringList& rows) const override;
    QString selectByJoin(const Join& join, const QString& selectList) const override;
    QString updateByJoin(const Join& join, const QList<Assignment>& assignments) const override;
    QString deleteByJoin(const Join& join) const override;

    QString collated(const Column& column, const QString& value) const override;
    QString comparable(const Column& column, const QString& value) const override;
    QVariant bound(const Column& column, const Value& value) const override;
    Value fetched(const Column& column, const QVariant& variant, Arena& arena) const override;

    static QString conflictClause(const Table& table); // What follows INSERT or UPDATE.

private:
    sqlite3* m_handle;
};

} // namespace rowferry
