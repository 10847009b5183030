#pragma once

#include "core/values/Moment.h"

#include <QString>

#include <string>
#include <vector>

namespace rowferry {

// A user's own spelling of dates, as DD.MM.YYYY hh:mm in any case, or as %d.%m.%Y %H:%M.
class DatePattern
{
public:
    explicit DatePattern(const QString& pattern);

    // What is wrong with the pattern, if anything.
    const std::optional<QString>& fault() const { return m_fault; }

    // A pattern without a day gives the first of the month.
    std::optional<Moment> parse(std::string_view text, int firstTwoDigitYear) const;

private:
    enum class Field {
        Literal,
        Year,
        ShortYear,
        Month,
        Day,
        Hour,
        Minute,
        Second,
        Fraction,
        MonthName,
        Weekday,
        Meridiem,
        Offset,
    };

    struct Part
    {
        Field field = Field::Literal;
        std::string literal; // In lower case.

        bool isNumeric() const { return field >= Field::Year && field <= Field::Fraction; }
    };

    qsizetype addPercentPart(QStringView rest);
    qsizetype addLetterPart(QStringView rest);
    qsizetype addLiteral(QStringView text);
    bool has(Field field) const;
    bool hasDate() const { return has(Field::Year) || has(Field::ShortYear); }
    std::optional<Field> lastField() const;
    std::optional<QString> findFault() const;
    bool touchesNumber(size_t partIndex) const;

    std::vector<Part> m_parts;
    std::optional<QString> m_fault;
};

} // namespace rowferry
