#include "app/cli/JobWatcher.h"

#include "app/cli/Terminal.h"
#include "core/model/Text.h"

#include <condition_variable>
#include <csignal>

namespace rowferry::cli {
namespace {

constexpr std::chrono::milliseconds watchInterval(100);

std::atomic<bool> interrupted = false;

void noteInterrupt(int)
{
    interrupted = true;
}

QString phaseText(Progress::Phase phase)
{
    switch (phase) {
    case Progress::Phase::Waiting:
    case Progress::Phase::Connecting:
        return Tr::tr("Connecting");
    case Progress::Phase::Checking:
        return Tr::tr("Checking the file");
    case Progress::Phase::Writing:
    case Progress::Phase::Retrying:
        return Tr::tr("Writing");
    case Progress::Phase::Finishing:
        return Tr::tr("Finishing");
    }
    Q_UNREACHABLE();
}

QString progressText(const Progress& progress)
{
    if (progress.phase == Progress::Phase::Retrying) {
        const qint64 seconds = std::max<qint64>(0, QDateTime::currentDateTimeUtc().secsTo(progress.retryTime));
        return Tr::tr("Trying again in %1 s. %2").arg(QString::number(seconds), progress.retryCause);
    }
    QStringList parts{phaseText(progress.phase)};
    if (progress.fraction)
        parts.append(Tr::tr("%1%").arg(static_cast<int>(*progress.fraction * 100)));
    if (progress.counts.read() > 0)
        parts.append(Tr::tr("%Ln read", nullptr, pluralCount(progress.counts.read())));
    if (progress.counts[Outcome::Rejected] > 0)
        parts.append(Tr::tr("%Ln rejected", nullptr, pluralCount(progress.counts[Outcome::Rejected])));
    if (progress.rowsPerSecond >= 1)
        parts.append(Tr::tr("%1 rows/s").arg(countText(qRound64(progress.rowsPerSecond))));
    if (progress.secondsLeft) {
        const QString seconds = QString::number(*progress.secondsLeft % 60).rightJustified(2, u'0');
        parts.append(Tr::tr("%1:%2 left").arg(QString::number(*progress.secondsLeft / 60), seconds));
    }
    return parts.join(" | "_L1);
}

} // namespace

JobWatcher::JobWatcher()
    : m_thread([this](const std::stop_token& done) { watch(done); })
{
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
}

JobWatcher::~JobWatcher()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

void JobWatcher::watch(const std::stop_token& done)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    bool showsProgress = false;
    while (!wake.wait_for(lock, done, watchInterval, [&] { return done.stop_requested(); })) {
        if (interrupted) {
            m_control.cancel();
            std::signal(SIGINT, SIG_DFL); // A second Ctrl-C ends the program at once, which is as safe as any crash.
        }
        showsProgress = isInteractive();
        if (showsProgress)
            showStatusLine(interrupted ? Tr::tr("Stopping") : progressText(m_control.progress()));
    }
    if (showsProgress)
        showStatusLine({});
}

} // namespace rowferry::cli
