#pragma once

#include "core/target/Database.h"

#include <atomic>
#include <functional>
#include <thread>

namespace rowferry {

// Ends a running statement from another thread, when the user stops or its time is up.
class Watchdog
{
public:
    // Ask the server first. Cut the link half a second later, if the statement still runs.
    enum class Urgency { Ask, CutLink };
    using Interrupt = std::function<void(Urgency)>; // Runs on the watchdog's thread, and must not block.

    // Marks a statement as running. Cheap enough for each statement; may nest.
    class Watch
    {
    public:
        explicit Watch(Watchdog& watchdog);
        ~Watch();
        Q_DISABLE_COPY_MOVE(Watch)

    private:
        Watchdog& m_watchdog;
    };

    explicit Watchdog(OpenOptions options);

    void start(Interrupt interrupt);
    void finish();
    bool timedOut() const { return m_timedOutStatement == m_statement; } // The latest statement.

private:
    void patrol(const std::stop_token& finished, const Interrupt& interrupt);

    OpenOptions m_options;
    std::atomic<int> m_depth = 0;
    std::atomic<qint64> m_statement = 0;
    std::atomic<qint64> m_timedOutStatement = -1;
    std::jthread m_thread;
};

} // namespace rowferry
