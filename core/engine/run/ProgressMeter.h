#pragma once

#include "core/engine/JobControl.h"
#include "core/engine/run/Waiting.h"
#include "core/history/History.h"

namespace rowferry {

// Works out speed and time left, and tells both this process and others.
class ProgressMeter
{
public:
    ProgressMeter(JobControl& control, const History& history, const ImportRecord& record);

    void enter(Progress::Phase phase);
    void waitForRetry(const QString& cause, std::chrono::seconds delay);
    void advance(double fraction, int fileIndex);
    void count(const Counts& counts);
    void saved(qint64 rows);

private:
    JobControl& m_control;
    const History& m_history;
    const ImportRecord& m_record;
    Progress m_progress;

    // A resumed import starts part of the way, so rates are measured from the first report of each phase.
    std::optional<std::pair<Clock::time_point, double>> m_firstFraction;
    std::optional<std::pair<Clock::time_point, qint64>> m_firstCount;
    Clock::time_point m_published;
};

} // namespace rowferry
