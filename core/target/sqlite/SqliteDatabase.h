#pragma once

#include "core/target/SqlDatabase.h"

struct sqlite3;

namespace rowferry {

class SqliteDatabase : public SqlDatabase
{
public:
    SqliteDatabase(const Connection& connection, const OpenOptions& options);
    ~SqliteDatabase() override;

    std::unique_ptr<TableSteps> steps(const Table& table) override;

    bool lostTransaction() const override { return SqlDatabase::isInTransaction() && !isInTransaction(); }
    bool isInTransaction() const override;
    bool hasDeferredViolation() const override;

    sqlite3* handle() const { return m_handle; }
    [[noreturn]] void failWithLastError() const;

protected:
    void control(const QString& sql) override;
    std::unique_ptr<TableSteps> tunedSteps(const Table& table) override;

private:
    void openFile();
    void requireDatabaseFile();
    bool waitWhileBusy(int earlierTries);

    sqlite3* m_handle = nullptr;
};

} // namespace rowferry
