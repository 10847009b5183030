#include "core/target/postgresql/PostgresDatabase.h"

#include "core/model/Text.h"
#include "core/target/postgresql/PostgresDialect.h"
#include "core/target/postgresql/PostgresLink.h"
#include "core/target/postgresql/PostgresSteps.h"

#include <QDir>
#include <QSqlDriver>
#include <QSqlError>
#include <QSqlQuery>

#include <sys/socket.h>
#include <unistd.h>

namespace rowferry {
namespace {

PGconn* postgresHandle(const QSqlDatabase& link)
{
    return *static_cast<PGconn* const*>(link.driver()->handle().constData());
}

// libpq knows only the first of these.
QString trustedCertificates()
{
    const QStringList files{QDir::home().filePath(u".postgresql/root.crt"_s), qEnvironmentVariable("SSL_CERT_FILE"),
                            u"/etc/ssl/certs/ca-certificates.crt"_s, u"/etc/pki/tls/certs/ca-bundle.crt"_s,
                            u"/etc/ssl/cert.pem"_s};
    const auto found = std::ranges::find_if(files, [](const QString& file) { return QFile::exists(file); });
    return found == files.end() ? files.first() : *found;
}

QString tlsOptions(const Connection& connection)
{
    QString caFile = connection.caFile.isEmpty() ? trustedCertificates() : connection.caFile;
    caFile.replace(u'\\', u"\\\\"_s).replace(u'\'', u"\\'"_s);
    switch (connection.tlsFor(connection.hosts.value(0))) {
    case Connection::Tls::Verify:
        return u"sslmode=verify-full sslrootcert='%1'"_s.arg(caFile);
    case Connection::Tls::Require:
        return u"sslmode=require"_s;
    case Connection::Tls::Off:
        break;
    }
    return connection.tls ? u"sslmode=disable"_s : u"sslmode=allow"_s; // A tunnel may lead to a server that insists.
}

// A request to cancel needs a connection of its own, which can hang, so it gets a thread of its own too.
Watchdog::Interrupt interruptFor(PGconn* handle)
{
    const std::shared_ptr<PGcancel> request(PQgetCancel(handle), &PQfreeCancel);
    const std::shared_ptr<int> socket(new int(dup(PQsocket(handle))), [](const int* descriptor) {
        close(*descriptor);
        delete descriptor;
    });
    return [request, socket](Watchdog::Urgency urgency) {
        if (urgency == Watchdog::Urgency::CutLink) {
            shutdown(*socket, SHUT_RDWR);
            return;
        }
        std::thread([request] {
            std::array<char, 256> message{};
            PQcancel(request.get(), message.data(), message.size());
        }).detach();
    };
}

QString withNumberedParameters(const QString& sql)
{
    QString numbered;
    QChar quote;
    int count = 0;
    for (const QChar character : sql) {
        if (quote.isNull() && character == u'?') {
            numbered += u'$' + QString::number(++count);
            continue;
        }
        if (character == quote)
            quote = {};
        else if (quote.isNull() && (character == u'\'' || character == u'"'))
            quote = character;
        numbered += character;
    }
    return numbered;
}

PostgresLink::Parameters textParameters(const QVariantList& variants)
{
    PostgresLink::Parameters parameters;
    for (const QVariant& variant : variants)
        parameters.push_back({variant.isNull() ? std::nullopt : std::optional(variant.toString().toStdString())});
    return parameters;
}

QVariant variantAt(const PGresult* result, int row, int column)
{
    enum : Oid { Boolean = 16, Int8 = 20, Int2 = 21, Int4 = 23 };
    if (PQgetisnull(result, row, column))
        return {};
    const QString text = QString::fromUtf8(PQgetvalue(result, row, column));
    switch (PQftype(result, column)) {
    case Boolean:
        return text == u"t";
    case Int2:
    case Int4:
    case Int8:
        return text.toLongLong();
    default:
        return text;
    }
}

} // namespace

PostgresDatabase::PostgresDatabase(const Connection& connection, const OpenOptions& options)
    : SqlDatabase(connection, options)
{
    setDialect(std::make_unique<PostgresDialect>());
    openLink();
    PGconn* handle = postgresHandle(link());
    m_native = std::make_unique<PostgresLink>(*this, handle);
    startWatchdog(interruptFor(handle));

    if (qstrcmp(PQparameterStatus(handle, "in_hot_standby"), "on") == 0)
        fail({DatabaseError::Cause::ReadOnly});
}

PostgresDatabase::~PostgresDatabase() = default;

void PostgresDatabase::openLink()
{
    const Connection::Host host = connection().hosts.value(0);
    QSqlDatabase link = newLink(u"QPSQL"_s);
    link.setHostName(host.name);
    link.setPort(host.port ? *host.port : -1);
    link.setDatabaseName(connection().database);
    link.setUserName(connection().user);
    link.setPassword(connection().password);
    // Keep-alives tell a dead link from a long statement.
    link.setConnectOptions(u"application_name=Rowferry gssencmode=disable connect_timeout=%1 keepalives_idle=15 "
                           "keepalives_interval=5 keepalives_count=3 "_s.arg(connectTimeout.count())
                           + tlsOptions(connection()));
    if (const std::optional<QSqlError> error = connect(link))
        fail(dialect().classify({}, error->databaseText()));
}

// An unqualified name may also be in a later schema of the search path.
std::optional<Table> PostgresDatabase::findTable(const QString& name)
{
    if (std::optional<Table> table = SqlDatabase::findTable(name))
        return table;
    for (const QVariantList& schema : select(u"SELECT unnest((current_schemas(false))[2:])"_s)) {
        if (std::optional<Table> table = SqlDatabase::findTable(schema[0].toString() + u'.' + name))
            return table;
    }
    return std::nullopt;
}

void PostgresDatabase::createTable(const Table& table)
{
    const QString& schema = table.name.schema;
    if (!schema.isEmpty() && select(u"SELECT 1 FROM pg_namespace WHERE nspname = ?"_s, {schema}).isEmpty()) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("The table %1 cannot be created, because there is no schema %2. Choose another name (--table).")
                .arg(table.name.display(), schema));
    }
    SqlDatabase::createTable(table);
}

