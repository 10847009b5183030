#include "core/model/Text.h"
#include "core/values/DatePattern.h"
#include "core/values/Looks.h"
#include "core/values/MomentParser.h"
#include "core/values/Number.h"
#include "tests/fuzz/Targets.h"

namespace rowferry::test {

namespace {

void require(bool holds, const char* rule)
{
    if (!holds)
        qFatal("Broken rule: %s", rule);
}

void checkNumber(std::string_view text, DecimalMark mark)
{
    Number number;
    const bool isNumber = parseNumber(text, mark, number);
    if (PlainNumber plain; parsePlainNumber(text, plain) && plain.mark == 0)
        require(isNumber && number.value.toInteger() == plain.digits, "the fast path agrees with the full parser");
    if (!isNumber)
        return;

    Decimal& value = number.value;
    if (const std::optional<double> exact = value.toExact<double>())
        require(exact == value.toNearest<double>(), "an exact double is the nearest one");
    constexpr size_t longestText = 900;
    if (value.textSize(value.decimals()) <= longestText) {
        std::string written(value.textSize(value.decimals()), '\0');
        value.write(written.data(), value.decimals());
        Number again;
        require(parseNumber(written, DecimalMark::Point, again) && std::is_eq(again.value.compare(value)),
                "a number reads back as it was written");
    }
    value.roundAsSheetsDo();
    value.roundToPlace(2);
    require(value.decimals() <= 2, "rounding leaves no further decimals");
}

void checkMoment(const std::optional<Moment>& moment)
{
    if (!moment || (!moment->date && !moment->clock))
        return;
    std::array<char, Moment::maxTextSize> text{};
    const std::optional<WrittenMoment> again = parseMoment({text.data(), moment->write(text.data())});
    require(again.has_value(), "a date or time can be read again");
    require(!moment->date || again->dateIn(DateOrder::YearMonthDay, 0) == moment->date, "a date reads back the same");
    require(!moment->clock || (again->clock && again->clock->second == moment->clock->second),
            "a time reads back the same");
}

} // namespace

// A value, and then perhaps | and a date pattern.
void fuzzValues(const QByteArray& input)
{
    constexpr int firstTwoDigitYear = 1969;
    const QByteArrayList pieces = input.split('|');
    // Of exactly its size, so that reading one byte too far is seen.
    const std::vector<char> bytes(pieces[0].begin(), pieces[0].end());
    const std::string_view text = trimmed({bytes.data(), bytes.size()});

    looksOf(text);
    checkNumber(text, DecimalMark::Point);
    checkNumber(text, DecimalMark::Comma);
    checkMoment(parseSerial(text));
    const std::optional<WrittenMoment> written = parseMoment(text);
    require(written || !(isPlainDate(text) || isPlainTime(text) || isPlainTimestamp(text)),
            "the fast paths accept nothing that the full parser refuses");
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay}) {
        if (written)
            checkMoment(Moment{written->dateIn(order, firstTwoDigitYear), written->clock});
    }
    if (const DatePattern pattern(QString::fromUtf8(pieces.value(1))); !pattern.fault())
        checkMoment(pattern.parse(text, firstTwoDigitYear));
}

} // namespace rowferry::test
