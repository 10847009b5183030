#pragma once

#include "core/target/write/Change.h"

#include <unordered_set>

namespace rowferry {

// Changes are written in groups: deletes, then updates in any order, then inserts in order. That equals writing them
// one at a time unless two of them meet in a trigger, another unique index or a reference to the same table. This
// class says where a group has to end. In doubt it ends one early, which costs time only.
class OrderGuard
{
public:
    // Adds the columns that it has to see to those that the layout fetches.
    OrderGuard(const Table& table, RowLayout& layout);

    // Whether rows with different keys can be written in any order.
    bool rowsAreIndependent() const { return !m_oneKindAtATime && m_uniqueKeys.empty(); }

    // Whether the changes since the last call that returned true must be written before this one.
    bool startsGroup(const Change& change);
    void clear();

private:
    struct Place
    {
        std::optional<int> slot;
        std::optional<int> fetchedPosition;
    };
    using Tuple = std::vector<Place>;

    struct SelfReference
    {
        Tuple child;
        Tuple parent;
    };

    struct Marks
    {
        std::vector<quint64> unique;
        std::vector<quint64> children;
        std::vector<quint64> parents;
    };

    static Tuple tupleOf(const QList<int>& columnIndexes, const RowLayout& layout);
    static bool changes(const Change& change, const Tuple& tuple);
    static void mark(const Change& change, const Tuple& tuple, quint64 seed, std::vector<quint64>& marks);

    bool m_oneKindAtATime = false;
    std::vector<Tuple> m_uniqueKeys;
    std::vector<Tuple> m_opaqueKeys; // Partial and expression indexes, in which any two values may collide.
    std::vector<SelfReference> m_selfReferences;

    std::optional<Outcome> m_lastKind;
    bool m_lastStoodAlone = false;
    Marks m_marks;
    std::unordered_set<quint64> m_unique;
    std::unordered_set<quint64> m_children;
    std::unordered_set<quint64> m_parents;
};

// The same for values that a collation is likely to hold equal.
quint64 hashLoosely(const Value& value, quint64 seed);

} // namespace rowferry
