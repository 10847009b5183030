#pragma once

#include "core/values/Characters.h"

#include <optional>

namespace rowferry {

// Reads a value from left to right. Each take() moves on only if it finds what it is asked for; copy it to look ahead.
class Cursor
{
public:
    explicit Cursor(std::string_view text)
        : m_rest(text)
    {
    }

    std::string_view rest() const { return m_rest; }
    bool atEnd() const { return m_rest.empty(); }
    char peek() const { return atEnd() ? '\0' : m_rest.front(); }

    std::string_view takeBytes(size_t size)
    {
        const std::string_view taken(m_rest.data(), size);
        m_rest.remove_prefix(size);
        return taken;
    }

    bool take(char character)
    {
        if (atEnd() || m_rest.front() != character)
            return false;
        m_rest.remove_prefix(1);
        return true;
    }

    // In any case.
    bool take(std::string_view lowerCase)
    {
        if (!equalsInAnyCase(m_rest.substr(0, lowerCase.size()), lowerCase))
            return false;
        m_rest.remove_prefix(lowerCase.size());
        return true;
    }

    bool takeSpaces()
    {
        const size_t sizeBefore = m_rest.size();
        while (const size_t size = peek() > ' ' && (peek() & 0x80) == 0 ? 0 : leadingSpaceSize(m_rest))
            m_rest.remove_prefix(size);
        return m_rest.size() < sizeBefore;
    }

    size_t digitsAhead() const { return std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin(); }
    std::string_view takeDigits() { return takeBytes(digitsAhead()); }

    // The next `width` digits, whatever follows them.
    std::optional<int> takeFixed(size_t width)
    {
        if (m_rest.size() < width)
            return std::nullopt;
        int number = 0;
        for (size_t index = 0; index < width; ++index) {
            if (!isDigit(m_rest[index]))
                return std::nullopt;
            number = number * 10 + (m_rest[index] - '0');
        }
        m_rest.remove_prefix(width);
        return number;
    }

    // A whole run of digits.
    std::optional<int> takeNumber(size_t minWidth, size_t maxWidth)
    {
        const size_t width = digitsAhead();
        return width >= minWidth && width <= maxWidth ? takeFixed(width) : std::nullopt;
    }

private:
    std::string_view m_rest;
};

} // namespace rowferry
