#pragma once

#include "core/target/SqlDatabase.h"

#include <libpq-fe.h>

namespace rowferry {

// libpq, on the connection that Qt opened. Statements whose answer no one waits for, such as SAVEPOINT, travel with the
// next one, since on a distant server round trips decide.
class PostgresLink
{
public:
    struct Parameter
    {
        std::optional<std::string> bytes; // Empty for NULL.
        bool binary = false;
    };

    using Parameters = std::vector<Parameter>;
    using OnRows = std::function<void(const PGresult*)>;
    using Producer = std::function<std::string_view()>; // The next piece of data, or none at the end.

    PostgresLink(SqlDatabase& database, PGconn* handle);

    void defer(const QString& sql) { m_deferred.append(sql); }
    void flush();
    void rollBack(); // Never throws.

    // These return the rows affected. Parameters are written $1, $2...
    qint64 run(const QString& sql, const Parameters& parameters = {}, const OnRows& onRows = {});
    qint64 stream(const QString& sql, const Parameters& parameters, const OnRows& onRows); // Row by row.
    qint64 copy(const QString& sql, const Producer& producer);

    QByteArray lastTag() const { return m_lastTag; }

private:
    void discardResults();
    void sendWithDeferred(const QString& sql);
    void send(const QString& sql, const Parameters& parameters);
    qint64 receive(const OnRows& onRows, const Producer& producer = {});
    void sendCopyData(const Producer& producer);
    DatabaseError errorOf(const PGresult* result) const;

    SqlDatabase& m_database;
    PGconn* m_handle;
    QStringList m_deferred;
    QByteArray m_lastTag;
};

} // namespace rowferry
