#pragma once

#include "core/target/Dialect.h"

namespace rowferry {

class PostgresDialect : public Dialect
{
public:
    Traits traits() const override { return {.errorsAbortTransaction = true}; }
    DatabaseLimits limits() const override;
    // Without a code, the error is one of connecting.
    DatabaseError classify(const QString& code, const QString& message) const override;

    QString ownSchema(Database& database) const override;
    QList<TableName> tableNames(Database& database) const override;
    Table describe(Database& database, const TableName& name) const override;
    QString checkExpression(Database& database, const Table& table, const QString& name) const override;
    bool advanceSequence(Database& database, const Table& table, int columnIndex, qint64 id) const override;

    Column designColumn(const ColumnType& wanted) const override;

    QString beginStatement() const override;

    QString insertInto(const Table& table, const QStringList& quotedColumns) const override;
    QString selectByJoin(const Join& join, const QString& selectList) const override;

    QString insertedParameter(const Column& column) const override;
    QString typed(const Column& column, const QString& value) const override;
    QString readable(const Column& column, const QString& value) const override;
    QString comparable(const Column& column, const QString& value) const override;
    QVariant bound(const Column& column, const Value& value) const override;
};

} // namespace rowferry
