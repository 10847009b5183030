#include "core/mapping/convert/MomentConverter.h"

#include "core/model/Text.h"
#include "core/values/Number.h"

namespace rowferry {

MomentConverter::MomentConverter(const PlannedColumn& column, const ReadOptions& reading, TimeZone zone)
    : m_type(column.type)
    , m_order(column.mapping.dateOrder)
    , m_firstTwoDigitYear(reading.firstTwoDigitYear)
    , m_zone(std::move(zone))
    , m_zoneName(reading.timeZone.isEmpty() ? u"UTC"_s : reading.timeZone)
    , m_keepsPlainTimestamps(!m_type.zoned || m_zone.fixedOffset() == 0)
    , m_rounds(column.mapping.hasTransform(Transform::Kind::Round))
{
}

Value MomentConverter::convert(Cell cell, Workspace& work) const
{
    const std::string_view text = cell.text();
    if (m_type.kind != ColumnType::Kind::Timestamp) {
        if (m_type.kind == ColumnType::Kind::Date ? isPlainDate(text) : isPlainTime(text))
            return Value::ofText(text);
    } else if (m_keepsPlainTimestamps && isPlainTimestamp(text)) {
        constexpr size_t separatorIndex = 10;
        if (text[separatorIndex] == ' ')
            return Value::ofText(text);
        char* copy = work.arena.allocate(text.size());
        std::ranges::copy(text, copy);
        copy[separatorIndex] = ' ';
        return Value::ofText({copy, text.size()});
    }
    return fromAnySpelling(text, work);
}

Value MomentConverter::fromAnySpelling(std::string_view text, Workspace& work) const
{
    std::optional<Moment> moment = read(text, work);
    if (!moment || !hasNeededParts(*moment, text, work))
        return {};
    if (m_type.kind == ColumnType::Kind::Timestamp && !moment->clock)
        moment->clock.emplace();
    if (moment->clock && !crossZone(*moment, text, work))
        return {};

    if (m_type.kind == ColumnType::Kind::Date) {
        if (moment->clock && (moment->clock->second != 0 || moment->clock->nanosecond != 0)) {
            return work.reject(Tr::tr("Has a time of day"),
                               Tr::tr("\"%1\" has a time of day, which the column cannot keep. Enter the date alone.")
                                   .arg(excerpt(text)));
        }
        moment->clock.reset();
    } else if (!fitFraction(*moment, text, work)) {
        return {};
    }
    if (moment->date && !moment->date->isValid()) {
        return work.reject(Tr::tr("Out of range"),
                           Tr::tr("\"%1\" would be stored outside the years 1 to 9999.").arg(excerpt(text)));
    }

    char* written = work.arena.allocate(Moment::maxTextSize);
    const size_t size = moment->write(written) - written;
    work.arena.giveBack(Moment::maxTextSize - size);
    return Value::ofText({written, size});
}

std::optional<Moment> MomentConverter::read(std::string_view text, Workspace& work) const
{
    if (const std::optional<WrittenMoment> written = parseMoment(text)) {
        if (written->shape == WrittenMoment::Shape::NoDate)
            return Moment{.clock = written->clock};
        const std::optional<Date> date = dateOf(*written, text, work);
        return date ? std::optional(Moment{date, written->clock}) : std::nullopt;
    }
    if (m_type.kind == ColumnType::Kind::Time) {
        work.reject(Tr::tr("Not a time"),
                    Tr::tr("\"%1\" is not a time of day. Enter one, such as 14:30.").arg(excerpt(text)));
        return std::nullopt;
    }
    std::optional<Moment> serial = parseSerial(text);
    if (!serial) {
        const QString message = m_type.kind == ColumnType::Kind::Date
            ? Tr::tr("\"%1\" is not a date. Enter one, such as 2024-12-31.")
            : Tr::tr("\"%1\" is not a date and time. Enter one, such as 2024-12-31 14:30.");
        work.reject(Tr::tr("Not a date"), message.arg(excerpt(text)));
    }
    return serial;
}

std::optional<Date> MomentConverter::dateOf(const WrittenMoment& written, std::string_view text, Workspace& work) const
{
    const bool orderApplies =
        m_order && !(m_order == DateOrder::YearMonthDay && written.shape == WrittenMoment::Shape::YearLast);
    if (const auto date = orderApplies ? written.dateIn(*m_order, m_firstTwoDigitYear) : std::nullopt)
        return date;

    const std::optional<Date> dayFirst = written.dateIn(DateOrder::DayMonthYear, m_firstTwoDigitYear);
    const std::optional<Date> monthFirst = written.dateIn(DateOrder::MonthDayYear, m_firstTwoDigitYear);
    if (!dayFirst && !monthFirst) {
        work.reject(Tr::tr("No such day"),
                    Tr::tr("\"%1\" is not a day of the calendar. Check its day and month.").arg(excerpt(text)));
    } else if (orderApplies) {
        work.reject(Tr::tr("Another date order"),
                    Tr::tr("\"%1\" has its day and month in another order than the column's other dates. Write it "
                           "like them, or like 2024-12-31.")
                        .arg(excerpt(text)));
    } else if (dayFirst && monthFirst && dayFirst != monthFirst) {
        work.reject(
            Tr::tr("Unclear date"),
            Tr::tr("\"%1\" could have the day or the month first. Write it like 2024-12-31.").arg(excerpt(text)));
    } else {
        return dayFirst ? dayFirst : monthFirst;
    }
    return std::nullopt;
}

bool MomentConverter::hasNeededParts(const Moment& moment, std::string_view text, Workspace& work) const
{
    if (m_type.kind != ColumnType::Kind::Time) {
        if (!moment.date) {
            work.reject(
                Tr::tr("Not a date"),
                Tr::tr("\"%1\" is a time without a date. Add the date, such as 2024-12-31.").arg(excerpt(text)));
        }
    } else if (moment.date || (moment.clock->offsetSeconds && moment.clock->offsetSeconds != m_zone.fixedOffset())) {
        work.reject(Tr::tr("Not a time"),
                    Tr::tr("\"%1\" has a date or a time zone, which the column cannot keep. Enter the time alone.")
                        .arg(excerpt(text)));
    }
    return !work.problem;
}

bool MomentConverter::crossZone(Moment& moment, std::string_view text, Workspace& work) const
{
    const std::optional<int> offset = std::exchange(moment.clock->offsetSeconds, std::nullopt);
    if (!moment.date || (!offset && !m_type.zoned))
        return true;

    std::optional<qint64> seconds = moment.seconds() - offset.value_or(0);
    if (!offset)
        seconds = m_zone.toUtc(*seconds);
    else if (!m_type.zoned)
        seconds = m_zone.toLocal(*seconds);
    if (!seconds) {
        work.reject(Tr::tr("Clock change"),
                    Tr::tr("\"%1\" falls in an hour that the clocks skip or repeat in %2, so it is not one clear time.")
                        .arg(excerpt(text), m_zoneName));
        return false;
    }
    moment.setSeconds(*seconds);
    return true;
}

bool MomentConverter::fitFraction(Moment& moment, std::string_view text, Workspace& work) const
{
    constexpr int finestScale = 6;
    constexpr int nanosecondsPerSecond = 1'000'000'000;
    const int scale = std::clamp(m_type.scale.value_or(finestScale), 0, finestScale);
    const int step = nanosecondsPerSecond / static_cast<int>(powersOfTen[scale]);
    Clock& clock = *moment.clock;
    if (clock.nanosecond % step == 0)
        return true;

    const int rounded = (clock.nanosecond + step / 2) / step * step;
    const bool carries = rounded == nanosecondsPerSecond;
    if (!m_rounds || (carries && !moment.date && clock.second == secondsPerDay - 1)) {
        work.reject(Tr::tr("Too many decimals"),
                    Tr::tr("\"%1\" is more exact than the column. Round its seconds to %Ln decimal(s).", nullptr, scale)
                        .arg(excerpt(text)));
        return false;
    }
    clock.nanosecond = carries ? 0 : rounded;
    if (carries && moment.date)
        moment.setSeconds(moment.seconds() + 1);
    else if (carries)
        ++clock.second;
    return true;
}

} // namespace rowferry
