#pragma once

// Small questions about UTF-8 text, answered without decoding it.

#include <algorithm>
#include <string_view>

namespace rowferry {

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr char asciiLower(char character)
{
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character + ('a' - 'A')) : character;
}

constexpr bool isAsciiLetter(char character)
{
    return asciiLower(character) >= 'a' && asciiLower(character) <= 'z';
}

// What JSON and XML allow between their tokens.
constexpr bool isMarkupSpace(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

constexpr bool isContinuationByte(char byte)
{
    return (byte & 0xC0) == 0x80;
}

constexpr bool equalsInAnyCase(std::string_view text, std::string_view lowerCase)
{
    return std::ranges::equal(text, lowerCase, {}, asciiLower);
}

// The bytes of the space that `text` starts with, or 0. Tabs, line ends, no-break and thin spaces count.
size_t leadingSpaceSize(std::string_view text);

std::string_view withoutOuterSpaces(std::string_view text);

inline std::string_view trimmed(std::string_view text)
{
    const auto visible = [](char character) { return static_cast<signed char>(character) > ' '; };
    return text.empty() || (visible(text.front()) && visible(text.back())) ? text : withoutOuterSpaces(text);
}

size_t codePointCount(std::string_view text);

// The longest start of `text` that keeps to both limits and cuts no character.
std::string_view startOf(std::string_view text, size_t maxCodePoints, size_t maxBytes);

} // namespace rowferry
