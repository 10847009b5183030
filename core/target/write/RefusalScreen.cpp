#include "core/target/write/RefusalScreen.h"

#include "core/model/Failure.h"
#include "core/target/write/Keys.h"

#include <unordered_set>

namespace rowferry {
namespace {

void takeOutRefused(std::vector<Change>& changes, std::span<const Refusal* const> verdicts,
                    std::vector<RefusedChange>& refused)
{
    size_t keptCount = 0;
    for (size_t index = 0; index < changes.size(); ++index) {
        if (verdicts[index])
            refused.push_back({changes[index], *verdicts[index]});
        else
            changes[keptCount++] = changes[index];
    }
    changes.resize(keptCount);
}

} // namespace

void takeOutReferenced(RelatedTable& child, const Refusal& refusal, std::vector<Change>& deletes,
                       std::vector<RefusedChange>& refused)
{
    std::vector<const Refusal*> verdicts;
    for (const std::optional<bool> found : child.holds(rowsOf(deletes, &Change::before)))
        verdicts.push_back(found == true ? &refusal : nullptr);
    takeOutRefused(deletes, verdicts, refused);
}

RefusalScreen::RefusalScreen(Database& database, const Table& table, TableSteps& steps, const RowLayout& layout)
    : m_database(database)
    , m_table(table)
    , m_steps(steps)
    , m_layout(layout)
{
}

bool RefusalScreen::learnFrom(const Refusal& refusal)
{
    constexpr int refusalsThatShowAPattern = 3;
    // SQLite has no round trips to save, and a trigger may change the values before they are checked.
    if (m_database.kind() == Connection::Kind::Sqlite || m_table.hasTriggers || !m_table.canRollBack)
        return false;
    const bool isCheck = refusal.kind == Refusal::Kind::Check;
    if (++m_refusalCounts[{refusal.kind, isCheck ? refusal.constraint : QString()}] != refusalsThatShowAPattern)
        return false;
    if (isCheck)
        m_checks.push_back(refusal);
    else if (refusal.kind == Refusal::Kind::Duplicate)
        watchUniqueKeys();
    else if (refusal.kind == Refusal::Kind::MissingParent)
        watchParents();
    else if (refusal.kind == Refusal::Kind::StillReferenced)
        watchChildren();
    else
        return false;
    return true;
}

// Screening is only a short cut, so what the account may not ask, or the database cannot answer, is no failure.
// Whatever the question writes is taken back.
void RefusalScreen::askIfPossible(const std::function<void()>& question)
{
    m_database.savepoint();
    try {
        question();
    } catch (const Failure& failure) {
        if (failure.kind != Failure::Kind::Fatal)
            throw;
    }
    m_database.rollbackSavepoint();
}

// Outside its table an expression may mean something a little different, so a suspect is really tried, once for each
// set of values that the check looks at.
void RefusalScreen::findBrokenCheck(const Refusal& check, const Fields& fields, Rows rows, const WriteOne& writeOne,
                                    Verdicts& verdicts)
{
    askIfPossible([&] {
        const Suspects suspects = m_steps.suspectsOf(check.constraint, fields, rows).value_or(Suspects());
        std::unordered_map<quint64, Row> refused;
        for (const size_t index : suspects.rowIndexes) {
            if (hasAbsent(fields, rows[index])) // It was judged with NULLs in place of its defaults.
                continue;
            const Row tried = refused.try_emplace(hashKey(suspects.fields, rows[index]), rows[index]).first->second;
            if (tried == rows[index] || !sameKey(suspects.fields, tried, rows[index])) {
                const std::optional<Refusal> refusal = writeOne(rows.subspan(index, 1)).refusal;
                if (!refusal)
                    return;
                if (refusal->constraint != check.constraint) {
                    refused.erase(hashKey(suspects.fields, rows[index]));
                    continue;
                }
            }
            verdicts[index] = &check;
        }
    });
}

void RefusalScreen::watchUniqueKeys()
{
    if (!m_table.showsAllRows)
        return;
    for (const UniqueKey& unique : m_table.uniqueKeys) {
        const std::optional<Fields> fields = fieldsFor(unique.columnIndexes, m_layout.inserted);
        if (unique.plain && fields && !m_layout.keyImplies(unique))
            m_uniqueKeys.push_back({*fields, {.kind = Refusal::Kind::Duplicate, .constraint = unique.name}});
    }
}

void RefusalScreen::watchParents()
{
    for (const ForeignKey& foreignKey : m_table.foreignKeys) {
        const std::optional<Fields> fields =
            fieldsFor(columnIndexesOf(m_table, foreignKey.childColumns), m_layout.inserted);
        if (!fields || foreignKey.parent == foreignKey.child)
            continue;
        std::vector<int> positions;
        for (const Field& field : *fields)
            positions.push_back(field.slot);

        askIfPossible([&] {
            auto parent =
                std::make_unique<RelatedTable>(m_database, foreignKey.parent, foreignKey.parentColumns, positions);
            m_database.hasRows(foreignKey.parent); // A foreign key needs no right to read its parent.
            if (parent->table().showsAllRows)
                m_parents.push_back({std::move(parent),
                                     columnIndexesOf(*fields),
                                     {.kind = Refusal::Kind::MissingParent, .constraint = foreignKey.name}});
        });
    }
}

void RefusalScreen::watchChildren()
{
    for (const ForeignKey& foreignKey : m_table.referencedBy) {
        const QList<int> columnIndexes = columnIndexesOf(m_table, foreignKey.parentColumns);
        const std::optional<std::vector<int>> positions = m_layout.fetchedPositions(columnIndexes);
        if (!positions || foreignKey.deleteChangesChildren || foreignKey.parent == foreignKey.child)
            continue;
        askIfPossible([&] {
            auto child =
                std::make_unique<RelatedTable>(m_database, foreignKey.child, foreignKey.childColumns, *positions);
            m_database.hasRows(foreignKey.child);
            m_children.push_back({std::move(child),
                                  columnIndexes,
                                  {.kind = Refusal::Kind::StillReferenced, .constraint = foreignKey.name}});
        });
    }
}

// `leaving` are stored rows that are being changed too, and so may give up the value that they hold.
void RefusalScreen::findDuplicates(const Unique& unique, Rows rows, Rows leaving, Verdicts& verdicts)
{
    std::vector<Row> asked;
    std::vector<size_t> indexes;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (!verdicts[index] && !hasEmptyPart(unique.fields, rows[index])) {
            asked.push_back(rows[index]);
            indexes.push_back(index);
        }
    }
    if (asked.empty())
        return;

