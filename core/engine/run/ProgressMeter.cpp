#include "core/engine/run/ProgressMeter.h"

#include <cmath>

namespace rowferry {

ProgressMeter::ProgressMeter(JobControl& control, const History& history, const ImportRecord& record)
    : m_control(control)
    , m_history(history)
    , m_record(record)
{
}

void ProgressMeter::enter(Progress::Phase phase)
{
    m_progress = {.phase = phase,
                  .counts = m_progress.counts,
                  .savedRows = m_progress.savedRows,
                  .fileIndex = m_progress.fileIndex};
    m_firstFraction.reset();
    m_firstCount.reset();
    m_control.setProgress(m_progress);
}

void ProgressMeter::waitForRetry(const QString& cause, std::chrono::seconds delay)
{
    enter(Progress::Phase::Retrying);
    m_progress.retryCause = cause;
    m_progress.retryTime = QDateTime::currentDateTimeUtc().addSecs(delay.count());
    m_control.setProgress(m_progress);
    sleepFor(delay, m_control.stopToken());
}

void ProgressMeter::advance(double fraction, int fileIndex)
{
    if (!m_firstFraction)
        m_firstFraction = {Clock::now(), fraction};
    const double seconds = secondsSince(m_firstFraction->first);
    const double gained = fraction - m_firstFraction->second;
    if (seconds > 0.5 && gained > 0)
        m_progress.secondsLeft = std::llround(std::ceil(seconds * (1 - fraction) / gained));
    m_progress.fraction = fraction;
    m_progress.fileIndex = fileIndex;
    m_control.setProgress(m_progress);
}

void ProgressMeter::count(const Counts& counts)
{
    if (!m_firstCount)
        m_firstCount = {Clock::now(), counts.read()};
    else
        m_progress.rowsPerSecond =
            static_cast<double>(counts.read() - m_firstCount->second) / secondsSince(m_firstCount->first);
    m_progress.counts = counts;
    m_control.setProgress(m_progress);

    if (secondsSince(m_published) > 0.1) {
        m_history.publish(m_record.id, {counts, m_record.total});
        m_published = Clock::now();
    }
}

void ProgressMeter::saved(qint64 rows)
{
    m_progress.savedRows = rows;
    m_control.setProgress(m_progress);
}

} // namespace rowferry
