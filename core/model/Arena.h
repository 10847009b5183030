#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

namespace rowferry {

// Holds the text that a batch makes, so that no cell needs an allocation. Text never moves, even when the arena does.
class Arena
{
public:
    char* allocate(size_t size)
    {
        if (m_blocks.empty() || size > m_capacity - m_used) {
            m_capacity = std::max(size, std::clamp<size_t>(m_bytes, smallestBlock, largestBlock));
            m_blocks.push_back(std::make_unique_for_overwrite<char[]>(m_capacity));
            m_bytes += m_capacity;
            m_used = 0;
        }
        m_used += size;
        return m_blocks.back().get() + m_used - size;
    }

    // Hands back the unused end of the latest allocation.
    void giveBack(size_t size) { m_used -= size; }

    std::string_view keep(std::string_view text)
    {
        char* copy = allocate(text.size());
        std::copy(text.begin(), text.end(), copy);
        return {copy, text.size()};
    }

    size_t bytes() const { return m_bytes; }

private:
    static constexpr size_t smallestBlock = 4096;
    static constexpr size_t largestBlock = 65536;

    std::vector<std::unique_ptr<char[]>> m_blocks;
    size_t m_capacity = 0;
    size_t m_used = 0;
    size_t m_bytes = 0;
};

} // namespace rowferry
