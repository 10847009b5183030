#pragma once

#include <QtGlobal>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace rowferry {

using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

// Returns early if stopped.
inline void sleepFor(std::chrono::duration<double> time, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

// Until `rowsDone` rows since `start` are no more than the rate allows.
inline void waitForRate(Clock::time_point start, qint64 rowsDone, qint64 rowsPerSecond, const std::stop_token& stop)
{
    const double due = static_cast<double>(rowsDone) / static_cast<double>(rowsPerSecond);
    sleepFor(std::chrono::duration<double>(due - secondsSince(start)), stop);
}

// A stop token that stops by itself.
class Deadline
{
public:
    explicit Deadline(std::chrono::milliseconds time)
        : m_timer([this, time](const std::stop_token& over) {
            sleepFor(time, over);
            m_stop.request_stop();
        })
    {
    }

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_timer;
};

} // namespace rowferry
