#include "core/target/Database.h"

#include "core/target/DatabaseError.h"
#include "core/target/mysql/MysqlDatabase.h"
#include "core/target/odbc/OdbcDatabase.h"
#include "core/target/postgresql/PostgresDatabase.h"
#include "core/target/sqlite/SqliteDatabase.h"

namespace rowferry {
namespace {

std::unique_ptr<Database> openOneHost(const Connection& connection, const OpenOptions& options)
{
    switch (connection.kind) {
    case Connection::Kind::Sqlite:
        return std::make_unique<SqliteDatabase>(connection, options);
    case Connection::Kind::Postgresql:
        return std::make_unique<PostgresDatabase>(connection, options);
    case Connection::Kind::Mysql:
        return std::make_unique<MysqlDatabase>(connection, options);
    case Connection::Kind::Odbc:
        break;
    }
    return std::make_unique<OdbcDatabase>(connection, options);
}

} // namespace

std::unique_ptr<Database> Database::open(const Connection& connection, const OpenOptions& options)
{
    Connection oneHost = connection;
    for (qsizetype index = 0;; ++index) {
        oneHost.hosts = connection.hosts.mid(index, 1);
        try {
            return openOneHost(oneHost, options);
        } catch (const DatabaseFailure& failure) {
            const bool nextMayDo =
                failure.kind == Failure::Kind::Transient || failure.error.cause == DatabaseError::Cause::ReadOnly;
            if (!nextMayDo || index + 1 >= connection.hosts.size())
                throw;
        }
    }
}

} // namespace rowferry
