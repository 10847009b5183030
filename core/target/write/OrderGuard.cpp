#include "core/target/write/OrderGuard.h"

#include "core/model/Text.h"
#include "core/target/write/Keys.h"

namespace rowferry {

quint64 hashLoosely(const Value& value, quint64 seed)
{
    if (value.kind() != Value::Kind::Text)
        return hashValue(value, seed);
    QString folded = toQString(value.text()).normalized(QString::NormalizationForm_KD).toCaseFolded().trimmed();
    folded.removeIf([](QChar character) { return character.isMark(); });
    return qHash(folded, seed);
}

OrderGuard::OrderGuard(const Table& table, RowLayout& layout)
    : m_oneKindAtATime(table.hasTriggers)
{
    for (const UniqueKey& unique : table.uniqueKeys) {
        if (layout.key.empty() || layout.keyImplies(unique))
            continue;
        // Leaving out the columns that are not written makes more rows seem to collide, never fewer.
        QList<int> written = unique.columnIndexes;
        written.removeIf([&](int columnIndex) { return !fieldsFor({columnIndex}, layout.inserted); });
        if (written.isEmpty())
            continue;
        (unique.plain ? m_uniqueKeys : m_opaqueKeys).push_back(tupleOf(written, layout));
        m_oneKindAtATime |= !unique.plain;
    }

    for (const ForeignKey& foreignKey : table.foreignKeys) {
        if (foreignKey.parent != foreignKey.child)
            continue;
        const QList<int> child = columnIndexesOf(table, foreignKey.childColumns);
        const QList<int> parent = columnIndexesOf(table, foreignKey.parentColumns);
        for (const int columnIndex : child + parent)
            layout.alsoFetch(columnIndex);
        m_selfReferences.push_back({tupleOf(child, layout), tupleOf(parent, layout)});
        m_oneKindAtATime = true;
    }
}

OrderGuard::Tuple OrderGuard::tupleOf(const QList<int>& columnIndexes, const RowLayout& layout)
{
    Tuple tuple;
    for (const int columnIndex : columnIndexes) {
        const std::optional<Fields> field = fieldsFor({columnIndex}, layout.inserted);
        tuple.push_back(
            {field ? std::optional(field->front().slot) : std::nullopt, layout.fetchedPosition(columnIndex)});
    }
    return tuple;
}

bool OrderGuard::changes(const Change& change, const Tuple& tuple)
{
    return change.kind != Outcome::Updated || std::ranges::any_of(tuple, [&](const Place& place) {
               return place.slot && place.fetchedPosition && !change.row[*place.slot].isAbsent()
                   && !sameValue(change.row[*place.slot], change.before[*place.fetchedPosition]);
           });
}

// Notes the values that the change gives up and those that it takes. A tuple with a NULL in it meets no other.
void OrderGuard::mark(const Change& change, const Tuple& tuple, quint64 seed, std::vector<quint64>& marks)
{
    if (!changes(change, tuple))
        return;
    for (const bool taken : {false, true}) {
        if (change.kind == (taken ? Outcome::Deleted : Outcome::Inserted))
            continue;
        std::optional<quint64> hash = seed;
        for (const Place& place : tuple) {
            Value value = place.slot ? change.row[*place.slot] : Value::absent();
            if (change.before && place.fetchedPosition && (!taken || value.isAbsent()))
                value = change.before[*place.fetchedPosition];
            hash = hash && !value.isEmpty() ? std::optional(hashLoosely(value, *hash)) : std::nullopt;
        }
        if (hash)
            marks.push_back(*hash);
    }
}

bool OrderGuard::startsGroup(const Change& change)
{
    if (rowsAreIndependent())
        return false;

    m_marks.unique.clear();
    m_marks.children.clear();
    m_marks.parents.clear();
    for (size_t index = 0; index < m_uniqueKeys.size(); ++index)
        mark(change, m_uniqueKeys[index], index, m_marks.unique);
    for (size_t index = 0; index < m_selfReferences.size(); ++index) {
        mark(change, m_selfReferences[index].child, index, m_marks.children);
        mark(change, m_selfReferences[index].parent, index, m_marks.parents);
    }

    const auto meets = [](const std::vector<quint64>& marks, const std::unordered_set<quint64>& earlier) {
        return std::ranges::any_of(marks, [&](quint64 mark) { return earlier.contains(mark); });
    };
    const bool standsAlone = change.kind == Outcome::Updated
        && std::ranges::any_of(m_opaqueKeys, [&](const Tuple& tuple) { return changes(change, tuple); });
    // One statement can insert a parent and then its child. It would also let the child come first, wrongly.
    const bool starts = standsAlone || m_lastStoodAlone || (m_oneKindAtATime && m_lastKind != change.kind)
        || meets(m_marks.unique, m_unique) || meets(m_marks.parents, m_children)
        || (change.kind != Outcome::Inserted && meets(m_marks.children, m_parents));

    if (starts)
        clear();
    m_lastKind = change.kind;
    m_lastStoodAlone = standsAlone;
    m_unique.insert(m_marks.unique.begin(), m_marks.unique.end());
    m_children.insert(m_marks.children.begin(), m_marks.children.end());
    m_parents.insert(m_marks.parents.begin(), m_marks.parents.end());
    return starts;
}

void OrderGuard::clear()
{
    // New sets, since clear() would walk all the buckets of the largest group so far.
    m_unique = std::unordered_set<quint64>();
    m_children = std::unordered_set<quint64>();
    m_parents = std::unordered_set<quint64>();
}

} // namespace rowferry
