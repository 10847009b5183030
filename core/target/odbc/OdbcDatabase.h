#pragma once

#include "core/target/SqlDatabase.h"

#include <mutex>

namespace rowferry {

namespace odbc {
struct Diagnostic;
}

// Any database through its ODBC driver, on the portable path.
class OdbcDatabase : public SqlDatabase
{
public:
    // With `standardOnly`, even a database that Rowferry knows is treated as one that it does not.
    OdbcDatabase(const Connection& connection, const OpenOptions& options, bool standardOnly = false);
    ~OdbcDatabase() override;

    void run(QSqlQuery& query, const QVariantList& parameters) override;

protected:
    void control(const QString& sql) override;
    void commitTransaction() override;
    void rollbackTransaction() override;
    QSqlQuery query(const QString& sql, const QVariantList& parameters) override;
    DatabaseError errorOf(const QSqlQuery& query) const override;

private:
    void openLink();
    void chooseDialect(bool standardOnly);
    bool isDead() const;
    [[noreturn]] void failWithLinkError() const;
    DatabaseError classify(const odbc::Diagnostic& diagnostic, const QSqlError& fromQt) const;
    void setRunning(void* statement);

    QString m_product;
    std::mutex m_runningMutex;
    void* m_running = nullptr;
};

} // namespace rowferry
