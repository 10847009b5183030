#include "core/target/write/Keys.h"

#include <QtEndian>

#include <bit>
#include <cmath>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace rowferry {
namespace {

Value wholeAsInteger(const Value& value)
{
    if (value.kind() != Value::Kind::Real || !(std::abs(value.real()) < 0x1p63))
        return value;
    const auto whole = static_cast<qint64>(value.real());
    return static_cast<double>(whole) == value.real() ? Value::ofInteger(whole) : value;
}

// The start of a key, in a form that sorts without following a pointer.
struct SortEntry
{
    std::array<quint64, 2> prefix{};
    size_t index = 0;
};

quint64 sortableInteger(const Value& value)
{
    return std::bit_cast<quint64>(value.integer()) ^ (quint64{1} << 63);
}

std::array<quint64, 2> prefixOf(const Value& value)
{
    if (!value.hasBytes())
        return {sortableInteger(value), 0};
    std::array<char, 16> bytes{};
    value.text().copy(bytes.data(), bytes.size());
    return {qFromBigEndian<quint64>(bytes.data()), qFromBigEndian<quint64>(bytes.data() + 8)};
}

std::strong_ordering compareKeys(const Fields& key, Row a, Row b)
{
    for (const Field& field : key) {
        const Value& left = a[field.slot];
        const Value& right = b[field.slot];
        std::strong_ordering order = left.kind() <=> right.kind();
        if (std::is_eq(order))
            order = left.hasBytes() ? left.text() <=> right.text() : sortableInteger(left) <=> sortableInteger(right);
        if (std::is_neq(order))
            return order;
    }
    return std::strong_ordering::equal;
}

} // namespace

bool sameValue(const Value& a, const Value& b)
{
    return a.kind() == b.kind() ? a == b : wholeAsInteger(a) == wholeAsInteger(b);
}

quint64 hashValue(const Value& value, quint64 seed)
{
    if (value.hasBytes())
        return XXH3_64bits_withSeed(value.text().data(), value.text().size(), seed);
    const Value number = wholeAsInteger(value);
    const qint64 bits = number.integer();
    return XXH3_64bits_withSeed(&bits, sizeof bits, seed + static_cast<quint64>(number.kind()));
}

quint64 hashKey(const Fields& key, Row row)
{
    quint64 hash = 0;
    for (const Field& field : key)
        hash = hashValue(row[field.slot], hash);
    return hash;
}

std::vector<size_t> orderByKey(const Fields& key, Rows rows)
{
    std::vector<SortEntry> entries(rows.size());
    for (size_t index = 0; index < rows.size(); ++index)
        entries[index] = {prefixOf(rows[index][key.front().slot]), index};

    const auto before = [&](const SortEntry& a, const SortEntry& b) {
        if (a.prefix[0] != b.prefix[0])
            return a.prefix[0] < b.prefix[0];
        if (a.prefix[1] != b.prefix[1])
            return a.prefix[1] < b.prefix[1];
        const std::strong_ordering order = compareKeys(key, rows[a.index], rows[b.index]);
        return std::is_eq(order) ? a.index < b.index : std::is_lt(order);
    };
    if (!std::ranges::is_sorted(entries, before))
        std::ranges::sort(entries, before);

    std::vector<size_t> order(rows.size());
    std::ranges::transform(entries, order.begin(), &SortEntry::index);
    return order;
}

std::optional<Fields> fieldsFor(const QList<int>& columnIndexes, const Fields& among)
{
    Fields fields;
    for (const int columnIndex : columnIndexes) {
        const auto found = std::ranges::find(among, columnIndex, &Field::columnIndex);
        if (found == among.end())
            return std::nullopt;
        fields.push_back(*found);
    }
    return fields;
}

} // namespace rowferry