    std::vector<int> compared;
    Fields inLeaving;
    Fields inHolder;
    for (const Field& field : unique.fields) {
        if (const std::optional<int> position = m_layout.fetchedPosition(field.columnIndex);
            position && !leaving.empty()) {
            inLeaving.push_back({field.columnIndex, *position});
            inHolder.push_back({field.columnIndex, static_cast<int>(compared.size())});
            compared.push_back(field.columnIndex);
        }
    }
    std::unordered_set<quint64> mayBeGivenUp;
    for (const Row row : leaving)
        mayBeGivenUp.insert(hashKey(inLeaving, row));

    const Matches holders = m_steps.fetch(unique.fields, compared, asked);
    for (size_t position = 0; position < asked.size(); ++position) {
        if (holders.counts[position] > 0 && !mayBeGivenUp.contains(hashKey(inHolder, holders.row(position))))
            verdicts[indexes[position]] = &unique.refusal;
    }
}

void RefusalScreen::findOrphans(const Relative& parent, Rows rows, Verdicts& verdicts)
{
    const std::vector<std::optional<bool>> found = parent.table->holds(rows);
    for (size_t index = 0; index < rows.size(); ++index) {
        if (!verdicts[index] && found[index] == false)
            verdicts[index] = &parent.refusal;
    }
}

bool RefusalScreen::changesAny(const Change& update, const Fields& changed, const QList<int>& columnIndexes) const
{
    return std::ranges::any_of(changed, [&](const Field& field) {
        if (!columnIndexes.contains(field.columnIndex))
            return false;
        const std::optional<int> position = m_layout.fetchedPosition(field.columnIndex);
        return !position || Compared{field, *position}.differs(update.row, update.before);
    });
}

