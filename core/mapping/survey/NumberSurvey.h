#pragma once

#include "core/mapping/convert/Workspace.h"
#include "core/mapping/survey/Example.h"
#include "core/values/Number.h"

namespace rowferry {

// What it takes to hold some numbers, and whether they are numbers at all.
struct NumberExtent
{
    int wholeDigits = 0;
    int decimals = 0;
    bool hasExponent = false;
    bool hasOrdinaryNumber = false;
    Example beyondInteger; // A whole number that 64 bits cannot hold.
    Example beyondDouble;
    Example beyondBoth; // Fits neither of them.

    Example misfit; // A number only under the other decimal mark.
    Example leadingZero;
    Example phoneNumber; // +4930123
    Example likelyCode; // +49, (30), 1999- or 12E3, which are numbers only among fractions.
    Example possibleCode; // 1. or 612 345 678, which are numbers only among ordinary ones.

    void add(const PlainNumber& number)
    {
        wholeDigits = std::max(wholeDigits, number.wholeDigits);
        decimals = std::max(decimals, number.decimals);
        hasOrdinaryNumber = true;
    }
    void add(const Number& number, std::string_view text, qint64 line);
    void merge(const NumberExtent& later);

    // The value that makes these codes rather than quantities, if one does.
    Example code() const;
};

// The numbers of a column, followed under both decimal marks, since a later chunk may be the one to settle it.
class NumberSurvey
{
public:
    // False if the cell is not a number under either mark.
    bool add(Cell cell, qint64 line)
    {
        PlainNumber plain;
        if (!parsePlainNumber(cell.text(), plain) || plain.wholeDigits + plain.decimals > digitsInAnyDouble)
            return addAnySpelling(cell, line);
        if (plain.mark == 0 || isTypedNumber(cell)) {
            m_underEither.add(plain);
            m_hasTypedNumbers = m_hasTypedNumbers || isTypedNumber(cell);
        } else if (plain.isAmbiguous()) {
            addAmbiguous(plain, cell.text(), line);
        } else {
            const DecimalMark mark = plain.mark == '.' ? DecimalMark::Point : DecimalMark::Comma;
            under(mark).add(plain);
            noteEvidence(mark, cell.text(), line);
        }
        return true;
    }
    void merge(const NumberSurvey& later);

    std::optional<DecimalMark> mark() const { return m_mark; } // Of the first value that has only one reading.
    const Example& ambiguous() const { return m_ambiguous; }
    bool hasPlainIntegers() const { return m_underEither.hasOrdinaryNumber; }
    bool hasTypedNumbers() const { return m_hasTypedNumbers; }
    QString currency() const { return toQString(m_currency); } // The first.
    const Example& otherCurrency() const { return m_otherCurrency; }
    NumberExtent extent(DecimalMark mark) const;

private:
    NumberExtent& under(DecimalMark mark) { return m_underMark[static_cast<size_t>(mark)]; }
    void noteEvidence(DecimalMark mark, std::string_view text, qint64 line)
    {
        m_mark = m_mark.value_or(mark);
        under(opposite(mark)).misfit.offer(text, line);
    }
    void addAmbiguous(const PlainNumber& plain, std::string_view text, qint64 line);
    bool addAnySpelling(Cell cell, qint64 line);
    bool addTyped(Cell cell, qint64 line);
    void noteCurrency(std::string_view currency, std::string_view text, qint64 line);

    NumberExtent m_underEither;
    std::array<NumberExtent, 2> m_underMark;
    std::optional<DecimalMark> m_mark;
    Example m_ambiguous;
    bool m_hasTypedNumbers = false;
    std::string_view m_currency; // Points into the parser's list.
    Example m_firstCurrency;
    Example m_otherCurrency;
};

} // namespace rowferry
