#include "core/target/sqlite/KeyIndex.h"

#include <QHash>

#include <cmath>

namespace rowferry {

KeyIndex::KeyIndex(std::span<const Field> key, Rows rows)
    : m_buckets(rows.size() * 2 + 1, none)
{
    for (const Row row : rows) {
        size_t keyHash = 0;
        for (const Field field : key)
            keyHash = hash(row[field.slot], keyHash);
        quint32& bucket = m_buckets[keyHash % m_buckets.size()];
        m_entries.push_back({keyHash, std::exchange(bucket, static_cast<quint32>(m_entries.size()))});
    }
}

size_t KeyIndex::hash(const Value& value, size_t seed)
{
    if (value.hasBytes()) {
        // FNV-1a, blind to the bit that tells ASCII capitals from small letters, and to spaces at the end.
        for (const char byte : value.text().substr(0, value.text().find_last_not_of(' ') + 1))
            seed = (seed ^ static_cast<uchar>(byte | 0x20)) * 0x100000001B3;
        return qHash(seed);
    }
    const bool isWholeReal = value.kind() == Value::Kind::Real && std::abs(value.real()) < 0x1p63
        && value.real() == std::trunc(value.real());
    return qHash(isWholeReal ? static_cast<qint64>(value.real()) : value.integer(), seed * 31);
}

size_t KeyIndex::sameFrom(size_t rowIndex, size_t keyHash) const
{
    while (rowIndex != none && m_entries[rowIndex].hash != keyHash)
        rowIndex = m_entries[rowIndex].next;
    return rowIndex;
}

} // namespace rowferry
