#include "core/target/sqlite/SqliteDatabase.h"

#include "core/model/Text.h"
#include "core/target/sqlite/AffinityGuard.h"
#include "core/target/sqlite/SqliteDialect.h"
#include "core/target/sqlite/SqliteSteps.h"

#include <QDir>
#include <QSqlDriver>
#include <QSqlError>

#include <sqlite3.h>

namespace rowferry {
namespace {

constexpr int pageCacheKibibytes = 48 * 1024;
constexpr int statementJournalBytesInMemory = 2 << 20;
constexpr std::chrono::seconds longestWaitForLock{5};

// These work only before the process first uses SQLite. Counting memory takes a lock for every allocation.
void configureSqlite()
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3_config(SQLITE_CONFIG_STMTJRNL_SPILL, statementJournalBytesInMemory);
}
Q_CONSTRUCTOR_FUNCTION(configureSqlite)

} // namespace

SqliteDatabase::SqliteDatabase(const Connection& connection, const OpenOptions& options)
    : SqlDatabase(connection, options)
{
    openFile();
    m_handle = *static_cast<sqlite3* const*>(link().driver()->handle().constData());
    setDialect(std::make_unique<SqliteDialect>(m_handle));
    sqlite3_busy_handler(
        m_handle, [](void* self, int tries) { return int{static_cast<SqliteDatabase*>(self)->waitWhileBusy(tries)}; },
        this);
    startWatchdog([handle = m_handle](Watchdog::Urgency) { sqlite3_interrupt(handle); });

    requireDatabaseFile();
    SqlDatabase::execute(u"PRAGMA foreign_keys = ON"_s);
    SqlDatabase::execute(u"PRAGMA cache_size = -%1"_s.arg(pageCacheKibibytes));
    // A missing "column" must not pass for a string, but users' triggers and views may rely on just that.
    if (SqlDatabase::select(u"SELECT 1 FROM sqlite_schema WHERE type IN ('trigger', 'view') LIMIT 1"_s).isEmpty())
        sqlite3_db_config(m_handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
}

SqliteDatabase::~SqliteDatabase()
{
    sqlite3_busy_handler(m_handle, nullptr, nullptr);
}

void SqliteDatabase::openFile()
{
    const QString& path = connection().database;
    const QFileInfo file(path);
    const auto refuse = [&](const QString& message) { throw Failure(Failure::Kind::NeedsDecision, message.arg(path)); };
    if (file.isDir())
        refuse(Tr::tr("%1 is a folder, not a SQLite database."));
    if (!file.exists() && !options().createFile)
        refuse(Tr::tr("The database %1 does not exist. Check its name, or create it (--create)."));
    if (!file.dir().exists())
        refuse(Tr::tr("The database %1 cannot be created, because its folder does not exist."));

    QSqlDatabase link = newLink(u"QSQLITE"_s);
    link.setDatabaseName(path);
    if (connect(link)) {
        refuse(file.exists() ? Tr::tr("You do not have permission to open the database %1.")
                             : Tr::tr("You do not have permission to create the database %1."));
    }
}

void SqliteDatabase::requireDatabaseFile()
{
    try {
        SqlDatabase::select(u"SELECT 1 FROM sqlite_schema LIMIT 1"_s);
    } catch (const DatabaseFailure& failure) {
        if (failure.error.code.toInt() != SQLITE_NOTADB)
            throw;
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("%1 is not a SQLite database, or it is encrypted.").arg(connection().database),
                      failure.details);
    }
}

bool SqliteDatabase::waitWhileBusy(int earlierTries)
{
    constexpr std::chrono::milliseconds pause{10};
    if (options().stop.stop_requested()
        || earlierTries * pause >= options().statementTimeout.value_or(longestWaitForLock)) {
        // Where SQLite only wanted to empty its cache, it would carry on, and wait again in every statement.
        sqlite3_interrupt(m_handle);
        return false;
    }
    std::this_thread::sleep_for(pause);
    return true;
}

// A table with triggers needs a savepoint for each row, and QSqlQuery would take longer than the row does.
void SqliteDatabase::control(const QString& sql)
{
    const Watchdog::Watch running = watch();
    if (sqlite3_exec(m_handle, qUtf8Printable(sql), nullptr, nullptr, nullptr) != SQLITE_OK)
        failWithLastError();
}

void SqliteDatabase::failWithLastError() const
{
    fail(dialect().classify(QString::number(sqlite3_extended_errcode(m_handle)),
                            QString::fromUtf8(sqlite3_errmsg(m_handle))));
}

std::unique_ptr<TableSteps> SqliteDatabase::steps(const Table& table)
{
    return AffinityGuard::around(SqlDatabase::steps(table), table);
}

std::unique_ptr<TableSteps> SqliteDatabase::tunedSteps(const Table& table)
{
    return std::make_unique<SqliteSteps>(*this, table);
}

bool SqliteDatabase::isInTransaction() const
{
    return sqlite3_get_autocommit(m_handle) == 0;
}

bool SqliteDatabase::hasDeferredViolation() const
{
    int current = 0;
    int highest = 0;
    sqlite3_db_status(m_handle, SQLITE_DBSTATUS_DEFERRED_FKS, &current, &highest, 0);
    return current != 0;
}

} // namespace rowferry
