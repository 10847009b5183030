#pragma once

#include "core/model/ReadOptions.h"
#include "core/values/Characters.h"
#include "core/values/Decimal.h"

namespace rowferry {

inline constexpr int digitsInAnyDouble = std::numeric_limits<double>::digits10;

constexpr char characterOf(DecimalMark mark)
{
    return mark == DecimalMark::Point ? '.' : ',';
}

constexpr DecimalMark opposite(DecimalMark mark)
{
    return mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point;
}

// A number, and what its spelling tells about the column.
struct Number
{
    struct Spelling
    {
        int decimals = 0; // Zeros at the end included.
        int groups = 0; // The separators between thousands.
        char groupSeparator = 0; // A space for every kind of space.
        char exponentLetter = 0;
        bool signedExponent = false;
        bool hasMark = false;
        bool leadingZero = false;
        bool plusSign = false;
        bool accountingSign = false; // (5) or 5-.
        std::string_view currency;

        // Whether the other decimal mark would make it another number, or none.
        bool dependsOnMark() const { return hasMark || groupSeparator == '.' || groupSeparator == ','; }
    };

    Decimal value;
    Spelling spelling;
};

// Reads trimmed text such as -1,234.50, 1 234,5 €, (12.00) or 1.5e-3. Groups must be of three digits.
bool parseNumber(std::string_view text, DecimalMark mark, Number& number);

// The spelling of nearly every number in a large file, such as 731 or -12.50, in at most 18 digits.
struct PlainNumber
{
    static constexpr int maxDigits = 18;

    qint64 digits = 0; // All of them, with the sign.
    int wholeDigits = 0;
    int decimals = 0;
    char mark = 0;

    // 1.234, which is also a grouped 1234.
    bool isAmbiguous() const { return decimals == 3 && wholeDigits <= 3 && (digits >= 1000 || digits <= -1000); }
};

inline constexpr auto powersOfTen = [] {
    std::array<qint64, PlainNumber::maxDigits + 1> powers{1};
    for (size_t index = 1; index < powers.size(); ++index)
        powers[index] = powers[index - 1] * 10;
    return powers;
}();

// The fast path of parseNumber(), to which it leaves every other spelling, leading zeros and -0 included.
inline bool parsePlainNumber(std::string_view text, PlainNumber& number)
{
    const char* at = text.data();
    const char* const end = at + text.size();
    const bool negative = at != end && *at == '-';
    at += negative ? 1 : 0;

    quint64 digits = 0;
    const auto takeDigits = [&] {
        const char* const start = at;
        for (; at != end && isDigit(*at); ++at)
            digits = digits * 10 + (*at - '0');
        return at - start;
    };
    const ptrdiff_t wholeDigits = takeDigits();
    if (wholeDigits == 0 || (wholeDigits > 1 && at[-wholeDigits] == '0'))
        return false;
    ptrdiff_t decimals = 0;
    number.mark = 0;
    if (at != end) {
        number.mark = *at++;
        decimals = takeDigits();
        if ((number.mark != '.' && number.mark != ',') || decimals == 0 || at != end)
            return false;
    }
    if (wholeDigits + decimals > PlainNumber::maxDigits || (negative && digits == 0))
        return false;
    number.digits = negative ? -static_cast<qint64>(digits) : static_cast<qint64>(digits);
    number.wholeDigits = static_cast<int>(wholeDigits);
    number.decimals = static_cast<int>(decimals);
    return true;
}

} // namespace rowferry