void PostgresDatabase::begin()
{
    SqlDatabase::begin();
    m_releasedSavepoints = 0;
    // Floats read back exactly, no short statement is compiled, and a statement's arrays stay in memory. They are set
    // for the transaction, since a pooler would hand settings of the session on to other clients.
    for (const QStringView setting : {u"extra_float_digits = 3", u"jit = off", u"work_mem = '64MB'"})
        m_native->defer(u"SET LOCAL %1"_s.arg(setting));
}

void PostgresDatabase::releaseSavepoint()
{
    SqlDatabase::releaseSavepoint();
    ++m_releasedSavepoints;
}

// The server keeps 64 subtransactions in memory for each session. Beyond that, other sessions slow down.
bool PostgresDatabase::wantsCommit() const
{
    return m_releasedSavepoints >= 56;
}

qint64 PostgresDatabase::execute(const QString& sql, const QVariantList& parameters)
{
    return m_native->run(parameters.isEmpty() ? sql : withNumberedParameters(sql), textParameters(parameters));
}

QList<QVariantList> PostgresDatabase::select(const QString& sql, const QVariantList& parameters)
{
    QList<QVariantList> rows;
    const auto collect = [&](const PGresult* result) {
        for (int index = 0; index < PQntuples(result); ++index) {
            QVariantList& row = rows.emplace_back();
            for (int column = 0; column < PQnfields(result); ++column)
                row.append(variantAt(result, index, column));
        }
    };
    m_native->run(parameters.isEmpty() ? sql : withNumberedParameters(sql), textParameters(parameters), collect);
    return rows;
}

QSqlQuery PostgresDatabase::prepare(const QString& sql)
{
    m_native->flush();
    return SqlDatabase::prepare(sql);
}

void PostgresDatabase::run(QSqlQuery& query, const QVariantList& parameters)
{
    m_native->flush();
    SqlDatabase::run(query, parameters);
}

void PostgresDatabase::control(const QString& sql)
{
    m_native->defer(sql);
    // A QSqlQuery frees its statement whenever it ends, and cannot while the transaction has failed.
    if (options().portable && sql.startsWith(u"ROLLBACK"))
        m_native->flush();
}

void PostgresDatabase::commitTransaction()
{
    m_native->run(u"COMMIT"_s);
    if (m_native->lastTag() != "COMMIT")
        fail({.message = Tr::tr("The changes were rolled back after an earlier error.")});
}

void PostgresDatabase::rollbackTransaction()
{
    m_native->rollBack();
}

DatabaseError PostgresDatabase::errorOf(const QSqlQuery& query) const
{
    DatabaseError error = SqlDatabase::errorOf(query);
    if (PQstatus(postgresHandle(link())) == CONNECTION_BAD)
        error.cause = DatabaseError::Cause::LostLink;
    return error;
}

std::unique_ptr<TableSteps> PostgresDatabase::tunedSteps(const Table& table)
{
    return std::make_unique<PostgresSteps>(*this, *m_native, table);
}

} // namespace rowferry
