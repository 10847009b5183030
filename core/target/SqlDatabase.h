#pragma once

#include "core/target/Dialect.h"
#include "core/target/Watchdog.h"

#include <QSqlDatabase>

class QSqlDriver;
class QSqlError;
class QSqlQuery;

namespace rowferry {

// All that databases share, over QSqlDatabase. A subclass's constructor connects and sets the dialect.
class SqlDatabase : public Database
{
public:
    static constexpr std::chrono::seconds connectTimeout{10};

    ~SqlDatabase() override;

    Connection::Kind kind() const override { return m_connection.kind; }
    DatabaseLimits limits() const override { return dialect().limits(); }

    QList<TableName> tableNames() override { return dialect().tableNames(*this); }
    std::optional<Table> findTable(const QString& name) override;
    Table designTable(const QString& name, const QList<Column>& columns) const override;
    void createTable(const Table& table) override;
    bool canRollBackSchemaChanges() const override { return dialect().traits().canRollBackSchemaChanges; }

    void begin() override;
    void commit() override;
    void rollback() override;
    void savepoint() override;
    void releaseSavepoint() override;
    void rollbackSavepoint() override;

    std::unique_ptr<TableSteps> steps(const Table& table) override;
    bool advanceSequence(const Table& table, int columnIndex, qint64 id) override;

    QString quoted(const QString& identifier) const override { return dialect().quoted(identifier); }
    QString quoted(const TableName& table) const override { return dialect().quotedTable(table); }
    qint64 execute(const QString& sql, const QVariantList& parameters = {}) override;
    QList<QVariantList> select(const QString& sql, const QVariantList& parameters = {}) override;
    bool hasRows(const TableName& table) override;

    // For the steps.
    const Dialect& dialect() const { return *m_dialect; }
    virtual QSqlQuery prepare(const QString& sql); // Forward only.
    virtual void run(QSqlQuery& query, const QVariantList& parameters);
    bool nextRow(QSqlQuery& query);
    Watchdog::Watch watch(); // Throws if the user has stopped.
    // Throws a Failure of kind Stopped or a time-out where the watchdog caused the error, else a DatabaseFailure.
    [[noreturn]] void fail(DatabaseError error) const;

    // Whether the last error rolled back the whole transaction, savepoints included.
    virtual bool lostTransaction() const { return false; }
    virtual bool isInTransaction() const { return m_inTransaction; }
    // Whether COMMIT would fail for a foreign key, where the database cannot be told to check at once.
    virtual bool hasDeferredViolation() const { return false; }

protected:
    SqlDatabase(Connection connection, const OpenOptions& options);

    // Opens `link` on another thread, so that the user can stop waiting, and returns the driver's error, if any.
    // `onOpened` runs on that thread, which may outlive this object.
    std::optional<QSqlError> connect(QSqlDatabase link, const std::function<void(QSqlDatabase&)>& onOpened = {});
    static QSqlDatabase newLink(const QString& driverName);
    static QSqlDatabase newLink(QSqlDriver* driver); // Takes it over.
    void setDialect(std::unique_ptr<Dialect> dialect) { m_dialect = std::move(dialect); }
    // `interrupt` may use the link, but no member of a subclass: it runs until ~SqlDatabase().
    void startWatchdog(Watchdog::Interrupt interrupt) { m_watchdog.start(std::move(interrupt)); }

    virtual void control(const QString& sql) { execute(sql); } // Sends BEGIN, and the statements on savepoints.
    virtual void commitTransaction() { execute(QStringLiteral("COMMIT")); }
    virtual void rollbackTransaction(); // Never throws, and works after a stop.
    virtual QSqlQuery query(const QString& sql, const QVariantList& parameters);
    virtual DatabaseError errorOf(const QSqlQuery& query) const; // By default, the dialect's class of its native code.
    virtual std::unique_ptr<TableSteps> tunedSteps(const Table&) { return nullptr; }

    const Connection& connection() const { return m_connection; }
    const OpenOptions& options() const { return m_options; }
    Watchdog& watchdog() { return m_watchdog; }
    QSqlDatabase& link() { return m_link; }
    const QSqlDatabase& link() const { return m_link; }

private:
    Connection m_connection;
    OpenOptions m_options;
    std::unique_ptr<Dialect> m_dialect;
    QSqlDatabase m_link;
    Watchdog m_watchdog;
    bool m_inTransaction = false;
    int m_savepointDepth = 0;
};

} // namespace rowferry