void RefusalScreen::screenUpdates(const Fields& changed, std::vector<Change>& updates,
                                  std::vector<RefusedChange>& refused)
{
    if (m_checks.empty() && m_uniqueKeys.empty() && m_parents.empty())
        return;
    const std::vector<Row> rows = rowsOf(updates, &Change::row);
    Fields known = m_layout.key;
    known.insert(known.end(), changed.begin(), changed.end());

    Verdicts verdicts(rows.size());
    for (const Refusal& check : m_checks)
        findBrokenCheck(
            check, known, rows, [&](Rows one) { return m_steps.update(m_layout.key, changed, one, {}); }, verdicts);
    // The database does not check a unique value or a reference that stays as it is, and neither is asked about a NULL.
    const std::vector<Value> nulls(m_layout.inserted.size(), Value::null());
    std::vector<Row> asked(rows.size());
    std::vector<Row> leaving;
    const auto askAboutMoves = [&](const QList<int>& columnIndexes) {
        const bool isKnown = fieldsFor(columnIndexes, known).has_value();
        leaving.clear();
        for (size_t index = 0; index < rows.size(); ++index) {
            const bool moves = isKnown && changesAny(updates[index], changed, columnIndexes);
            asked[index] = moves ? rows[index] : nulls.data();
            if (moves)
                leaving.push_back(updates[index].before);
        }
    };
    for (const Unique& unique : m_uniqueKeys) {
        askAboutMoves(columnIndexesOf(unique.fields));
        findDuplicates(unique, asked, leaving, verdicts);
    }
    for (const Relative& parent : m_parents) {
        askAboutMoves(parent.columnIndexes);
        findOrphans(parent, asked, verdicts);
    }
    takeOutRefused(updates, verdicts, refused);
}

void RefusalScreen::screenDeletes(std::vector<Change>& deletes, std::vector<RefusedChange>& refused)
{
    for (const Relative& child : m_children)
        takeOutReferenced(*child.table, child.refusal, deletes, refused);
}

RefusalScreen::Repeats RefusalScreen::screenInserts(const Fields& fields, std::vector<Change>& inserts,
                                                    std::vector<RefusedChange>& refused)
{
    if (m_checks.empty() && m_uniqueKeys.empty() && m_parents.empty())
        return {};
    const std::vector<Row> rows = rowsOf(inserts, &Change::row);

    Verdicts verdicts(rows.size());
    for (const Refusal& check : m_checks)
        findBrokenCheck(
            check, fields, rows, [&](Rows one) { return m_steps.insert(fields, one, nullptr); }, verdicts);
    for (const Unique& unique : m_uniqueKeys)
        findDuplicates(unique, rows, {}, verdicts);
    for (const Relative& parent : m_parents)
        findOrphans(parent, rows, verdicts);

    Repeats repeats;
    std::vector<Change> kept;
    std::vector<std::unordered_map<quint64, size_t>> keptByHash(m_uniqueKeys.size());
    const auto isRepeat = [&](const Change& change) {
        for (size_t key = 0; key < m_uniqueKeys.size(); ++key) {
            const Fields& unique = m_uniqueKeys[key].fields;
            const auto earlier = keptByHash[key].find(hashKey(unique, change.row));
            if (earlier != keptByHash[key].end() && sameKey(unique, kept[earlier->second].row, change.row)) {
                repeats.emplace(kept[earlier->second].index, RefusedChange{change, m_uniqueKeys[key].refusal});
                return true;
            }
        }
        return false;
    };
    for (size_t index = 0; index < inserts.size(); ++index) {
        if (verdicts[index]) {
            refused.push_back({inserts[index], *verdicts[index]});
        } else if (!isRepeat(inserts[index])) {
            for (size_t key = 0; key < m_uniqueKeys.size(); ++key) {
                if (!hasEmptyPart(m_uniqueKeys[key].fields, rows[index]))
                    keptByHash[key].emplace(hashKey(m_uniqueKeys[key].fields, rows[index]), kept.size());
            }
            kept.push_back(inserts[index]);
        }
    }
    inserts = std::move(kept);
    return repeats;
}

} // namespace rowferry
