#include "core/mapping/survey/NumberSurvey.h"

namespace rowferry {

namespace {

constexpr int digitsOfShortestPhoneNumber = 7;

bool isLikelyCode(const Number::Spelling& spelling)
{
    const bool isBareAccounting = spelling.accountingSign && spelling.groups == 0 && spelling.currency.empty();
    const bool isBareExponent = spelling.exponentLetter == 'E' && !spelling.signedExponent;
    return !spelling.hasMark && (spelling.plusSign || isBareAccounting || isBareExponent);
}

bool isPossibleCode(const Number& number)
{
    const Number::Spelling& spelling = number.spelling;
    if (spelling.decimals > 0 || spelling.exponentLetter)
        return false;
    if (!spelling.currency.empty())
        return std::ranges::all_of(spelling.currency, isAsciiLetter);
    const bool resemblesPhoneNumber = spelling.groupSeparator == ' ' && number.value.magnitude() >= 9;
    const bool resemblesNetworkAddress = spelling.groupSeparator == '.' && spelling.groups == 3;
    return spelling.hasMark || resemblesPhoneNumber || resemblesNetworkAddress;
}

} // namespace

void NumberExtent::add(const Number& number, std::string_view text, qint64 line)
{
    const Decimal& value = number.value;
    const Number::Spelling& spelling = number.spelling;
    wholeDigits = std::max(wholeDigits, value.magnitude());
    decimals = std::max(decimals, spelling.decimals);
    hasExponent = hasExponent || (spelling.exponentLetter && !isLikelyCode(spelling));

    const bool fitsInteger = value.toInteger().has_value();
    const bool isHugeInteger = !fitsInteger && value.decimals() == 0;
    if (isHugeInteger)
        beyondInteger.offer(text, line);
    // Written out in full, such a number is an identifier, and would read back as 1e+20.
    const bool surelyFits = value.significantDigits() <= digitsInAnyDouble && std::abs(value.magnitude()) < 300;
    if ((isHugeInteger && !spelling.exponentLetter) || (!surelyFits && !beyondBoth && !value.toExact<double>())) {
        beyondDouble.offer(text, line);
        if (!fitsInteger)
            beyondBoth.offer(text, line);
    }

    if (spelling.leadingZero)
        leadingZero.offer(text, line);
    else if (spelling.plusSign && !spelling.hasMark && value.magnitude() >= digitsOfShortestPhoneNumber)
        phoneNumber.offer(text, line);
    else if (isLikelyCode(spelling))
        likelyCode.offer(text, line);
    else if (isPossibleCode(number))
        possibleCode.offer(text, line);
    else
        hasOrdinaryNumber = true;
}

void NumberExtent::merge(const NumberExtent& later)
{
    wholeDigits = std::max(wholeDigits, later.wholeDigits);
    decimals = std::max(decimals, later.decimals);
    hasExponent = hasExponent || later.hasExponent;
    hasOrdinaryNumber = hasOrdinaryNumber || later.hasOrdinaryNumber;
    for (const auto example : {&NumberExtent::beyondInteger, &NumberExtent::beyondDouble, &NumberExtent::beyondBoth,
                               &NumberExtent::misfit, &NumberExtent::leadingZero, &NumberExtent::phoneNumber,
                               &NumberExtent::likelyCode, &NumberExtent::possibleCode})
        (this->*example).offer(later.*example);
}

Example NumberExtent::code() const
{
    Example example = leadingZero;
    example.offer(phoneNumber);
    if (decimals == 0 && !hasExponent)
        example.offer(likelyCode);
    if (!hasOrdinaryNumber)
        example.offer(possibleCode);
    return example;
}

void NumberSurvey::addAmbiguous(const PlainNumber& plain, std::string_view text, qint64 line)
{
    const DecimalMark mark = plain.mark == '.' ? DecimalMark::Point : DecimalMark::Comma;
    under(mark).add(plain);
    under(opposite(mark)).add(PlainNumber{.wholeDigits = plain.wholeDigits + plain.decimals});
    m_ambiguous.offer(text, line);
}

bool NumberSurvey::addAnySpelling(Cell cell, qint64 line)
{
    if (isTypedNumber(cell))
        return addTyped(cell, line);

    const std::string_view text = cell.text();
    Number withPoint;
    Number withComma;
    const bool fitsPoint = parseNumber(text, DecimalMark::Point, withPoint);
    if (fitsPoint && !withPoint.spelling.dependsOnMark()) {
        m_underEither.add(withPoint, text, line);
        noteCurrency(withPoint.spelling.currency, text, line);
        return true;
    }
    const bool fitsComma = parseNumber(text, DecimalMark::Comma, withComma);
    if (!fitsPoint && !fitsComma)
        return false;

    if (fitsPoint)
        under(DecimalMark::Point).add(withPoint, text, line);
    if (fitsComma)
        under(DecimalMark::Comma).add(withComma, text, line);
    if (fitsPoint && fitsComma)
        m_ambiguous.offer(text, line);
    else
        noteEvidence(fitsPoint ? DecimalMark::Point : DecimalMark::Comma, text, line);
    noteCurrency((fitsPoint ? withPoint : withComma).spelling.currency, text, line);
    return true;
}

bool NumberSurvey::addTyped(Cell cell, qint64 line)
{
    Number number;
    if (!parseNumber(cell.text(), DecimalMark::Point, number))
        return false;
    if (cell.kind == Cell::Kind::SheetNumber) {
        number.value.roundAsSheetsDo();
        number.spelling.decimals = number.value.decimals();
        // The exponent is only how the workbook stores it, unless nothing else would hold it.
        if (number.value.decimals() > 0 || number.value.toInteger())
            number.spelling.exponentLetter = 0;
    }
    number.spelling.signedExponent = true; // The file says that it is a number, so it is no code.
    m_underEither.add(number, cell.text(), line);
    m_hasTypedNumbers = true;
    return true;
}

void NumberSurvey::noteCurrency(std::string_view currency, std::string_view text, qint64 line)
{
    if (currency.empty())
        return;
    if (m_currency.empty())
        m_currency = currency;
    (currency == m_currency ? m_firstCurrency : m_otherCurrency).offer(text, line);
}

void NumberSurvey::merge(const NumberSurvey& later)
{
    m_underEither.merge(later.m_underEither);
    for (size_t index = 0; index < m_underMark.size(); ++index)
        m_underMark[index].merge(later.m_underMark[index]);
    if (!m_mark)
        m_mark = later.m_mark;
    m_ambiguous.offer(later.m_ambiguous);
    m_hasTypedNumbers = m_hasTypedNumbers || later.m_hasTypedNumbers;

    if (m_currency.empty())
        m_currency = later.m_currency;
    (later.m_currency == m_currency ? m_firstCurrency : m_otherCurrency).offer(later.m_firstCurrency);
    m_otherCurrency.offer(later.m_otherCurrency);
}

NumberExtent NumberSurvey::extent(DecimalMark mark) const
{
    NumberExtent extent = m_underEither;
    extent.merge(m_underMark[static_cast<size_t>(mark)]);
    return extent;
}

} // namespace rowferry
