#pragma once

#include "core/source/scan/InputWindow.h"
#include "core/values/Characters.h"

namespace rowferry {

inline constexpr std::string_view jsonSpaces = " \n\r\t";

// What a value without quotes or brackets is. NaN and Infinity, which some programs write, are Bare text.
std::optional<Cell::Kind> kindOfLiteral(std::string_view token);

// The text of a JSON string outside the records, where speed does not matter.
std::string unquoted(std::string_view string);

// Goes from value to value through JSON of any size, which simdjson would need whole. It checks the grammar of what it
// enters; inside what it takes, it only pairs up quotes and brackets. Several documents may follow one another.
class JsonWalker
{
public:
    explicit JsonWalker(InputWindow window)
        : m_window(std::move(window))
    {
    }

    // The first character of the next value, or nothing at the end. Enter that value or take it.
    std::optional<char> nextValue();
    void enter();
    std::string_view take();

    // Of the value: the keys that lead to it, with dots between. Lists add nothing.
    const std::string& path() const { return m_path; }
    size_t depth() const { return m_levels.size(); }
    bool isInList() const { return !m_levels.empty() && m_levels.back().closer == ']'; }
    const InputWindow& window() const { return m_window; }

private:
    struct Level
    {
        char closer = 0;
        size_t pathSize = 0;
        bool hasValues = false;
    };

    std::optional<char> peek();
    char peekInside();
    void pass(char punctuation);
    void readKey();
    std::optional<size_t> sizeOfValue() const;
    Failure unexpected() const;

    InputWindow m_window;
    std::vector<Level> m_levels;
    std::string m_path;
};

} // namespace rowferry
