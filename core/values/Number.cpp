#include "core/values/Number.h"

#include "core/values/Cursor.h"

#include <span>

namespace rowferry {

namespace {

// A sign comes after any longer one that it ends or starts.
constexpr auto currencySigns = std::to_array<std::string_view>(
    {"€", "US$", "R$", "$",  "£",   "¥",   "￥",  "₹",   "₽", "₩",   "₺",   "₪",   "₴",   "₫",   "₦",   "₱",
     "฿", "zł",  "Kč", "kr", "EUR", "USD", "GBP", "CHF", "JPY", "CAD", "AUD", "SEK", "NOK", "DKK", "PLN", "CZK"});
constexpr auto minusSigns = std::to_array<std::string_view>({"-", "\u2212", "\u2013"});

std::string_view stripPrefix(std::string_view& text, std::span<const std::string_view> prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.front() == prefix.front() && text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return prefix;
        }
    }
    return {};
}

std::string_view stripSuffix(std::string_view& text, std::span<const std::string_view> suffixes)
{
    for (const std::string_view suffix : suffixes) {
        if (text.back() == suffix.back() && text.ends_with(suffix)) {
            text.remove_suffix(suffix.size());
            return suffix;
        }
    }
    return {};
}

// The dash in a price such as 12,- stands for no cents, not for minus.
bool stripCentsDash(std::string_view& text)
{
    std::string_view rest = text;
    while (!rest.empty() && !stripSuffix(rest, minusSigns).empty()) {}
    if (rest.size() == text.size() || !(rest.ends_with('.') || rest.ends_with(',')))
        return false;
    text = rest;
    return true;
}

// Returns whether the sign was a minus, or nothing if there is none.
std::optional<bool> stripSign(std::string_view& text, Number::Spelling& spelling)
{
    if (text.front() == '+') {
        text.remove_prefix(1);
        spelling.plusSign = true;
        return false;
    }
    if (!stripPrefix(text, minusSigns).empty())
        return true;
    if (text.front() == '(' && text.back() == ')')
        text = text.substr(1, text.size() - 2);
    else if (stripSuffix(text, minusSigns).empty())
        return std::nullopt;
    spelling.accountingSign = true;
    return true;
}

bool stripCurrency(std::string_view& text, Number::Spelling& spelling)
{
    if (!isDigit(text.front()))
        spelling.currency = stripPrefix(text, currencySigns);
    if (spelling.currency.empty() && !isDigit(text.back()))
        spelling.currency = stripSuffix(text, currencySigns);
    return !spelling.currency.empty();
}

// The sign and the currency may stand on either side, in either order. Returns whether the number is negative.
bool stripSurroundings(std::string_view& text, Number::Spelling& spelling)
{
    std::optional<bool> negative;
    while (!text.empty() && !(isDigit(text.front()) && isDigit(text.back()))) {
        const bool stripped = stripCentsDash(text) || (!negative && (negative = stripSign(text, spelling)))
            || (spelling.currency.empty() && stripCurrency(text, spelling));
        if (!stripped)
            break;
        text = trimmed(text);
    }
    return negative.value_or(false);
}

char takeGroupSeparator(Cursor& cursor, DecimalMark mark)
{
    const char otherMark = characterOf(opposite(mark));
    if (cursor.take(otherMark))
        return otherMark;
    if (cursor.take('\'') || cursor.take("’"))
        return '\'';
    if (cursor.peek() != ' ' && (cursor.peek() & 0x80) == 0)
        return 0;
    return cursor.takeBytes(leadingSpaceSize(cursor.rest())).empty() ? '\0' : ' ';
}

bool takeWholePart(Cursor& cursor, DecimalMark mark, Number& number)
{
    const std::string_view first = cursor.takeDigits();
    number.spelling.leadingZero = first.size() > 1 && first.front() == '0';
    if (!number.value.append(first, true))
        return false;
    while (const char separator = takeGroupSeparator(cursor, mark)) {
        const std::string_view group = cursor.takeDigits();
        const bool wellPlaced = !first.empty() && first.size() <= 3 && first.front() != '0' && group.size() == 3;
        const bool consistent = number.spelling.groups++ == 0 || separator == number.spelling.groupSeparator;
        if (!wellPlaced || !consistent || !number.value.append(group, true))
            return false;
        number.spelling.groupSeparator = separator;
    }
    return true;
}

std::optional<int> takeExponent(Cursor& cursor, Number::Spelling& spelling)
{
    if (cursor.atEnd())
        return 0;
    spelling.exponentLetter = cursor.peek();
    if (spelling.groups > 0 || !cursor.take("e"))
        return std::nullopt;
    const bool negative = cursor.take('-');
    spelling.signedExponent = negative || cursor.take('+');
    const std::optional<int> size = cursor.takeNumber(1, 3);
    return size && negative ? -*size : size;
}

} // namespace

bool parseNumber(std::string_view text, DecimalMark mark, Number& number)
{
    number.value.clear();
    number.spelling = {};
    const bool negative = stripSurroundings(text, number.spelling);

    Cursor cursor(text);
    const bool hasWholePart = isDigit(cursor.peek());
    if (!takeWholePart(cursor, mark, number))
        return false;
    number.spelling.hasMark = cursor.take(characterOf(mark));
    const std::string_view fraction = cursor.takeDigits();
    if ((!hasWholePart && fraction.empty()) || fraction.size() > Decimal::maxDigits
        || !number.value.append(fraction, false))
        return false;
    const std::optional<int> exponent = takeExponent(cursor, number.spelling);
    if (!exponent || !cursor.atEnd())
        return false;

    number.spelling.decimals = std::max(static_cast<int>(fraction.size()) - *exponent, 0);
    number.value.finish(negative, *exponent);
    return true;
}

} // namespace rowferry
