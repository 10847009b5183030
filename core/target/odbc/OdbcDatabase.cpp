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
    chooseDialect(standardOnly);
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

// A driver may tie a connection to the thread that made it. So the one that the user can stop waiting for only finds
// out that the server answers, and which it is.
void OdbcDatabase::openLink()
{
    QSqlDatabase first = newLink(u"QODBC"_s);
    first.setDatabaseName(connectionString(connection()));
    first.setConnectOptions(
        u"SQL_ATTR_ODBC_VERSION=SQL_OV_ODBC3;SQL_ATTR_LOGIN_TIMEOUT=%1"_s.arg(connectTimeout.count()));
    const auto product = std::make_shared<QString>();
    std::optional<QSqlError> failure = connect(first, [product](QSqlDatabase& opened) {
        *product = odbc::textInfo(odbcHandle(opened.driver()->handle()), SQL_DBMS_NAME);
        opened.close();
    });
    if (!failure) {
        m_product = *product;
        // After an error this driver rolls back by itself, to a savepoint that displaces ours or all the way.
        if (m_product == u"PostgreSQL")
            link().setDatabaseName(link().databaseName() + u";Protocol=7.4-0"_s);
        if (link().open())
            return;
        failure = link().lastError();
    }
    // Qt has freed the handle that held the SQLSTATE, and it is not yet known which database this is.
    const DatabaseError error = PostgresDialect().classify({}, failure->databaseText());
    fail(error.cause != DatabaseError::Cause::Other ? error : OdbcDialect::classifyStandard({}, error.message));
}

void OdbcDatabase::chooseDialect(bool standardOnly)
{
    // SQLite's drivers hide what affinity does, and MariaDB's adds a NUL to each text that Qt binds.
    if (m_product == u"SQLite" || m_product == u"MariaDB" || m_product == u"MySQL") {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("Through ODBC, values could change unseen on their way to %1. Connect to it directly (%2).")
                .arg(m_product, m_product == u"SQLite" ? u"sqlite:PATH"_s : u"mysql://USER@HOST/DATABASE"_s));
    }
    const SQLHDBC handle = odbcHandle(link().driver()->handle());
    SQLSetConnectAttrW(handle, SQL_ATTR_TXN_ISOLATION, reinterpret_cast<SQLPOINTER>(SQL_TXN_READ_COMMITTED), 0);
    if (!standardOnly && m_product == u"PostgreSQL") {
        setDialect(std::make_unique<PostgresDialect>());
        return;
    }
    auto standard = std::make_unique<OdbcDialect>(handle);
    OdbcDialect& learner = *standard;
    setDialect(std::move(standard));
    learner.learn(*this);
}

void OdbcDatabase::control(const QString& sql)
{
    const QString verb = sql.section(u' ', 0, 0);
    if (verb == u"BEGIN" || verb == u"START") {
        // Otherwise the driver commits each statement.
        if (!link().transaction())
            failWithLinkError();
    } else if (m_product != u"Microsoft SQL Server") {
        SqlDatabase::query(sql, {});
    } else if (verb != u"RELEASE") {
        execute(u"%1 TRANSACTION %2"_s.arg(verb == u"SAVEPOINT" ? u"SAVE"_s : verb, sql.section(u' ', -1)));
    }
}

void OdbcDatabase::commitTransaction()
{
    const Watchdog::Watch running = watch();
    if (!link().commit() || isDead()) // A driver may report success on a link that it knows to be lost.
        failWithLinkError();
}

void OdbcDatabase::rollbackTransaction()
{
    link().rollback();
}

bool OdbcDatabase::isDead() const
{
    SQLUINTEGER dead = SQL_CD_FALSE;
    SQLGetConnectAttrW(odbcHandle(link().driver()->handle()), SQL_ATTR_CONNECTION_DEAD, &dead, 0, nullptr);
    return dead == SQL_CD_TRUE;
}

void OdbcDatabase::failWithLinkError() const
{
    fail(classify(odbc::diagnosticOf(SQL_HANDLE_DBC, odbcHandle(link().driver()->handle())), link().lastError()));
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

DatabaseError OdbcDatabase::errorOf(const QSqlQuery& query) const
{
    return classify(odbc::diagnosticOf(SQL_HANDLE_STMT, odbcHandle(query.result()->handle())), query.lastError());
}

// Qt keeps only the native code, which cannot tell a bad row from a lost link.
DatabaseError OdbcDatabase::classify(const odbc::Diagnostic& diagnostic, const QSqlError& fromQt) const
{
    // Drivers put their names before the database's words, or a line of their own after them.
    static const QRegularExpression additions(uR"(^(\[[^\]]*\])+|;\nError while.*)"_s);
    const QString message = QString(diagnostic.state.isEmpty() ? fromQt.text() : diagnostic.message).remove(additions);
    DatabaseError error = dialect().classify(diagnostic.state, message);
    if (isDead())
        error.cause = DatabaseError::Cause::LostLink;
    return error;
}

} // namespace rowferry
