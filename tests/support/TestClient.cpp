#include "tests/support/TestClient.h"

#include "tests/support/TestServer.h"

#include <libpq-fe.h>
#include <mysql.h>
#include <sqlite3.h>

namespace rowferry::test {
namespace {

[[noreturn]] void failInSql(const QString& sql, const char* error)
{
    qFatal("%s\nin: %s", error, qPrintable(sql.left(1000)));
}

// `cell` gives the bytes of a column, or a null view for NULL.
QString joinedCells(int count, const std::function<QByteArrayView(int)>& cell)
{
    QStringList cells;
    for (int column = 0; column < count; ++column) {
        const QByteArrayView bytes = cell(column);
        cells.append(bytes.isNull() ? QString("<null>") : QString::fromUtf8(bytes));
    }
    return cells.join('|');
}

class SqliteClient : public TestClient
{
public:
    explicit SqliteClient(const QString& path)
    {
        sqlite3_open(qUtf8Printable(path), &m_handle);
        sqlite3_busy_timeout(m_handle, 30'000);
    }
    ~SqliteClient() override { sqlite3_close(m_handle); }

    QStringList run(const QString& sql) override
    {
        QStringList rows;
        const QByteArray text = sql.toUtf8();
        for (const char* rest = text.constData(); *rest;) {
            sqlite3_stmt* statement = nullptr;
            if (sqlite3_prepare_v2(m_handle, rest, -1, &statement, &rest) != SQLITE_OK)
                failInSql(sql, sqlite3_errmsg(m_handle));
            if (!statement)
                continue;
            rows.clear();
            while (sqlite3_step(statement) == SQLITE_ROW) {
                rows.append(joinedCells(sqlite3_column_count(statement), [&](int column) {
                    const unsigned char* bytes = sqlite3_column_text(statement, column);
                    return QByteArrayView(bytes, sqlite3_column_bytes(statement, column));
                }));
            }
            if (sqlite3_finalize(statement) != SQLITE_OK)
                failInSql(sql, sqlite3_errmsg(m_handle));
        }
        return rows;
    }

    bool isAlive() override { return true; }

private:
    sqlite3* m_handle = nullptr;
};

class PostgresqlClient : public TestClient
{
public:
    PostgresqlClient(const TestServer& server, const QString& database)
        : m_handle(PQconnectdb(qUtf8Printable(
            QString("host=127.0.0.1 port=%1 user=%2 dbname=%3 sslmode=disable gssencmode=disable client_encoding=UTF8 "
                    "options=--client_min_messages=error")
                .arg(QString::number(server.port()), server.administrator(),
                     database.isEmpty() ? "postgres" : database))))
    {
    }
    ~PostgresqlClient() override { PQfinish(m_handle); }

    QStringList run(const QString& sql) override
    {
        PGresult* result = PQexec(m_handle, qUtf8Printable(sql));
        if (PQresultStatus(result) == PGRES_FATAL_ERROR)
            failInSql(sql, PQerrorMessage(m_handle));
        QStringList rows;
        for (int row = 0; row < PQntuples(result); ++row) {
            rows.append(joinedCells(PQnfields(result), [&](int column) {
                return PQgetisnull(result, row, column) ? QByteArrayView() : PQgetvalue(result, row, column);
            }));
        }
        PQclear(result);
        return rows;
    }

    bool isAlive() override
    {
        PQclear(PQexec(m_handle, ""));
        return PQstatus(m_handle) == CONNECTION_OK;
    }

private:
    PGconn* m_handle;
};

class MariadbClient : public TestClient
{
public:
    MariadbClient(const TestServer& server, const QString& database)
    {
        mysql_options(m_handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
        mysql_options(m_handle, MYSQL_INIT_COMMAND,
                      "SET sql_mode = 'ANSI_QUOTES,STRICT_ALL_TABLES', time_zone = '+00:00'");
        m_connected = mysql_real_connect(m_handle, "127.0.0.1", qPrintable(server.administrator()), "",
                                         qPrintable(database), server.port(), nullptr, CLIENT_MULTI_STATEMENTS);
    }
    ~MariadbClient() override { mysql_close(m_handle); }

    QStringList run(const QString& sql) override
    {
        QStringList rows;
        const QByteArray text = sql.trimmed().toUtf8();
        int status = mysql_real_query(m_handle, text.constData(), text.size());
        for (; status == 0; status = mysql_next_result(m_handle)) {
            rows.clear();
            MYSQL_RES* result = mysql_store_result(m_handle);
            while (MYSQL_ROW row = result ? mysql_fetch_row(result) : nullptr) {
                const unsigned long* sizes = mysql_fetch_lengths(result);
                rows.append(joinedCells(mysql_num_fields(result),
                                        [&](int column) { return QByteArrayView(row[column], sizes[column]); }));
            }
            mysql_free_result(result);
            if (mysql_errno(m_handle) != 0)
                break;
        }
        if (mysql_errno(m_handle) != 0)
            failInSql(sql, mysql_error(m_handle));
        return rows;
    }

    bool isAlive() override { return m_connected && mysql_ping(m_handle) == 0; }

private:
    MYSQL* m_handle = mysql_init(nullptr);
    bool m_connected = false;
};

} // namespace

std::unique_ptr<TestClient> TestClient::toFile(const QString& path)
{
    return std::make_unique<SqliteClient>(path);
}

std::unique_ptr<TestClient> TestClient::toServer(const TestServer& server, const QString& database)
{
    std::unique_ptr<TestClient> client;
    if (server.kind() == TestServer::Kind::Postgresql)
        client = std::make_unique<PostgresqlClient>(server, database);
    else
        client = std::make_unique<MariadbClient>(server, database);
    return client->isAlive() ? std::move(client) : nullptr;
}

} // namespace rowferry::test
