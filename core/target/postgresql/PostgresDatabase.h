#pragma once

#include "core/target/SqlDatabase.h"

namespace rowferry {

class PostgresLink;

class PostgresDatabase : public SqlDatabase
{
public:
    PostgresDatabase(const Connection& connection, const OpenOptions& options);
    ~PostgresDatabase() override;

    std::optional<Table> findTable(const QString& name) override;
    void createTable(const Table& table) override;

    void begin() override;
    void releaseSavepoint() override;
    bool wantsCommit() const override;

    // Through libpq, since Qt would take three round trips for a statement with parameters.
    qint64 execute(const QString& sql, const QVariantList& parameters = {}) override;
    QList<QVariantList> select(const QString& sql, const QVariantList& parameters = {}) override;

    QSqlQuery prepare(const QString& sql) override;
    void run(QSqlQuery& query, const QVariantList& parameters) override;

protected:
    void control(const QString& sql) override;
    void commitTransaction() override;
    void rollbackTransaction() override;
    DatabaseError errorOf(const QSqlQuery& query) const override;
    std::unique_ptr<TableSteps> tunedSteps(const Table& table) override;

private:
    void openLink();

    std::unique_ptr<PostgresLink> m_native;
    int m_releasedSavepoints = 0;
};

} // namespace rowferry
