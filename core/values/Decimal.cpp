#include "core/values/Decimal.h"

#include "core/values/Characters.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace rowferry {

void Decimal::clear()
{
    m_negative = false;
    m_digitCount = 0;
    m_point = 0;
}

bool Decimal::append(std::string_view digits, bool beforeMark)
{
    if (digits.size() > static_cast<size_t>(maxDigits - m_digitCount))
        return false;
    for (const char digit : digits) {
        if (m_digitCount == 0 && digit == '0') {
            m_point -= beforeMark ? 0 : 1;
        } else {
            m_digits[m_digitCount++] = digit;
            m_point += beforeMark ? 1 : 0;
        }
    }
    return true;
}

void Decimal::finish(bool negative, int exponent)
{
    m_negative = negative;
    m_point += exponent;
    dropTrailingZeros();
}

void Decimal::assign(qint64 integer)
{
    std::array<char, 24> text{};
    const char* end = std::to_chars(text.begin(), text.end(), integer).ptr;
    clear();
    append({text.data() + (integer < 0 ? 1 : 0), end}, true);
    finish(integer < 0, 0);
}

void Decimal::dropTrailingZeros()
{
    while (m_digitCount > 0 && m_digits[m_digitCount - 1] == '0')
        --m_digitCount;
    if (isZero())
        clear();
}

void Decimal::roundToPlace(int place)
{
    const int kept = m_point + place;
    if (kept >= m_digitCount)
        return;
    const bool awayFromZero = digitAt(kept) >= '5';
    m_digitCount = std::max(kept, 0);
    if (!awayFromZero) {
        dropTrailingZeros();
        return;
    }
    while (m_digitCount > 0 && m_digits[m_digitCount - 1] == '9')
        --m_digitCount;
    if (m_digitCount > 0) {
        ++m_digits[m_digitCount - 1];
    } else {
        m_digits[m_digitCount++] = '1';
        ++m_point;
    }
}

void Decimal::roundAsSheetsDo()
{
    if (decimals() > 0)
        roundToPlace(std::max(std::numeric_limits<double>::digits10 - m_point, 0));
}

std::optional<qint64> Decimal::toInteger() const
{
    if (decimals() > 0 || m_point > std::numeric_limits<quint64>::digits10)
        return std::nullopt;
    quint64 size = 0;
    for (int index = 0; index < m_point; ++index)
        size = size * 10 + (digitAt(index) - '0');
    const quint64 largest = static_cast<quint64>(std::numeric_limits<qint64>::max()) + (m_negative ? 1 : 0);
    if (size > largest)
        return std::nullopt;
    return static_cast<qint64>(m_negative ? 0 - size : size);
}

template <typename Real>
std::optional<Real> Decimal::toNearest() const
{
    if (isZero())
        return Real(0);
    std::array<char, maxDigits + 16> text;
    char* end = std::copy_n(m_digits.data(), m_digitCount, text.data());
    *end++ = 'e';
    end = std::to_chars(end, text.end(), -lastPlace()).ptr;
    Real real = 0;
    if (std::from_chars(text.data(), end, real).ec != std::errc())
        return std::nullopt;
    return m_negative ? -real : real;
}

template <typename Real>
std::optional<Real> Decimal::toExact() const
{
    const std::optional<Real> real = toNearest<Real>();
    if (!real || isZero() || (m_digitCount <= std::numeric_limits<Real>::digits10 && std::isnormal(*real)))
        return real;

    // Programs print a binary number in the fewest digits that tell it from its neighbours, or in a fixed number.
    std::array<char, maxDigits + 16> text;
    constexpr auto format = std::chars_format::scientific;
    if (isPrintedAs({text.data(), std::to_chars(text.begin(), text.end(), *real, format).ptr})
        || isPrintedAs({text.data(), std::to_chars(text.begin(), text.end(), *real, format, m_digitCount - 1).ptr}))
        return real;
    return std::nullopt;
}

template std::optional<float> Decimal::toNearest() const;
template std::optional<double> Decimal::toNearest() const;
template std::optional<float> Decimal::toExact() const;
template std::optional<double> Decimal::toExact() const;

bool Decimal::isPrintedAs(std::string_view scientific) const
{
    int index = 0;
    for (const char character : scientific.substr(0, scientific.find('e'))) {
        if (isDigit(character) && character != digitAt(index++))
            return false;
    }
    return index >= m_digitCount;
}

size_t Decimal::textSize(int scale) const
{
    return (m_negative ? 1 : 0) + std::max(m_point, 1) + (scale > 0 ? scale + 1 : 0);
}

void Decimal::write(char* out, int scale) const
{
    if (m_negative)
        *out++ = '-';
    for (int index = std::min(m_point - 1, 0); index < m_point; ++index)
        *out++ = digitAt(index);
    if (scale > 0)
        *out++ = '.';
    for (int place = 0; place < scale; ++place)
        *out++ = digitAt(m_point + place);
}

std::strong_ordering Decimal::compare(const Decimal& other) const
{
    const auto sign = [](const Decimal& number) { return number.m_negative ? -1 : number.isZero() ? 0 : 1; };
    if (sign(*this) != sign(other))
        return sign(*this) <=> sign(other);
    const int bySize = m_point != other.m_point ? m_point - other.m_point : digits().compare(other.digits());
    return m_negative ? 0 <=> bySize : bySize <=> 0;
}

} // namespace rowferry
