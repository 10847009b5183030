#include "core/target/Watchdog.h"

#include <condition_variable>

namespace rowferry {

Watchdog::Watch::Watch(Watchdog& watchdog)
    : m_watchdog(watchdog)
{
    if (m_watchdog.m_depth == 0)
        ++m_watchdog.m_statement;
    ++m_watchdog.m_depth;
}

Watchdog::Watch::~Watch()
{
    --m_watchdog.m_depth;
}

Watchdog::Watchdog(OpenOptions options)
    : m_options(std::move(options))
{
}

void Watchdog::start(Interrupt interrupt)
{
    if (m_options.stop.stop_possible() || m_options.statementTimeout)
        m_thread = std::jthread(std::bind_front(&Watchdog::patrol, this), std::move(interrupt));
}

void Watchdog::finish()
{
    m_thread = {};
}

// Statements only bump a counter, and this thread looks at it now and then.
void Watchdog::patrol(const std::stop_token& finished, const Interrupt& interrupt)
{
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;

    std::mutex mutex;
    std::condition_variable_any wakeUp;
    std::unique_lock lock(mutex);

    qint64 watched = -1;
    Clock::time_point started;
    constexpr Clock::time_point never = Clock::time_point::max();
    Clock::time_point asked = never;
    while (!wakeUp.wait_for(lock, finished, 50ms, [&] { return finished.stop_requested(); })) {
        const Clock::time_point now = Clock::now();
        if (m_depth == 0 || m_statement != watched) {
            watched = m_statement;
            started = now;
            asked = never;
            continue;
        }
        const bool late = m_options.statementTimeout && now - started >= *m_options.statementTimeout;
        if (late)
            m_timedOutStatement = watched;
        if (asked != never && now - asked >= 500ms) {
            interrupt(Urgency::CutLink);
        } else if (asked == never && (late || m_options.stop.stop_requested())) {
            asked = now;
            interrupt(Urgency::Ask);
        }
    }
}

} // namespace rowferry
