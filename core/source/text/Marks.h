#pragma once

#include <QtGlobal>

#include <array>
#include <cstdint>
#include <string_view>

namespace rowferry {

// Walks through the places where a text holds one of a few bytes. Vector instructions find them a window at a time.
class Marks
{
public:
    using Bytes = std::array<char, 5>; // May repeat.

    Marks(std::string_view text, Bytes bytes);

    // The caller must know that another mark follows.
    const char* next()
    {
        while (m_next == m_last)
            [[unlikely]] findFrom(m_windowEnd);
        return m_window + *m_next++;
    }

    // Passes marks to `take` for as long as it returns true, and gives the one that it refused.
    template <typename Take>
    Q_ALWAYS_INLINE const char* takeWhile(Take take)
    {
        for (;; findFrom(m_windowEnd)) {
            // In locals, since the compiler must assume that `take` changes the members.
            const char* const window = m_window;
            for (const uint16_t *offset = m_next, *last = m_last; offset != last; ++offset) {
                if (!take(window + *offset)) {
                    m_next = offset + 1;
                    return window + *offset;
                }
            }
        }
    }

    // Goes back or forth, so that next() gives the first mark at or after `place`.
    void moveTo(const char* place);

private:
    static constexpr size_t windowBytes = 8192;
    static constexpr size_t spareOffsets = 64; // The search writes past the last mark.

    void findFrom(const char* place);

    const char* m_textEnd;
    Bytes m_bytes;
    const char* m_window;
    const char* m_windowEnd;
    const uint16_t* m_next = nullptr;
    const uint16_t* m_last = nullptr;
    std::array<uint16_t, windowBytes + spareOffsets> m_offsets;
};

} // namespace rowferry
