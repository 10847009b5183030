#include "core/values/MomentParser.h"

#include "core/values/CalendarWords.h"

#include <cmath>

namespace rowferry {

namespace {

using Shape = WrittenMoment::Shape;

bool takeAnyOf(Cursor& cursor, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(words, [&cursor](std::string_view word) { return cursor.take(word); });
}

// Whatever stands between a month's name and its day or year.
void skipDateFiller(Cursor& cursor)
{
    cursor.take('.');
    takeAnyOf(cursor, {"-", "/", ","});
    if (cursor.takeSpaces() && takeAnyOf(cursor, {"of ", "de ", "del "}))
        cursor.takeSpaces();
}

void skipOrdinalEnding(Cursor& cursor)
{
    takeAnyOf(cursor, {"st", "nd", "rd", "th", "er", "º", "°"});
}

bool takeYear(Cursor& cursor, int& year, WrittenMoment& moment)
{
    const size_t width = cursor.digitsAhead();
    if (width != 2 && width != 4)
        return false;
    moment.twoDigitYear = width == 2;
    year = *cursor.takeFixed(width);
    return true;
}

// June 4th, 2023
bool takeDateAfterMonthName(Cursor& cursor, int month, WrittenMoment& moment)
{
    skipDateFiller(cursor);
    const std::optional<int> day = cursor.takeNumber(1, 2);
    if (!day)
        return false;
    skipOrdinalEnding(cursor);
    skipDateFiller(cursor);
    moment.fields = {0, month, *day};
    return takeYear(cursor, moment.fields[0], moment);
}

// 2023-06-04, 2023/6/4, 2023-Jun-04
bool takeDateAfterYear(Cursor& cursor, int year, WrittenMoment& moment)
{
    const char separator = cursor.peek();
    if (!takeAnyOf(cursor, {"-", "/", ".", " "}))
        return false;
    const std::optional<int> month =
        isDigit(cursor.peek()) && separator != ' ' ? cursor.takeNumber(1, 2) : takeMonthName(cursor);
    const std::optional<int> day = month && cursor.take(separator) ? cursor.takeNumber(1, 2) : std::nullopt;
    if (day)
        moment.fields = {year, *month, *day};
    return day.has_value();
}

char takeNumberSeparator(Cursor& cursor)
{
    const char separator = cursor.peek();
    if (cursor.take('.'))
        cursor.takeSpaces();
    else if (!cursor.take('/') && !cursor.take('-'))
        return 0;
    return separator;
}

// 04/06/2023, 4. 6. 23, 4 June 2023, 04JUN23
bool takeDateFromShortNumber(Cursor& cursor, WrittenMoment& moment)
{
    const size_t firstWidth = cursor.digitsAhead();
    const int first = *cursor.takeFixed(firstWidth);
    Cursor numeric = cursor;
    if (const char separator = takeNumberSeparator(numeric); separator && isDigit(numeric.peek())) {
        cursor = numeric;
        const size_t secondWidth = cursor.digitsAhead();
        moment.fields = {first, cursor.takeNumber(1, 2).value_or(0), 0};
        if (takeNumberSeparator(cursor) != separator || !takeYear(cursor, moment.fields[2], moment))
            return false;
        moment.shape = moment.twoDigitYear ? Shape::ThreePairs : Shape::YearLast;
        // Dates with points rarely have the month first.
        const bool isUnusual = firstWidth + secondWidth < 4 || (separator == '.' && moment.fields[1] > 12);
        moment.resemblesVersion = moment.twoDigitYear && separator != '/' && isUnusual;
        return true;
    }

    skipOrdinalEnding(cursor);
    skipDateFiller(cursor);
    const std::optional<int> month = takeMonthName(cursor);
    if (!month)
        return false;
    skipDateFiller(cursor);
    moment.fields = {0, *month, first};
    return takeYear(cursor, moment.fields[0], moment);
}

bool takeDate(Cursor& cursor, WrittenMoment& moment)
{
    moment.shape = Shape::Certain;
    if (!isDigit(cursor.peek())) {
        std::optional<int> month = takeMonthName(cursor);
        if (!month && takeWeekdayName(cursor)) {
            skipDateFiller(cursor);
            month = takeMonthName(cursor);
        }
        if (month)
            return takeDateAfterMonthName(cursor, *month, moment);
    }
    switch (cursor.digitsAhead()) {
    case 1:
    case 2:
        return takeDateFromShortNumber(cursor, moment);
    case 4:
        return takeDateAfterYear(cursor, *cursor.takeFixed(4), moment);
    case 8:
    case 14:
        moment.fields = {*cursor.takeFixed(4), *cursor.takeFixed(2), *cursor.takeFixed(2)};
        // 10111213 is more likely a mistake, or in another order, than a day of the year 1011.
        return moment.fields[0] >= 1800 && (moment.fields[0] < 2200 || moment.fields[0] == 9999);
    default:
        return false;
    }
}

// 14:30, 2:30:15.25 pm, 2 PM, 14h30, and after a date also 143015. An offset may follow.
std::optional<Clock> takeClock(Cursor& cursor, bool afterDate)
{
    std::optional<int> hour;
    std::optional<int> minute;
    std::optional<int> second;
    if (afterDate && cursor.digitsAhead() == 6) {
        hour = cursor.takeFixed(2);
        minute = cursor.takeFixed(2);
        second = cursor.takeFixed(2);
    } else {
        hour = cursor.takeNumber(1, 2);
        if (!hour || ((cursor.take(':') || cursor.take('h')) && !(minute = cursor.takeNumber(2, 2))))
            return std::nullopt;
        if (minute && cursor.take(':') && !(second = cursor.takeNumber(2, 2)))
            return std::nullopt;
    }
    const bool hasFraction = second && (cursor.take('.') || cursor.take(','));
    const std::optional<int> nanosecond = hasFraction ? takeNanoseconds(cursor) : 0;

    Clock clock;
    std::optional<bool> afternoon;
    if (!cursor.atEnd()) {
        cursor.takeSpaces();
        afternoon = takeAfternoon(cursor);
        cursor.take("uhr");
        cursor.takeSpaces();
        clock.offsetSeconds = takeOffsetSeconds(cursor);
    }
    const std::optional<int> ofDay = secondOfDay(*hour, minute.value_or(0), second.value_or(0), afternoon);
    // 09:00-11:00 is a span of time, not a time eleven hours west of UTC.
    const bool isSpan = clock.offsetSeconds.value_or(0) < 0 && !second && !afterDate;
    if (!ofDay || !nanosecond || (!minute && !afternoon) || isSpan)
        return std::nullopt;
    clock.second = *ofDay;
    clock.nanosecond = *nanosecond;
    return clock;
}

void skipToClock(Cursor& cursor, const WrittenMoment& moment)
{
    if (cursor.take("t") || (!moment.twoDigitYear && cursor.take(':')))
        return;
    cursor.take(',');
    if (cursor.takeSpaces() && !isDigit(cursor.peek()) && takeAnyOf(cursor, {"at ", "um ", "à ", "a las ", "- "}))
        cursor.takeSpaces();
}

} // namespace

std::optional<Date> WrittenMoment::dateIn(DateOrder order, int firstTwoDigitYear) const
{
    Date date{fields[0], fields[1], fields[2]};
    if (dependsOnOrder() && order == DateOrder::DayMonthYear)
        date = {fields[2], fields[1], fields[0]};
    else if (dependsOnOrder() && order == DateOrder::MonthDayYear)
        date = {fields[2], fields[0], fields[1]};
    else if (shape == Shape::YearLast)
        return std::nullopt;
    if (twoDigitYear)
        date.year = fullYear(date.year, firstTwoDigitYear);
    return date.isValid() ? std::optional(date) : std::nullopt;
}

std::optional<WrittenMoment> parseMoment(std::string_view text)
{
    WrittenMoment moment;
    Cursor cursor(text);
    if (!takeDate(cursor, moment)) {
        moment = {};
        cursor = Cursor(text);
    } else if (cursor.atEnd()) {
        return moment;
    } else {
        skipToClock(cursor, moment);
    }
    moment.clock = takeClock(cursor, moment.shape != Shape::NoDate);
    return moment.clock && cursor.atEnd() ? std::optional(moment) : std::nullopt;
}

std::optional<Moment> parseSerial(std::string_view text)
{
    constexpr int serialOf1970 = 25569;
    Cursor cursor(text);
    const std::optional<int> days = cursor.peek() == '0' ? std::nullopt : cursor.takeNumber(5, 5);
    if (!days)
        return std::nullopt;
    double fraction = 0;
    if (cursor.take('.') || cursor.take(',')) {
        double placeValue = 1;
        for (const char digit : cursor.takeDigits())
            fraction += (digit - '0') * (placeValue /= 10);
    }
    if (!cursor.atEnd())
        return std::nullopt;

    const qint64 milliseconds = std::llround(fraction * secondsPerDay * 1000);
    Moment moment{.clock = Clock{.nanosecond = static_cast<int>(milliseconds % 1000) * 1'000'000}};
    moment.setSeconds(qint64{*days - serialOf1970} * secondsPerDay + milliseconds / 1000);
    return moment;
}

std::optional<int> takeNanoseconds(Cursor& cursor)
{
    constexpr size_t places = 9;
    const std::string_view digits = cursor.takeDigits();
    if (digits.empty())
        return std::nullopt;
    int nanosecond = 0;
    for (size_t place = 0; place < places; ++place)
        nanosecond = nanosecond * 10 + (place < digits.size() ? digits[place] - '0' : 0);
    return digits.find_first_not_of('0', places) == std::string_view::npos ? nanosecond : nanosecond | 1;
}

std::optional<bool> takeAfternoon(Cursor& cursor)
{
    if (takeAnyOf(cursor, {"am", "a.m.", "a. m."}))
        return false;
    if (takeAnyOf(cursor, {"pm", "p.m.", "p. m."}))
        return true;
    return std::nullopt;
}

std::optional<int> takeOffsetSeconds(Cursor& cursor)
{
    if (cursor.take("z"))
        return 0;
    Cursor ahead = cursor;
    const bool named = takeAnyOf(ahead, {"utc", "gmt"});
    const bool west = ahead.take('-');
    if (!west && !ahead.take('+')) {
        cursor = ahead;
        return named ? std::optional(0) : std::nullopt;
    }
    const bool compact = ahead.digitsAhead() == 4;
    const std::optional<int> hours = compact ? ahead.takeFixed(2) : ahead.takeNumber(1, 2);
    const std::optional<int> minutes = compact || ahead.take(':') ? ahead.takeNumber(2, 2) : 0;
    if (!hours || !minutes || *hours > 14 || *minutes > 59)
        return std::nullopt;
    cursor = ahead;
    return (*hours * 3600 + *minutes * 60) * (west ? -1 : 1);
}

std::optional<int> secondOfDay(int hour, int minute, int second, std::optional<bool> afternoon)
{
    if (hour > 23 || minute > 59 || second > 59 || (afternoon && (hour > 12 || (hour == 0 && *afternoon))))
        return std::nullopt;
    if (afternoon)
        hour = hour % 12 + (*afternoon ? 12 : 0);
    return hour * 3600 + minute * 60 + second;
}

} // namespace rowferry
