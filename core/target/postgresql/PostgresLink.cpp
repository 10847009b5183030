#include "core/target/postgresql/PostgresLink.h"

#include "core/model/Text.h"

#include <QRegularExpression>

namespace rowferry {

PostgresLink::PostgresLink(SqlDatabase& database, PGconn* handle)
    : m_database(database)
    , m_handle(handle)
{
    PQsetNoticeProcessor(
        m_handle, [](void*, const char*) {}, nullptr);
}

void PostgresLink::flush()
{
    if (!m_deferred.isEmpty())
        run(m_deferred.takeLast());
}

void PostgresLink::rollBack()
{
    m_deferred.clear();
    if (PQtransactionStatus(m_handle) != PQTRANS_IDLE)
        PQclear(PQexec(m_handle, "ROLLBACK"));
}

qint64 PostgresLink::run(const QString& sql, const Parameters& parameters, const OnRows& onRows)
{
    const Watchdog::Watch running = m_database.watch();
    discardResults();
    if (parameters.empty()) {
        sendWithDeferred(sql);
        return receive(onRows);
    }
    PQenterPipelineMode(m_handle);
    const auto leave = qScopeGuard([&] { PQexitPipelineMode(m_handle); });
    for (const QString& deferred : std::exchange(m_deferred, {}))
        send(deferred, {});
    send(sql, parameters);
    if (!PQpipelineSync(m_handle))
        m_database.fail(errorOf(nullptr));
    return receive(onRows);
}

qint64 PostgresLink::stream(const QString& sql, const Parameters& parameters, const OnRows& onRows)
{
    flush();
    const Watchdog::Watch running = m_database.watch();
    discardResults();
    send(sql, parameters);
    PQsetSingleRowMode(m_handle);
    return receive(onRows);
}

qint64 PostgresLink::copy(const QString& sql, const Producer& producer)
{
    const Watchdog::Watch running = m_database.watch();
    discardResults();
    sendWithDeferred(sql);
    return receive({}, producer);
}

// Qt leaves the end of its last statement unread.
void PostgresLink::discardResults()
{
    while (PGresult* result = PQgetResult(m_handle))
        PQclear(result);
}

void PostgresLink::sendWithDeferred(const QString& sql)
{
    m_deferred.append(sql);
    if (!PQsendQuery(m_handle, qUtf8Printable(std::exchange(m_deferred, {}).join(u';'))))
        m_database.fail(errorOf(nullptr));
}

void PostgresLink::send(const QString& sql, const Parameters& parameters)
{
    std::vector<const char*> values;
    std::vector<int> sizes;
    std::vector<int> formats;
    for (const Parameter& parameter : parameters) {
        values.push_back(parameter.bytes ? parameter.bytes->c_str() : nullptr);
        sizes.push_back(parameter.bytes ? static_cast<int>(parameter.bytes->size()) : 0);
        formats.push_back(parameter.binary ? 1 : 0);
    }
    if (!PQsendQueryParams(m_handle, qUtf8Printable(sql), static_cast<int>(values.size()), nullptr, values.data(),
                           sizes.data(), formats.data(), 0))
        m_database.fail(errorOf(nullptr));
}

// Reads every result before it throws, so that the connection can go on.
qint64 PostgresLink::receive(const OnRows& onRows, const Producer& producer)
{
    std::optional<DatabaseError> error;
    qint64 affected = 0;
    for (bool more = true; more;) {
        const std::unique_ptr<PGresult, decltype(&PQclear)> result(PQgetResult(m_handle), &PQclear);
        if (PQstatus(m_handle) == CONNECTION_BAD)
            m_database.fail(errorOf(result.get()));
        if (!result) {
            more = PQpipelineStatus(m_handle) != PQ_PIPELINE_OFF;
            continue;
        }
        switch (PQresultStatus(result.get())) {
        case PGRES_PIPELINE_SYNC:
            more = false;
            break;
        case PGRES_COPY_IN:
            sendCopyData(producer);
            break;
        case PGRES_SINGLE_TUPLE:
        case PGRES_TUPLES_OK:
            if (onRows)
                onRows(result.get());
            [[fallthrough]];
        case PGRES_COMMAND_OK:
            m_lastTag = PQcmdStatus(result.get());
            affected = std::strtoll(PQcmdTuples(result.get()), nullptr, 10);
            break;
        default:
            if (!error)
                error = errorOf(result.get());
        }
    }
    if (error)
        m_database.fail(*error);
    return affected;
}

void PostgresLink::sendCopyData(const Producer& producer)
{
    for (std::string_view piece = producer(); !piece.empty(); piece = producer()) {
        if (PQputCopyData(m_handle, piece.data(), static_cast<int>(piece.size())) != 1)
            break;
    }
    PQputCopyEnd(m_handle, nullptr);
}

DatabaseError PostgresLink::errorOf(const PGresult* result) const
{
    const auto field = [&](int code) { return QString::fromUtf8(PQresultErrorField(result, code)); };
    const QString state = field(PG_DIAG_SQLSTATE);
    if (state.isEmpty() || PQstatus(m_handle) == CONNECTION_BAD)
        return {DatabaseError::Cause::LostLink, QString::fromUtf8(PQerrorMessage(m_handle))};

    DatabaseError error =
        m_database.dialect().classify(state, field(PG_DIAG_MESSAGE_PRIMARY) + u'\n' + field(PG_DIAG_MESSAGE_DETAIL));
    error.constraint = field(PG_DIAG_CONSTRAINT_NAME);
    error.columnNames = {field(PG_DIAG_COLUMN_NAME)};

    // A trigger may raise any SQLSTATE, and a row-level policy has the one of a missing privilege.
    const QString function = field(PG_DIAG_SOURCE_FUNCTION);
    const bool raised = function == u"exec_stmt_raise" && error.cause != DatabaseError::Cause::Deadlock;
    if (raised || function == u"ExecWithCheckOptions") {
        error.cause = DatabaseError::Cause::RefusedData;
        error.refusal = raised ? Refusal::Kind::Trigger : Refusal::Kind::Check;
    }

    // "COPY t, line 7, column a: ...", in the server's language.
    static const QRegularExpression place(uR"((?:^|\n)COPY .*?, \S+ (\d+)(?:, \S+ ([^:\n]+))?)"_s);
    if (const QRegularExpressionMatch match = place.match(field(PG_DIAG_CONTEXT)); match.hasMatch()) {
        error.rowIndex = match.capturedView(1).toULongLong() - 1;
        error.columnNames.append(match.captured(2));
    }
    error.columnNames.removeAll(QString());
    return error;
}

} // namespace rowferry
