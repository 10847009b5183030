#include "core/values/Moment.h"

#include <QtEndian>

#include <array>
#include <chrono>

namespace rowferry {

namespace {

char* writePadded(char* out, int number, int width)
{
    for (int index = width - 1; index >= 0; --index, number /= 10)
        out[index] = static_cast<char>('0' + number % 10);
    return out + width;
}

char* writeAfter(char* out, char separator, int number, int width)
{
    *out = separator;
    return writePadded(out + 1, number, width);
}

char* writeClock(char* out, const Clock& clock)
{
    out = writePadded(out, clock.second / 3600, 2);
    out = writeAfter(out, ':', clock.second / 60 % 60, 2);
    out = writeAfter(out, ':', clock.second % 60, 2);
    if (clock.nanosecond % 1000 != 0)
        out = writeAfter(out, '.', clock.nanosecond, 9);
    else if (clock.nanosecond != 0)
        out = writeAfter(out, '.', clock.nanosecond / 1000, 6);
    if (clock.offsetSeconds) {
        const int minutes = std::abs(*clock.offsetSeconds) / 60;
        out = writeAfter(out, *clock.offsetSeconds < 0 ? '-' : '+', minutes / 60, 2);
        out = writeAfter(out, ':', minutes % 60, 2);
    }
    return out;
}

// Reads the eight bytes of 12-34-56 at once, with any one separator.
std::optional<std::array<int, 3>> threePairs(const char* text, char separator)
{
    constexpr quint64 separatorBytes = 0x0000'0100'0001'0000;
    constexpr quint64 everyByte = 0x0101'0101'0101'0101;
    const quint64 digits = qFromLittleEndian<quint64>(text)
        ^ ((everyByte - separatorBytes) * '0' + separatorBytes * static_cast<quint64>(separator));
    const quint64 aboveNine = (digits | (digits + everyByte * 6)) & everyByte * 0xF0;
    if ((aboveNine | (digits & separatorBytes * 0xFF)) != 0)
        return std::nullopt;
    const quint64 pairs = digits * 10 + (digits >> 8);
    return std::array{static_cast<int>(pairs & 0xFF), static_cast<int>(pairs >> 24 & 0xFF),
                      static_cast<int>(pairs >> 48 & 0xFF)};
}

} // namespace

bool Date::isValid() const
{
    static constexpr std::array longestMonths{0, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > longestMonths[month])
        return false;
    return month * 100 + day != 229 || std::chrono::year(year).is_leap();
}

qint64 Moment::seconds() const
{
    using namespace std::chrono;
    const sys_days midnight = date ? sys_days(year(date->year) / date->month / date->day) : sys_days();
    return qint64{midnight.time_since_epoch().count()} * secondsPerDay + (clock ? clock->second : 0);
}

void Moment::setSeconds(qint64 seconds)
{
    const std::chrono::sys_seconds time{std::chrono::seconds(seconds)};
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day day(midnight);
    date = Date{static_cast<int>(day.year()), static_cast<int>(static_cast<unsigned>(day.month())),
                static_cast<int>(static_cast<unsigned>(day.day()))};
    clock = clock.value_or(Clock{});
    clock->second = static_cast<int>((time - midnight).count());
}

char* Moment::write(char* out) const
{
    if (date) {
        out = writePadded(out, date->year, 4);
        out = writeAfter(out, '-', date->month, 2);
        out = writeAfter(out, '-', date->day, 2);
    }
    if (date && clock)
        *out++ = ' ';
    return clock ? writeClock(out, *clock) : out;
}

int fullYear(int twoDigits, int firstYear)
{
    const int year = firstYear - firstYear % 100 + twoDigits;
    return year < firstYear ? year + 100 : year;
}

[[gnu::flatten]] bool isPlainDate(std::string_view text)
{
    if (text.size() != 10)
        return false;
    const unsigned thousands = static_cast<unsigned char>(text[0]) - '0';
    const unsigned hundreds = static_cast<unsigned char>(text[1]) - '0';
    const auto pairs = threePairs(text.data() + 2, '-');
    return thousands <= 9 && hundreds <= 9 && pairs
        && Date{static_cast<int>(thousands * 1000 + hundreds * 100) + (*pairs)[0], (*pairs)[1], (*pairs)[2]}.isValid();
}

[[gnu::flatten]] bool isPlainTime(std::string_view text)
{
    const auto pairs = text.size() == 8 ? threePairs(text.data(), ':') : std::nullopt;
    return pairs && (*pairs)[0] < 24 && (*pairs)[1] < 60 && (*pairs)[2] < 60;
}

bool isPlainTimestamp(std::string_view text)
{
    return text.size() == 19 && (text[10] == ' ' || text[10] == 'T') && isPlainDate({text.data(), 10})
        && isPlainTime({text.data() + 11, 8});
}

} // namespace rowferry
