#include "core/values/TimeZone.h"

#include "core/model/Text.h"
#include "core/values/MomentParser.h"

#include <QDateTime>
#include <QTimeZone>

namespace rowferry {

namespace {

// The calendar repeats every 400 years, weekdays included, and so do a zone's rules after the last that is announced.
constexpr qint64 calendarCycle = qint64{146097} * secondsPerDay;
constexpr qint64 startOf2100 = 4'102'444'800;
constexpr qint64 endOfKnownChanges = startOf2100 + calendarCycle;

} // namespace

std::optional<TimeZone> TimeZone::named(const QString& name)
{
    TimeZone result;
    const QByteArray id = name.trimmed().toUtf8();
    Cursor cursor(toView(id));
    result.m_offsets.front() = takeOffsetSeconds(cursor).value_or(0);
    if (cursor.atEnd())
        return result;

    const QTimeZone zone(id);
    if (!zone.isValid())
        return std::nullopt;
    const QDateTime start(QDate(1800, 1, 1), QTime(0, 0), Qt::UTC);
    result.m_offsets.front() = zone.offsetFromUtc(start);
    // QTimeZone::transitions() ends with the zone file's list, and would miss the years that only its rule covers.
    for (auto change = zone.nextTransition(start);
         change.atUtc.isValid() && change.atUtc.toSecsSinceEpoch() < endOfKnownChanges;
         change = zone.nextTransition(change.atUtc.addSecs(1))) {
        result.m_changes.push_back(change.atUtc.toSecsSinceEpoch());
        result.m_offsets.push_back(change.offsetFromUtc);
    }
    // Qt takes any word that it does not know, such as PST, for a name of UTC.
    if (result.fixedOffset() == 0 && !id.startsWith("Etc/"))
        return std::nullopt;
    return result;
}

std::optional<int> TimeZone::fixedOffset() const
{
    return m_changes.empty() ? std::optional(m_offsets.front()) : std::nullopt;
}

int TimeZone::offsetAt(qint64 utc) const
{
    if (utc >= endOfKnownChanges)
        utc = startOf2100 + (utc - startOf2100) % calendarCycle;
    return m_offsets[std::ranges::upper_bound(m_changes, utc) - m_changes.begin()];
}

std::optional<qint64> TimeZone::toUtc(qint64 local) const
{
    const int before = offsetAt(local - secondsPerDay);
    const int after = offsetAt(local + secondsPerDay);
    if (before == after)
        return local - before;
    const bool fitsBefore = offsetAt(local - before) == before;
    const bool fitsAfter = offsetAt(local - after) == after;
    if (fitsBefore == fitsAfter)
        return std::nullopt;
    return local - (fitsBefore ? before : after);
}

std::optional<qint64> TimeZone::toLocal(qint64 utc) const
{
    const qint64 local = utc + offsetAt(utc);
    return toUtc(local) ? std::optional(local) : std::nullopt;
}

} // namespace rowferry
