#pragma once

#include "core/target/Database.h"
#include "core/target/DatabaseError.h"

namespace rowferry {

// One kind of database's SQL, catalog and error classes. It holds no connection, so it serves over ODBC as well.
// The defaults are standard SQL.
class Dialect
{
public:
    // The parts of a statement that changes the rows of `table AS t` that match those of `source`, which is named k.
    struct Join
    {
        const Table* definition = nullptr;
        QString table; // Quoted.
        QString source;
        QString condition;
        QStringList keyColumns; // Quoted, in the order of the source's c0, c1...
        QList<Column> key; // The same columns.
        bool keyIsUnique = false;
        QString handle; // The hidden column by which a tuned path reaches a row, if it has one.
    };

    struct Assignment
    {
        QString column; // Quoted.
        QString value;
    };

    struct Traits
    {
        int maxParameters = 7000; // libpq 15.18 drops the link on a description of 7,499 or more.
        size_t maxStatementBytes = size_t{4} << 20;
        bool canRollBackSchemaChanges = true;
        bool errorsAbortTransaction = false; // So that even a SELECT needs a savepoint.
        bool hasInsertReturning = true; // Else ids are read row by row, with QSqlQuery::lastInsertId().
        bool takesDefaultAsValue = true; // As in VALUES (1, DEFAULT).
        bool changesRowsByJoin = true; // Else updates and deletes go row by row.
    };

    virtual ~Dialect() = default;

    virtual Traits traits() const { return {}; }
    virtual DatabaseLimits limits() const = 0;
    virtual DatabaseError classify(const QString& code, const QString& message) const = 0;

    virtual QString quoted(const QString& identifier) const;
    QString quotedTable(const TableName& table) const;

    // The catalog. Tables of the connection's own schema have an empty schema name.
    virtual QString ownSchema(Database& database) const = 0;
    virtual QList<TableName> tableNames(Database& database) const = 0;
    virtual Table describe(Database& database, const TableName& name) const = 0;
    virtual bool advanceSequence(Database&, const Table&, int /*columnIndex*/, qint64 /*id*/) const { return true; }
    virtual QString checkExpression(Database&, const Table&, const QString& /*name*/) const { return {}; }

    virtual TableName newTableName(const QString& typed) const; // SCHEMA.NAME, or NAME.
    // A new column for this type, as describe() would give it: `type`, `declaredType` and `comparesExactly`.
    virtual Column designColumn(const ColumnType& wanted) const = 0;
    virtual QString createTableOptions() const { return {}; }

    virtual QString beginStatement() const { return QStringLiteral("START TRANSACTION"); }
    virtual QString anyRow(const TableName& table) const; // Selects at most one.
    // False where a refused statement can do harm that only the row to blame should do.
    virtual bool writesSeveralRows(const Table&) const { return true; }

    // All before VALUES; with no columns, the whole statement for one row of defaults.
    virtual QString insertInto(const Table& table, const QStringList& quotedColumns) const;
    // A table named k with these columns. Each row is a list of expressions with commas between.
    virtual QString inlineTable(const QStringList& names, const QStringList& rows) const;
    virtual QString selectByJoin(const Join& join, const QString& selectList) const;
    virtual QString updateByJoin(const Join& join, const QList<Assignment>& assignments) const;
    virtual QString deleteByJoin(const Join& join) const;
    static QString setClause(const QList<Assignment>& assignments);

    virtual QString insertedParameter(const Column&) const { return QStringLiteral("?"); }
    // A stored `value`, as keys are to be compared with it.
    virtual QString collated(const Column&, const QString& value) const { return value; }
    // `value`, a parameter, as something that compares with the column and can be assigned to it. Never cuts it short.
    virtual QString typed(const Column&, const QString& value) const { return value; }
    // What to select so that fetched() gets a stored value whole.
    virtual QString readable(const Column&, const QString& value) const { return value; }
    // An expression that gives the same bytes for typed() values that the column holds equal.
    virtual QString comparable(const Column& column, const QString& value) const { return readable(column, value); }

    virtual QVariant bound(const Column& column, const Value& value) const;
    virtual Value fetched(const Column& column, const QVariant& variant, Arena& arena) const;
};

// c0, c1...: the columns of k that hold the fields of the given rows.
QStringList givenColumns(qsizetype count);

// Gives each key that is not plain all of the table's columns, since any may decide whether it applies.
void widenUnplainKeys(Table& table);

// Files each key under the table's `foreignKeys`, its `referencedBy`, or both.
void addForeignKeys(Table& table, const QList<ForeignKey>& keys);

// The Value for what a server prints for a column of this type, such as "10:00:00.50" or "t".
Value storedValue(const ColumnType& type, std::string_view printed, Arena& arena);

} // namespace rowferry
