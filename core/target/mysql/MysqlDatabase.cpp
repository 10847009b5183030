#include "core/target/mysql/MysqlDatabase.h"

#include "core/model/Text.h"
#include "core/target/mysql/MysqlDriver.h"
#include "core/target/mysql/MysqlSteps.h"

#include <QSqlError>

namespace rowferry {

MysqlDatabase::MysqlDatabase(const Connection& connection, const OpenOptions& options)
    : SqlDatabase(connection, options)
    , m_session(std::make_shared<MysqlLink>(connection, connectTimeout, options.stop))
{
    setDialect(std::make_unique<MysqlDialect>(MysqlServer())); // To classify errors until the server is known.
    if (const std::optional<QSqlError> error = connect(newLink(new MysqlDriver(m_session))))
        fail(dialect().classify(error->nativeErrorCode(), error->databaseText()));
    startWatchdog([session = m_session](Watchdog::Urgency urgency) {
        urgency == Watchdog::Urgency::Ask ? session->askToStop() : session->cut();
    });

    const MysqlServer server = MysqlServer::behind(*this);
    if (server.isClusterNode)
        requireClusterContact();
    server.configureSession(*this);
    m_session->setLongestStatement(server.longestStatement);
    setDialect(std::make_unique<MysqlDialect>(server));
}

// A node that is cut off from the others still lets clients in. Failing here lets the next host have its turn.
void MysqlDatabase::requireClusterContact()
{
    if (select(u"SHOW STATUS LIKE 'wsrep_ready'"_s).value(0).value(1).toString() != "ON"_L1)
        fail({DatabaseError::Cause::NoAnswer, u"wsrep_ready is OFF"_s});
}

std::unique_ptr<TableSteps> MysqlDatabase::tunedSteps(const Table& table)
{
    return std::make_unique<MysqlSteps>(*this, table, *m_session);
}

} // namespace rowferry
