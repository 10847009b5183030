#pragma once

#include <QtGlobal>

#include <vector>

namespace rowferry {

// The hashes of the keys that an import has written, up to a fixed amount of memory.
class SeenKeys
{
public:
    bool contains(quint64 hash) const { return m_table[placeOf(hash)] != 0; }
    void add(quint64 hash);
    void prefetch(quint64 hash) const { __builtin_prefetch(&m_table[hash & (m_table.size() - 1)]); }

    // Once false, a key that is not here may still have been written.
    bool isComplete() const { return m_complete; }

private:
    size_t placeOf(quint64 hash) const;

    std::vector<quint64> m_table = std::vector<quint64>(1024); // Open addressing; 0 is a free place.
    size_t m_count = 0;
    bool m_complete = true;
};

} // namespace rowferry
