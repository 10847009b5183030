#include "core/mapping/survey/NewType.h"

namespace rowferry {

namespace {

using TypeKind = ColumnType::Kind;

// More decimals than this come from a calculation or an instrument, not from a price list.
constexpr int mostDecimalsOfAnAmount = 9;

NewType textBecause(const QString& reason, const Example& example, bool awaitsConvention = false)
{
    return {{}, reason.arg(example.text(), example.line()), awaitsConvention};
}

// Next month's file may have larger amounts, so the precision leaves room.
int roomyPrecision(int digits, const DatabaseLimits& limits)
{
    constexpr int spareDigits = 3;
    const int usual = digits + spareDigits <= 18 ? 18 : 38;
    return std::min(std::max(usual, digits), limits.maxDecimalPrecision);
}

NewType typeOfQuantities(const NumberExtent& extent, const DatabaseLimits& limits)
{
    if (extent.decimals == 0 && !extent.hasExponent && !extent.beyondInteger)
        return {{TypeKind::Integer}, Tr::tr("Whole number, because every value is one")};

    const int digits = std::max(extent.wholeDigits, 1) + extent.decimals;
    const bool fitsDecimal = digits <= limits.maxDecimalPrecision && extent.decimals <= limits.maxDecimalScale
        && !(limits.decimalsAreDoubles && extent.beyondBoth);
    if (!extent.beyondDouble && (extent.hasExponent || extent.decimals > mostDecimalsOfAnAmount || !fitsDecimal))
        return {{TypeKind::Float}, Tr::tr("Number with any decimals, because the values have many, or exponents")};
    if (!fitsDecimal) {
        return textBecause(Tr::tr("Text, because the database cannot keep every digit of %1 on line %2"),
                           extent.beyondBoth ? extent.beyondBoth : extent.beyondDouble);
    }
    return {{.kind = TypeKind::Decimal, .precision = roomyPrecision(digits, limits), .scale = extent.decimals},
            Tr::tr("Number, because every value is one, with up to %Ln decimal(s)", nullptr, extent.decimals)};
}

NewType typeOfNumbers(const NumberSurvey& numbers, std::optional<DecimalMark> mark, const DatabaseLimits& limits)
{
    const NumberExtent extent = numbers.extent(mark.value_or(DecimalMark::Point));
    if (extent.leadingZero)
        return {{}, Tr::tr("Text, because %1 starts with a zero").arg(extent.leadingZero.text())};
    if (extent.misfit)
        return textBecause(Tr::tr("Text, because %1 on line %2 has another decimal mark than the rest"), extent.misfit);
    if (const Example code = extent.code())
        return textBecause(Tr::tr("Text, because %1 on line %2 looks like a code or a phone number"), code);
    if (numbers.otherCurrency())
        return textBecause(Tr::tr("Text, because %1 on line %2 is in a second currency"), numbers.otherCurrency());
    if (!mark && numbers.ambiguous()) {
        return textBecause(Tr::tr("Text, because %1 on line %2 could have decimals or thousands"), numbers.ambiguous(),
                           true);
    }
    return typeOfQuantities(extent, limits);
}

NewType typeOfMoments(const MomentSurvey& moments, std::optional<DateOrder> order)
{
    if (!order && moments.showsBothOrders()) {
        return textBecause(Tr::tr("Text, because some dates have the day first, but %1 on line %2 has the month first"),
                           moments.proofOf(DateOrder::MonthDayYear), true);
    }
    if (const Example ambiguous = order ? Example() : moments.ambiguous())
        return textBecause(Tr::tr("Text, because %1 on line %2 could be more than one date"), ambiguous, true);
    if (const Example unfit = moments.unfit(order))
        return textBecause(Tr::tr("Text, because %1 on line %2 cannot be kept as a date or time"), unfit);

    switch (moments.parts()) {
    case MomentSurvey::DateAlone:
        return {{TypeKind::Date}, Tr::tr("Date, because every value is one")};
    case MomentSurvey::TimeAlone:
        return {{TypeKind::Time}, Tr::tr("Time of day, because every value is one")};
    case MomentSurvey::LocalTimestamp:
    case MomentSurvey::LocalTimestamp | MomentSurvey::DateAlone:
        return {{TypeKind::Timestamp}, Tr::tr("Date and time, because the dates have times")};
    case MomentSurvey::ZonedTimestamp:
        return {{.kind = TypeKind::Timestamp, .zoned = true},
                Tr::tr("Date and time with zone, because every value names its zone")};
    default:
        return {{}, Tr::tr("Text, because only some of the times have a date, or a zone")};
    }
}

QString reasonForStranger(Looks looks)
{
    if (looks == Looks::Number)
        return Tr::tr("Text, because \"%1\" on line %2 is not a number");
    if (looks == Looks::Moment)
        return Tr::tr("Text, because \"%1\" on line %2 is not a date or time");
    return Tr::tr("Text, because \"%1\" on line %2 is not yes or no");
}

} // namespace

NewType chooseType(const ColumnSurvey& survey, const ColumnMapping& mapping, const DatabaseLimits& limits)
{
    if (survey.looks() == Looks::Text || (survey.isOnlyNo() && !survey.stranger()))
        return {{}, Tr::tr("Text, because of values such as \"%1\"").arg(survey.first().text())};
    if (survey.stranger())
        return textBecause(reasonForStranger(survey.looks()), survey.stranger());

    switch (survey.looks()) {
    case Looks::Number:
        return typeOfNumbers(survey.numbers(), mapping.decimalMark, limits);
    case Looks::Moment:
        return typeOfMoments(survey.moments(), mapping.dateOrder);
    case Looks::Boolean:
        return {{TypeKind::Boolean}, Tr::tr("Yes or no, because every value is one of them")};
    default:
        return {{}, Tr::tr("Text, because the column is empty")};
    }
}

} // namespace rowferry
