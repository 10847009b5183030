#include "core/target/write/SeenKeys.h"

namespace rowferry {

size_t SeenKeys::placeOf(quint64 hash) const
{
    const size_t mask = m_table.size() - 1;
    size_t place = hash & mask;
    while (m_table[place] != 0 && m_table[place] != hash)
        place = (place + 1) & mask;
    return place;
}

void SeenKeys::add(quint64 hash)
{
    constexpr size_t mostPlaces = 4 << 20; // 32 MiB, for three million keys.
    if (m_count * 4 >= m_table.size() * 3) {
        if (m_table.size() == mostPlaces) {
            m_complete = false;
            return;
        }
        for (const quint64 kept : std::exchange(m_table, std::vector<quint64>(m_table.size() * 2))) {
            if (kept != 0)
                m_table[placeOf(kept)] = kept;
        }
    }
    m_count += std::exchange(m_table[placeOf(hash)], hash) == 0 ? 1 : 0;
}

} // namespace rowferry
