#pragma once

#include "core/model/Table.h"
#include "core/target/Connection.h"
#include "core/target/TableSteps.h"

#include <QVariant>

#include <chrono>
#include <stop_token>

namespace rowferry {

struct OpenOptions
{
    bool createFile = false; // Make a missing SQLite file.
    bool portable = false;
    std::optional<std::chrono::seconds> statementTimeout;
    std::stop_token stop; // Ends whatever is waiting or running within a second, with a Failure of kind Stopped.
};

// One connection, used by one thread at a time. Every call can throw a Failure: Transient for a lost link, a
// deadlock, a busy database or a time-out, else Fatal. Destroying it rolls back what is open, and never throws.
class Database
{
public:
    // Tries each host in turn. A missing file, or one that is no database, needs a decision; no answer is Transient.
    static std::unique_ptr<Database> open(const Connection& connection, const OpenOptions& options = {});
    virtual ~Database() = default;

    virtual Connection::Kind kind() const = 0;
    virtual DatabaseLimits limits() const = 0;

    virtual QList<TableName> tableNames() = 0;
    // NAME or SCHEMA.NAME as a user types it: the exact spelling, else the one table that differs only in case.
    virtual std::optional<Table> findTable(const QString& name) = 0;
    // The table that createTable() would make for these names and types, as findTable() would then describe it.
    virtual Table designTable(const QString& name, const QList<Column>& columns) const = 0;
    // On MySQL this commits the open transaction.
    virtual void createTable(const Table& table) = 0;
    virtual bool canRollBackSchemaChanges() const = 0;

    virtual void begin() = 0; // READ COMMITTED; on SQLite it takes the write lock.
    virtual void commit() = 0;
    virtual void rollback() = 0; // Harmless if the transaction has ended.
    // Savepoints nest. Each is ended by one of the two calls below.
    virtual void savepoint() = 0;
    virtual void releaseSavepoint() = 0;
    virtual void rollbackSavepoint() = 0;
    // Whether the transaction has grown costly for others, as with many savepoints on PostgreSQL.
    virtual bool wantsCommit() const { return false; }

    virtual std::unique_ptr<TableSteps> steps(const Table& table) = 0;
    // Moves the sequence of a generated id forward, never back, so that it next gives more than `id`.
    // False if it may be behind, and the account is not allowed to move it.
    virtual bool advanceSequence(const Table& table, int columnIndex, qint64 id) = 0;

    // For the few statements that are the same everywhere. Parameters are written as `?`.
    virtual QString quoted(const QString& identifier) const = 0;
    virtual QString quoted(const TableName& table) const = 0;
    virtual qint64 execute(const QString& sql, const QVariantList& parameters = {}) = 0; // The rows matched.
    virtual QList<QVariantList> select(const QString& sql, const QVariantList& parameters = {}) = 0;
    virtual bool hasRows(const TableName& table) = 0;
};

} // namespace rowferry
