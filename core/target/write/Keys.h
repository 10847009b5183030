#pragma once

// Comparing, hashing and sorting values by their bytes. What a collation holds equal is for the database to say.

#include "core/target/TableSteps.h"

#include <algorithm>

namespace rowferry {

// SQLite stores 2.0 as the integer 2 in some columns, so these two treat a whole Real as that Integer.
bool sameValue(const Value& a, const Value& b);
quint64 hashValue(const Value& value, quint64 seed = 0);

struct ValueHash
{
    size_t operator()(const Value& value) const { return hashValue(value); }
};

inline bool hasEmptyPart(const Fields& key, Row row)
{
    return std::ranges::any_of(key, [row](const Field& field) { return row[field.slot].isEmpty(); });
}

inline bool hasAbsent(const Fields& fields, Row row)
{
    return std::ranges::any_of(fields, [row](const Field& field) { return row[field.slot].isAbsent(); });
}

inline bool sameKey(const Fields& key, Row a, Row b)
{
    return std::ranges::all_of(key, [a, b](const Field& field) { return a[field.slot] == b[field.slot]; });
}

quint64 hashKey(const Fields& key, Row row);

// The indexes of `rows` in the order of their keys, and where those are equal in the order given.
std::vector<size_t> orderByKey(const Fields& key, Rows rows);

// The fields for these columns, or nothing unless all of them are there.
std::optional<Fields> fieldsFor(const QList<int>& columnIndexes, const Fields& among);

} // namespace rowferry
