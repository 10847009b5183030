#pragma once

#include "core/target/TableSteps.h"

namespace rowferry {

// Finds the rows whose key may equal a stored one under any of SQLite's collations. SQLite then compares them itself.
class KeyIndex
{
public:
    static constexpr size_t none = std::numeric_limits<quint32>::max();

    KeyIndex(std::span<const Field> key, Rows rows);

    static size_t hash(const Value& value, size_t seed);

    size_t first(size_t keyHash) const { return sameFrom(m_buckets[keyHash % m_buckets.size()], keyHash); }
    size_t next(size_t rowIndex) const { return sameFrom(m_entries[rowIndex].next, m_entries[rowIndex].hash); }

private:
    struct Entry
    {
        size_t hash;
        quint32 next;
    };

    size_t sameFrom(size_t rowIndex, size_t keyHash) const;

    std::vector<quint32> m_buckets;
    std::vector<Entry> m_entries;
};

} // namespace rowferry
