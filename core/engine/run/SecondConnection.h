#pragma once

#include "core/engine/run/JobContext.h"
#include "core/target/Database.h"

#include <future>

namespace rowferry {

// A server gives each connection one core. So while the job does a piece of work, this does the next one on a
// connection and thread of its own, and the job then commits both in order.
//
// The two may want the same lock. If the earlier piece has it first, the database makes this one wait, which is right.
// If not, the earlier piece would wait for ever, so this one gives way after a while.
class SecondConnection
{
public:
    // Whether the database gains by one, and the user's limits on the load allow it.
    static bool isWanted(const JobContext& job);

    explicit SecondConnection(const JobContext& job);
    ~SecondConnection();
    Q_DISABLE_COPY_MOVE(SecondConnection)

    Database& database() { return *m_database; }

    // Returns at once, and does the work in a new transaction.
    void start(std::function<void()> work);
    void earlierIsWritten();

    // Once the earlier piece is committed. True leaves the transaction open; after false, nothing is written.
    bool finish();

    // Returns once the work no longer runs. Call it before what the work uses is destroyed.
    void abandon();

private:
    bool run(const std::function<void()>& work);

    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_forwardStop;
    const std::unique_ptr<Database> m_database;
    std::stop_source m_earlierIsWritten;
    std::future<bool> m_work;
};

} // namespace rowferry
