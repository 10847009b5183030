#pragma once

#include "core/model/Counts.h"
#include "core/model/Table.h"
#include "core/target/write/Keys.h"

namespace rowferry {

// One row to insert, update or delete.
struct Change
{
    Outcome kind = Outcome::Inserted;
    size_t index = 0; // The caller's number for the row.
    Row row = nullptr;
    Row before = nullptr; // The stored row, laid out as RowLayout::fetched says. Null for an insert.
    Value handle = Value::null(); // From fetch(). Once an insert is written, its generated id if ids were asked for.
};

inline std::vector<Row> rowsOf(std::span<const Change> changes, Row Change::*which)
{
    std::vector<Row> rows(changes.size());
    std::ranges::transform(changes, rows.begin(), which);
    return rows;
}

// A column that is both written and fetched.
struct Compared
{
    Field field;
    int fetchedPosition = 0;

    bool differs(Row row, Row stored) const
    {
        return !row[field.slot].isAbsent() && !sameValue(row[field.slot], stored[fetchedPosition]);
    }
};

struct RefusedChange
{
    Change change;
    Refusal refusal;
};

// A trigger rolled back the whole transaction because of this change. The caller starts again without it.
struct TransactionEnded
{
    RefusedChange cause;
};

// Which columns the slots of a row are for, and which are read from the table.
struct RowLayout
{
    Fields inserted; // Every slot.
    Fields updated;
    Fields key; // Empty where rows are only inserted.
    std::vector<int> fetched; // Column indexes.

    void alsoFetch(int columnIndex)
    {
        if (!fetchedPosition(columnIndex))
            fetched.push_back(columnIndex);
    }

    std::optional<int> fetchedPosition(int columnIndex) const
    {
        const auto found = std::ranges::find(fetched, columnIndex);
        return found == fetched.end() ? std::nullopt : std::optional(static_cast<int>(found - fetched.begin()));
    }

    std::optional<std::vector<int>> fetchedPositions(const QList<int>& columnIndexes) const
    {
        std::vector<int> positions;
        for (const int columnIndex : columnIndexes) {
            const std::optional<int> position = fetchedPosition(columnIndex);
            if (!position)
                return std::nullopt;
            positions.push_back(*position);
        }
        return positions;
    }

    // Whether no two rows with different keys can collide in this index.
    bool keyImplies(const UniqueKey& unique) const
    {
        return !key.empty() && unique.plain && std::ranges::all_of(key, [&](const Field& field) {
            return unique.columnIndexes.contains(field.columnIndex);
        });
    }
};

// The names must be the table's own, as those in its foreign keys are.
inline QList<int> columnIndexesOf(const Table& table, const QStringList& names)
{
    QList<int> indexes;
    for (const QString& name : names)
        indexes.append(table.columnIndex(name).value());
    return indexes;
}

} // namespace rowferry
