#include "core/values/Characters.h"

#include <array>

namespace rowferry {

namespace {

constexpr std::array<std::string_view, 4> wideSpaces{"\u00A0", "\u202F", "\u2009", "\u3000"};

bool isAsciiSpace(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

size_t trailingSpaceSize(std::string_view text)
{
    if (text.empty() || !isContinuationByte(text.back()))
        return !text.empty() && isAsciiSpace(text.back()) ? 1 : 0;
    const auto* space = std::ranges::find_if(wideSpaces, [text](std::string_view s) { return text.ends_with(s); });
    return space == wideSpaces.end() ? 0 : space->size();
}

} // namespace

size_t leadingSpaceSize(std::string_view text)
{
    if (text.empty() || (text.front() & 0x80) == 0)
        return !text.empty() && isAsciiSpace(text.front()) ? 1 : 0;
    const auto* space = std::ranges::find_if(wideSpaces, [text](std::string_view s) { return text.starts_with(s); });
    return space == wideSpaces.end() ? 0 : space->size();
}

std::string_view withoutOuterSpaces(std::string_view text)
{
    while (const size_t size = leadingSpaceSize(text))
        text.remove_prefix(size);
    while (const size_t size = trailingSpaceSize(text))
        text.remove_suffix(size);
    return text;
}

size_t codePointCount(std::string_view text)
{
    return text.size() - std::ranges::count_if(text, isContinuationByte);
}

std::string_view startOf(std::string_view text, size_t maxCodePoints, size_t maxBytes)
{
    if (text.size() <= std::min(maxCodePoints, maxBytes))
        return text;
    size_t end = 0;
    for (size_t count = 0; count < maxCodePoints && end < text.size(); ++count) {
        size_t next = end + 1;
        while (next < text.size() && isContinuationByte(text[next]))
            ++next;
        if (next > maxBytes)
            break;
        end = next;
    }
    return text.substr(0, end);
}

} // namespace rowferry
