#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace rowferry {

// A zone's changes of offset, copied out of QTimeZone once, since asking it costs microseconds and a lock.
// Times are seconds since the start of 1970. The default is UTC.
class TimeZone
{
public:
    // Europe/Berlin, UTC or +02:00. Empty text is UTC.
    static std::optional<TimeZone> named(const QString& name);

    // Empty if the clocks change in this zone.
    std::optional<int> fixedOffset() const;

    // Both are empty for an hour that the clocks skip or repeat.
    std::optional<qint64> toUtc(qint64 local) const;
    std::optional<qint64> toLocal(qint64 utc) const;

private:
    int offsetAt(qint64 utc) const;

    std::vector<qint64> m_changes;
    std::vector<int> m_offsets{0}; // Before each change, and after the last.
};

} // namespace rowferry
