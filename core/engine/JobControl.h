#pragma once

#include "core/model/Counts.h"

#include <QDateTime>

#include <atomic>
#include <mutex>
#include <optional>
#include <stop_token>

namespace rowferry {

struct Progress
{
    enum class Phase { Waiting, Connecting, Checking, Writing, Retrying, Finishing };

    Phase phase = Phase::Waiting;
    std::optional<double> fraction; // Of this phase. Empty while unknown.
    Counts counts; // Saved or not.
    qint64 savedRows = 0;
    double rowsPerSecond = 0;
    std::optional<qint64> secondsLeft;
    int fileIndex = 0;
    QString retryCause; // While retrying.
    QDateTime retryTime;
};

// The link between a running job and whoever watches it. Safe from any thread.
class JobControl
{
public:
    // Both keep the committed rows and can be resumed. They differ in the status that the history shows.
    void pause() { m_stop.request_stop(); }
    void cancel()
    {
        m_cancelled = true;
        m_stop.request_stop();
    }

    bool cancelled() const { return m_cancelled; }
    std::stop_token stopToken() const { return m_stop.get_token(); }

    Progress progress() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_progress;
    }

    void setProgress(const Progress& progress)
    {
        const std::scoped_lock lock(m_mutex);
        m_progress = progress;
    }

private:
    std::stop_source m_stop;
    std::atomic<bool> m_cancelled = false;
    mutable std::mutex m_mutex;
    Progress m_progress;
};

} // namespace rowferry
