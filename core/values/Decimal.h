#pragma once

#include <QtGlobal>

#include <array>
#include <compare>
#include <optional>
#include <string_view>

namespace rowferry {

// An exact number: 0.d₁d₂d₃… × 10^point, the digits having no zeros at either end. It is meant to live on the stack.
class Decimal
{
public:
    static constexpr int maxDigits = 1000; // The most that any database lets a column declare.

    // Zero. The digits stay uninitialised, since clearing them would cost more than reading a number.
    Decimal() {}

    // Building: clear(), then each digit as written, then finish(). False when there are too many digits.
    void clear();
    bool append(std::string_view digits, bool beforeMark);
    void finish(bool negative, int exponent);

    void assign(qint64 integer);

    bool isZero() const { return m_digitCount == 0; }
    bool isNegative() const { return m_negative; }
    int significantDigits() const { return m_digitCount; }
    int magnitude() const { return m_point; } // 3 for 123.4, -1 for 0.012.
    int lastPlace() const { return m_digitCount - m_point; } // 1 for 123.4, -2 for 1200.
    int decimals() const { return std::max(lastPlace(), 0); }

    // Half away from zero.
    void roundToPlace(int place);
    // As a spreadsheet shows it: a fraction at 15 significant digits, a whole number as it is.
    void roundAsSheetsDo();

    std::optional<qint64> toInteger() const;

    // The nearest float or double. Empty if out of its range.
    template <typename Real>
    std::optional<Real> toNearest() const;
    // The same, but empty also if that would print as another number.
    template <typename Real>
    std::optional<Real> toExact() const;

    // As -12.50, for a scale of at least decimals().
    size_t textSize(int scale) const;
    void write(char* out, int scale) const;

    std::strong_ordering compare(const Decimal& other) const;

private:
    std::string_view digits() const { return {m_digits.data(), static_cast<size_t>(m_digitCount)}; }
    char digitAt(int index) const { return index >= 0 && index < m_digitCount ? m_digits[index] : '0'; }
    bool isPrintedAs(std::string_view scientific) const;
    void dropTrailingZeros();

    bool m_negative = false;
    int m_digitCount = 0;
    int m_point = 0;
    std::array<char, maxDigits> m_digits;
};

} // namespace rowferry
