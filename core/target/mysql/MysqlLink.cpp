#include "core/target/mysql/MysqlLink.h"

#include "core/model/Text.h"

#include <QFile>

#include <charconv>
#include <errmsg.h>
#include <fcntl.h>
#include <mutex>
#include <mysqld_error.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace rowferry {
namespace {

template <typename Setting>
void setLinkOption(MYSQL* handle, mysql_option option, Setting setting)
{
    mysql_options(handle, option, &setting);
}

// A server that has vanished is noticed within a minute, and not after the system's two hours.
void watchForSilence(int socket)
{
    for (const auto& [option, setting] : {std::pair(TCP_KEEPIDLE, 30), {TCP_KEEPINTVL, 10}, {TCP_KEEPCNT, 3}})
        setsockopt(socket, IPPROTO_TCP, option, &setting, sizeof setting);
}

template <typename Number, typename... Format>
void appendPrinted(std::string& sql, Number number, Format... format)
{
    std::array<char, 32> digits;
    sql.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number, format...).ptr);
}

} // namespace

MysqlError MysqlError::of(unsigned number, const char* sqlState, const char* message)
{
    // A trigger may give its error any number. The library reports a broken TLS link as a TLS fault.
    if (std::string_view(sqlState).starts_with("45"))
        number = ER_SIGNAL_EXCEPTION;
    return {number == CR_SSL_CONNECTION_ERROR ? CR_SERVER_LOST : number, QString::fromUtf8(message)};
}

MysqlLink::MysqlLink(Connection connection, std::chrono::seconds connectTimeout, std::stop_token stop)
    : m_connection(std::move(connection))
    , m_connectTimeout(connectTimeout)
    , m_stop(std::move(stop))
{
    static std::once_flag libraryReady;
    std::call_once(libraryReady, [] { mysql_library_init(0, nullptr, nullptr); });
}

MysqlLink::~MysqlLink()
{
    close();
}

bool MysqlLink::open()
{
    const Connection::Tls tls = m_connection.tlsFor(m_connection.hosts.value(0));
    if (tls == Connection::Tls::Require) {
        // Unless it is to verify a certificate, the library signs in without TLS where the server offers none.
        // So ask first, as nobody.
        connect(tls, u"rowferry-tls-check"_s, {});
        if (m_handle->server_capabilities == 0 || !requireOfferOfTls())
            return false;
    }
    if (!connect(tls, m_connection.user, m_connection.password)
        || (tls != Connection::Tls::Off && !requireOfferOfTls()))
        return false;
    m_sessionId = mysql_thread_id(m_handle);
    m_socket = fcntl(mysql_get_socket(m_handle), F_DUPFD_CLOEXEC, 0);
    watchForSilence(m_socket);
    return true;
}

