#pragma once

#include <QtGlobal>

#include <optional>
#include <string_view>

namespace rowferry {

inline constexpr int secondsPerDay = 24 * 60 * 60;

// A day of the Gregorian calendar.
struct Date
{
    int year = 0;
    int month = 0;
    int day = 0;

    bool isValid() const; // In the years 1 to 9999.
    bool operator==(const Date&) const = default;
};

struct Clock
{
    int second = 0; // Of the day.
    int nanosecond = 0; // Odd if finer digits were written, so that it never passes for exact.
    std::optional<int> offsetSeconds; // East of UTC.
};

// A date, a time of day, or both.
struct Moment
{
    static constexpr size_t maxTextSize = 40;

    std::optional<Date> date;
    std::optional<Clock> clock;

    // Since the start of 1970, by its own clock.
    qint64 seconds() const;
    void setSeconds(qint64 seconds);

    // As YYYY-MM-DD HH:MM:SS[.ffffff[fff]][+HH:MM], or the part that it has. Returns the end.
    char* write(char* out) const;
};

// Of the hundred years from `firstYear`, the one that ends in these two digits.
int fullYear(int twoDigits, int firstYear);

// The fast paths, for valid values in exactly the stored form: YYYY-MM-DD, HH:MM:SS, and both with one of " T" between.
bool isPlainDate(std::string_view text);
bool isPlainTime(std::string_view text);
bool isPlainTimestamp(std::string_view text);

} // namespace rowferry
