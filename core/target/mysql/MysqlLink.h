#pragma once

#include "core/model/Value.h"
#include "core/target/Connection.h"

#include <chrono>
#include <mysql.h>
#include <span>
#include <stop_token>

namespace rowferry {

struct MysqlError
{
    unsigned number = 0; // 0 for none.
    QString message;

    static MysqlError of(unsigned number, const char* sqlState, const char* message);
};

// One session through MariaDB Connector/C, which speaks to MySQL as well. Rows are read as they arrive.
class MysqlLink
{
public:
    // `connection` has one host.
    MysqlLink(Connection connection, std::chrono::seconds connectTimeout, std::stop_token stop = {});
    ~MysqlLink();
    Q_DISABLE_COPY_MOVE(MysqlLink)

    bool open();
    void close();
    MYSQL* handle() const { return m_handle; }
    const MysqlError& error() const { return m_error; } // Of the latest call.

    // The server answers a longer statement by hanging up, so run() refuses it.
    void setLongestStatement(size_t bytes) { m_longestStatement = bytes; }
    void appendLiteral(const Value& value, std::string& sql) const;

    bool run(std::string_view sql);
    qint64 matchedRows() const { return static_cast<qint64>(mysql_affected_rows(m_handle)); }
    qint64 firstNewId() const { return static_cast<qint64>(mysql_insert_id(m_handle)); }

    std::span<const MYSQL_FIELD> fields() const { return m_fields; }
    bool nextRow(); // False at the end, and on an error.
    std::optional<std::string_view> cell(size_t index) const; // As the server prints it. Empty for NULL.
    void discardRows();

    // For other threads. The first asks the server to end the running statement; neither blocks.
    void askToStop() const;
    void cut() const;

private:
    bool connect(Connection::Tls tls, const QString& user, const QString& password);
    bool requireOfferOfTls();
    bool noteError();

    Connection m_connection;
    std::chrono::seconds m_connectTimeout;
    std::stop_token m_stop;
    size_t m_longestStatement = std::numeric_limits<size_t>::max();

    MYSQL* m_handle = nullptr;
    unsigned long m_sessionId = 0;
    int m_socket = -1; // Our own duplicate, since the library closes its one on any error.
    MysqlError m_error;

    MYSQL_RES* m_rows = nullptr;
    std::span<const MYSQL_FIELD> m_fields;
    MYSQL_ROW m_row = nullptr;
    const unsigned long* m_sizes = nullptr;
};

bool holdsBytes(const MYSQL_FIELD& field); // As opposed to text, a number or a time.

} // namespace rowferry
