#pragma once

// The ways to write numbers and dates, each shown by an example.

#include "core/model/ReadOptions.h"
#include "core/model/Text.h"

namespace rowferry {

inline QList<std::pair<std::optional<DecimalMark>, QString>> decimalMarkChoices()
{
    return {{DecimalMark::Point, u"1,234.56"_s}, {DecimalMark::Comma, u"1.234,56"_s}};
}

inline QList<std::pair<std::optional<DateOrder>, QString>> dateOrderChoices()
{
    return {{DateOrder::DayMonthYear, u"31/12/2026"_s},
            {DateOrder::MonthDayYear, u"12/31/2026"_s},
            {DateOrder::YearMonthDay, u"2026/12/31"_s}};
}

} // namespace rowferry
