#include "ui/imports/ImportEntry.h"

#include "core/history/ResultText.h"
#include "core/model/Text.h"
#include "core/target/Connection.h"
#include "ui/common/Icons.h"
#include "ui/common/Widgets.h"

namespace rowferry {

bool ImportEntry::isBusy() const
{
    return job || record.status == Status::Queued || record.status == Status::Running;
}

Counts ImportEntry::counts() const
{
    const Counts stored = record.counts();
    const bool reading = progress && job != Job::Kind::Retry && job != Job::Kind::Undo && !record.undoCounts;
    return reading && progress->counts.read() >= stored.read() ? progress->counts : stored;
}

std::optional<Failure> ImportEntry::failure() const
{
    const std::optional<Failure>& latest = lastJob ? lastJob->failure : record.failure;
    return isBusy() || !latest || latest->kind == Failure::Kind::Stopped ? std::nullopt : latest;
}

std::optional<QString> ImportEntry::obstacleTo(Job::Kind kind) const
{
    const std::optional<QString> obstacle = isBusy() ? obstacleToForgetting() : rowferry::obstacleTo(kind, record);
    return obstacle ? std::optional(withoutOptionHints(*obstacle)) : std::nullopt;
}

std::optional<QString> ImportEntry::obstacleToForgetting() const
{
    return isBusy() ? std::optional(Tr::tr("This import is still running.")) : std::nullopt;
}

Tone ImportEntry::tone() const
{
    if (isBusy())
        return Tone::Info;
    switch (record.status) {
    case Status::Failed:
        return Tone::Error;
    case Status::Completed:
        return record.dryRun ? Tone::Info : record.counts()[Outcome::Rejected] > 0 ? Tone::Warning : Tone::Success;
    case Status::Interrupted:
        return Tone::Warning;
    default:
        return Tone::Neutral;
    }
}

QIcon ImportEntry::icon() const
{
    if (isBusy())
        return themedIcon(progress && progress->phase != Progress::Phase::Waiting ? "running" : "waiting", tone());
    switch (record.status) {
    case Status::Paused:
    case Status::Interrupted:
        return themedIcon("paused", tone());
    case Status::Cancelled:
        return themedIcon("stopped", tone());
    case Status::Undone:
        return themedIcon("undo", tone());
    default:
        return record.dryRun && record.status == Status::Completed ? themedIcon("trial", tone()) : toneIcon(tone());
    }
}

QString ImportEntry::stateText() const
{
    if (isBusy()) {
        if (!progress || progress->phase == Progress::Phase::Waiting)
            return statusText(job ? Status::Queued : record.status);
        const QString doing = job == Job::Kind::Undo ? Tr::tr("Undoing")
            : job == Job::Kind::Retry                ? Tr::tr("Retrying")
                                                     : statusText(Status::Running);
        if (progress->phase != Progress::Phase::Writing || !progress->fraction)
            return doing;
        return Tr::tr("%1, %2%").arg(doing, QString::number(static_cast<int>(*progress->fraction * 100)));
    }
    const QString state =
        record.dryRun && record.status == Status::Completed ? Tr::tr("Trial run") : statusText(record.status);
    const qint64 rejected = record.status == Status::Undone ? 0 : record.counts()[Outcome::Rejected];
    return rejected == 0 ? state : Tr::tr("%1, %2 rejected").arg(state, countText(rejected));
}

QString ImportEntry::databaseText() const
{
    if (!Connection::isUrl(record.database)) // A saved connection's name.
        return record.database;
    try {
        return Connection::fromUrl(record.databaseUrl).displayName();
    } catch (const Failure&) {
        return record.database;
    }
}

QString ImportEntry::timeText() const
{
    const QDateTime time = record.importTime.toLocalTime();
    const QLocale locale;
    return time.date() == QDate::currentDate() ? locale.toString(time.time(), QLocale::ShortFormat)
                                               : locale.toString(time.date(), QLocale::ShortFormat);
}

} // namespace rowferry
