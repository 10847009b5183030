#include "core/engine/run/SecondConnection.h"

namespace rowferry {

bool SecondConnection::isWanted(const JobContext& job)
{
    const LoadOptions& load = job.record.load;
    const bool isServer =
        job.connection.kind == Connection::Kind::Postgresql || job.connection.kind == Connection::Kind::Mysql;
    return isServer && job.mayWorkAhead && load.connections.value_or(load.chunkRows ? 1 : 2) > 1
        && !load.maxRowsPerSecond;
}

SecondConnection::SecondConnection(const JobContext& job)
    : m_forwardStop(job.stop, [this] { m_stop.request_stop(); })
    , m_database(Database::open(job.connection,
                                {.portable = job.record.load.portable,
                                 .statementTimeout = job.record.load.statementTimeout,
                                 .stop = m_stop.get_token()}))
{
}

SecondConnection::~SecondConnection()
{
    abandon();
}

void SecondConnection::abandon()
{
    m_stop.request_stop();
    m_earlierIsWritten.request_stop();
    if (m_work.valid())
        m_work.wait();
}

void SecondConnection::start(std::function<void()> work)
{
    m_earlierIsWritten = {};
    m_work = std::async(std::launch::async, [this, work = std::move(work)] { return run(work); });
}

void SecondConnection::earlierIsWritten()
{
    m_earlierIsWritten.request_stop();
}

bool SecondConnection::run(const std::function<void()>& work)
{
    const Clock::time_point started = Clock::now();
    try {
        m_database->begin();
        work();
        sleepFor(std::chrono::duration<double>(2 + 2 * secondsSince(started)), m_earlierIsWritten.get_token());
        if (m_earlierIsWritten.stop_requested())
            return true;
        m_database->rollback();
    } catch (const Failure&) {
        m_database->rollback(); // The job meets the same cause on its own connection, if it matters.
    }
    return false;
}

bool SecondConnection::finish()
{
    return m_work.get();
}

} // namespace rowferry
