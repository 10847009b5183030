#pragma once

#include "core/model/ReadOptions.h"
#include "core/values/Cursor.h"
#include "core/values/Moment.h"

#include <array>

namespace rowferry {

// A date or time as it is written, before a column's order gives its numbers their meaning.
struct WrittenMoment
{
    enum class Shape {
        NoDate,
        Certain, // 2023-06-04, 4 June 2023. The fields are year, month and day.
        YearLast, // 04/06/2023
        ThreePairs, // 04/06/23
    };

    Shape shape = Shape::NoDate;
    std::array<int, 3> fields{};
    bool twoDigitYear = false;
    bool resemblesVersion = false; // 1.2.24
    std::optional<Clock> clock;

    bool dependsOnOrder() const { return shape == Shape::YearLast || shape == Shape::ThreePairs; }

    // Empty if there is no such day.
    std::optional<Date> dateIn(DateOrder order, int firstTwoDigitYear) const;
};

// Reads trimmed text: ISO 8601, numbers in any order, month names, with or without a time and its offset; or a time.
std::optional<WrittenMoment> parseMoment(std::string_view text);

// A spreadsheet's five-digit count of days, with the time as a fraction, to the millisecond.
std::optional<Moment> parseSerial(std::string_view text);

// The parts of a time, which date patterns read too.
std::optional<int> takeNanoseconds(Cursor& cursor);
std::optional<bool> takeAfternoon(Cursor& cursor); // AM or PM.
std::optional<int> takeOffsetSeconds(Cursor& cursor); // Z, UTC, +02:00, GMT-5.
std::optional<int> secondOfDay(int hour, int minute, int second, std::optional<bool> afternoon);

} // namespace rowferry