bool MysqlLink::connect(Connection::Tls tls, const QString& user, const QString& password)
{
    close();
    m_handle = mysql_init(nullptr);
    mysql_options(m_handle, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    setLinkOption(m_handle, MYSQL_OPT_CONNECT_TIMEOUT, static_cast<unsigned>(m_connectTimeout.count()));
    setLinkOption(m_handle, MYSQL_OPT_LOCAL_INFILE, 0U); // With it on, a server may ask for any of the user's files.
    setLinkOption<my_bool>(m_handle, MYSQL_OPT_SSL_ENFORCE, tls != Connection::Tls::Off);
    setLinkOption<my_bool>(m_handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, tls == Connection::Tls::Verify);
    if (tls == Connection::Tls::Verify && !m_connection.caFile.isEmpty())
        mysql_options(m_handle, MYSQL_OPT_SSL_CA, QFile::encodeName(m_connection.caFile).constData());

    // The library takes "localhost" to mean the usual socket, whatever the port.
    const Connection::Host host = m_connection.hosts.value(0);
    const bool isPath = host.name.startsWith(u'/');
    if (host.port && !isPath)
        setLinkOption<unsigned>(m_handle, MYSQL_OPT_PROTOCOL, MYSQL_PROTOCOL_TCP);
    const QByteArray name = host.name.isEmpty() ? "localhost" : host.name.toUtf8();

    mysql_real_connect(m_handle, isPath ? nullptr : name.constData(), user.toUtf8().constData(),
                       password.toUtf8().constData(), m_connection.database.toUtf8().constData(), host.port.value_or(0),
                       isPath ? name.constData() : nullptr, CLIENT_FOUND_ROWS);
    m_error = {mysql_errno(m_handle), QString::fromUtf8(mysql_error(m_handle))};
    if (m_error.number == CR_SERVER_LOST || m_error.number == CR_SERVER_GONE_ERROR)
        m_error.number = CR_CONNECTION_ERROR;
    return m_error.number == 0;
}

bool MysqlLink::requireOfferOfTls()
{
    if (m_handle->server_capabilities & CLIENT_SSL)
        return true;
    m_error = {CR_SSL_CONNECTION_ERROR, Tr::tr("the server does not offer TLS")};
    return false;
}

void MysqlLink::close()
{
    if (m_rows)
        cut();
    discardRows();
    mysql_close(std::exchange(m_handle, nullptr));
    if (m_socket >= 0)
        ::close(std::exchange(m_socket, -1));
}

void MysqlLink::appendLiteral(const Value& value, std::string& sql) const
{
    switch (value.kind()) {
    case Value::Kind::Integer:
        return appendPrinted(sql, value.integer());
    case Value::Kind::Real:
        return appendPrinted(sql, value.real(), std::chars_format::scientific); // Else it is read as a decimal.
    case Value::Kind::Text:
    case Value::Kind::Blob: {
        const std::string_view text = value.text();
        const bool isText = value.kind() == Value::Kind::Text;
        sql += isText ? "'" : "x'";
        const size_t start = sql.size();
        sql.resize(start + 2 * text.size() + 1);
        sql.resize(start
                   + (isText ? mysql_real_escape_string(m_handle, &sql[start], text.data(), text.size())
                             : mysql_hex_string(&sql[start], text.data(), text.size())));
        sql += '\'';
        return;
    }
    case Value::Kind::Absent:
    case Value::Kind::Null:
        sql += "NULL";
    }
}

bool MysqlLink::run(std::string_view sql)
{
    discardRows();
    if (sql.size() > m_longestStatement) {
        m_error = {ER_NET_PACKET_TOO_LARGE, Tr::tr("The row is larger than the server's max_allowed_packet.")};
        return false;
    }
    if (mysql_real_query(m_handle, sql.data(), sql.size()) == 0 && mysql_field_count(m_handle) > 0)
        m_rows = mysql_use_result(m_handle);
    if (m_rows)
        m_fields = {mysql_fetch_fields(m_rows), mysql_num_fields(m_rows)};
    return noteError();
}

bool MysqlLink::nextRow()
{
    m_row = m_rows ? mysql_fetch_row(m_rows) : nullptr;
    if (!m_row) {
        noteError();
        discardRows();
        return false;
    }
    m_sizes = mysql_fetch_lengths(m_rows);
    return true;
}

std::optional<std::string_view> MysqlLink::cell(size_t index) const
{
    return m_row[index] ? std::optional(std::string_view(m_row[index], m_sizes[index])) : std::nullopt;
}

void MysqlLink::discardRows()
{
    // Discarding means reading to the end, which the user who has stopped will not wait for.
    if (m_row && m_stop.stop_requested())
        cut();
    mysql_free_result(std::exchange(m_rows, nullptr));
    m_row = nullptr;
    m_fields = {};
}

bool MysqlLink::noteError()
{
    const unsigned number = mysql_errno(m_handle);
    m_error = number == 0 ? MysqlError() : MysqlError::of(number, mysql_sqlstate(m_handle), mysql_error(m_handle));
    return number == 0;
}

void MysqlLink::askToStop() const
{
    std::thread([connection = m_connection, timeout = m_connectTimeout, id = m_sessionId] {
        MysqlLink second(connection, timeout);
        if (second.open())
            second.run("KILL QUERY " + std::to_string(id));
    }).detach();
}

void MysqlLink::cut() const
{
    shutdown(m_socket, SHUT_RDWR);
}

bool holdsBytes(const MYSQL_FIELD& field)
{
    constexpr unsigned binaryCharacterSet = 63;
    const bool isString = field.type >= MYSQL_TYPE_TINY_BLOB || field.type == MYSQL_TYPE_VARCHAR;
    return isString && field.charsetnr == binaryCharacterSet;
}

} // namespace rowferry
