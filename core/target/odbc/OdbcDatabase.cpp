#include "core/target/odbc/OdbcDatabase.h"

#include "core/model/Text.h"
#include "core/target/odbc/OdbcCalls.h"
#include "core/target/odbc/OdbcDialect.h"
#include "core/target/postgresql/PostgresDialect.h"

#include <QRegularExpression>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlResult>

namespace rowferry {
namespace {

SQLHANDLE odbcHandle(const QVariant& handle)
{
    return handle.isValid() ? *static_cast<const SQLHANDLE*>(handle.constData()) : nullptr;
}

QString connectionString(const Connection& connection)
{
    // Qt puts "DSN=" before a string that names no driver or server.
    static const QRegularExpression source(uR"(^(.*;|)\s*DSN\s*=([^;]*);?(.*)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    QString text = connection.database;
    if (!text.contains(u"DRIVER=", Qt::CaseInsensitive) && !text.contains(u"SERVER=", Qt::CaseInsensitive))
        text.replace(source, uR"(\2;\1\3)"_s);
    if (connection.password.isEmpty())
        return text;
    return u"%1%2PWD={%3}"_s.arg(text, text.endsWith(u';') ? u""_s : u";"_s,
                                 QString(connection.password).replace(u'}', u"}}"_s));
}

} // namespace

OdbcDatabase::OdbcDatabase(const Connection& connection, const OpenOptions& options, bool standardOnly)
    : SqlDatabase(connection, options)
{
    openLink();
    const SQLHDBC handle = odbcHandle(link().driver()->handle());
    m_product = odbc::textInfo(handle, SQL_DBMS_NAME);
    if (m_product == u"SQLite") {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("Open a SQLite file directly (sqlite:PATH), since ODBC would hide changes to its values."));
    }
    m_standard = standardOnly || m_product != u"PostgreSQL";
    if (m_standard) {
        auto dialect = std::make_unique<OdbcDialect>(handle);
        OdbcDialect& learner = *dialect;
        setDialect(std::move(dialect));
        learner.learn(*this);
    } else {
        setDialect(std::make_unique<PostgresDialect>());
    }
    startWatchdog([this](Watchdog::Urgency) {
        const std::scoped_lock lock(m_runningMutex);
        if (m_running)
            SQLCancel(m_running);
    });
}

// A driver may refuse to disconnect in the middle of a transaction, or commit it.
OdbcDatabase::~OdbcDatabase()
{
    watchdog().finish();
    if (SqlDatabase::isInTransaction())
        OdbcDatabase::rollbackTransaction();
}

void OdbcDatabase::openLink()
{
    QSqlDatabase link = newLink(u"QODBC"_s);
    link.setDatabaseName(connectionString(connection()));
    link.setConnectOptions(
        u"SQL_ATTR_ODBC_VERSION=SQL_OV_ODBC3;SQL_ATTR_LOGIN_TIMEOUT=%1"_s.arg(connectTimeout.count()));
    const std::optional<QSqlError> failure = connect(std::move(link));
    if (!failure)
        return;
    // Qt has freed the handle that held the SQLSTATE, and it is not yet known which database this is.
    const DatabaseError error = PostgresDialect().classify({}, failure->databaseText());
    fail(error.cause != DatabaseError::Cause::Other ? error : OdbcDialect::classifyStandard({}, error.message));
}

void OdbcDatabase::begin()
{
    if (m_standard && !link().transaction())
        fail({DatabaseError::Cause::LostLink, link().lastError().text()});
    SqlDatabase::begin();
}

// A savepoint that is not released is replaced by the next of its name, and not every database can release one.
void OdbcDatabase::control(const QString& sql)
{
    if (m_standard && !sql.startsWith(u"SAVEPOINT") && !sql.startsWith(u"ROLLBACK TO"))
        return;
    if (m_product == u"Microsoft SQL Server")
        execute((sql.startsWith(u"ROLLBACK") ? u"ROLLBACK TRANSACTION "_s : u"SAVE TRANSACTION "_s)
                + sql.section(u' ', -1));
    else
        execute(sql);
}

void OdbcDatabase::commitTransaction()
{
    if (!m_standard)
        SqlDatabase::commitTransaction();
    else if (!link().commit())
        fail({DatabaseError::Cause::LostLink, link().lastError().text()});
}

void OdbcDatabase::rollbackTransaction()
{
    if (m_standard)
        link().rollback();
    else
        SqlDatabase::rollbackTransaction();
}

// Only a prepared statement has a handle to cancel by.
QSqlQuery OdbcDatabase::query(const QString& sql, const QVariantList& parameters)
{
    QSqlQuery query = prepare(sql);
    run(query, parameters);
    return query;
}

void OdbcDatabase::run(QSqlQuery& query, const QVariantList& parameters)
{
    setRunning(odbcHandle(query.result()->handle()));
    const auto ended = qScopeGuard([&] { setRunning(nullptr); });
    SqlDatabase::run(query, parameters);
}

void OdbcDatabase::setRunning(void* statement)
{
    const std::scoped_lock lock(m_runningMutex);
    m_running = statement;
}

// Qt keeps only the native code, which cannot tell a bad row from a lost link.
DatabaseError OdbcDatabase::errorOf(const QSqlQuery& query) const
{
    const odbc::Diagnostic diagnostic = odbc::diagnosticOf(odbcHandle(query.result()->handle()));
    if (diagnostic.state.isEmpty())
        return dialect().classify({}, query.lastError().text());
    // PostgreSQL's driver adds a line of its own.
    DatabaseError error = dialect().classify(diagnostic.state, diagnostic.message.section(u";\nError while"_s, 0, 0));
    SQLUINTEGER dead = SQL_CD_FALSE;
    SQLGetConnectAttrW(odbcHandle(link().driver()->handle()), SQL_ATTR_CONNECTION_DEAD, &dead, 0, nullptr);
    if (dead == SQL_CD_TRUE)
        error.cause = DatabaseError::Cause::LostLink;
    return error;
}

} // namespace rowferry
