#include "core/target/write/InsertScreen.h"

#include "core/model/Failure.h"
#include "core/target/write/Keys.h"

namespace rowferry {

InsertScreen::InsertScreen(Database& database, const Table& table, TableSteps& steps, const RowLayout& layout)
    : m_database(database)
    , m_table(table)
    , m_steps(steps)
    , m_layout(layout)
{
}

bool InsertScreen::learnFrom(const Refusal& refusal)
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
        watchForeignKeys();
    else
        return false;
    return true;
}

// Screening is only a short cut, so what the account may not ask, or the database cannot answer, is no failure.
// Whatever the question writes is taken back.
void InsertScreen::askIfPossible(const std::function<void()>& question)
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
void InsertScreen::findBrokenCheck(const Refusal& check, const Fields& fields, Rows rows, Verdicts& verdicts)
{
    askIfPossible([&] {
        const Suspects suspects = m_steps.suspectsOf(check.constraint, fields, rows).value_or(Suspects());
        std::unordered_map<quint64, Row> refused;
        for (const size_t index : suspects.rowIndexes) {
            if (hasAbsent(fields, rows[index])) // It was judged with NULLs in place of its defaults.
                continue;
            const Row tried = refused.try_emplace(hashKey(suspects.fields, rows[index]), rows[index]).first->second;
            if (tried == rows[index] || !sameKey(suspects.fields, tried, rows[index])) {
                const std::optional<Refusal> refusal = m_steps.insert(fields, rows.subspan(index, 1), nullptr).refusal;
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

void InsertScreen::watchUniqueKeys()
{
    if (!m_table.showsAllRows)
        return;
    for (const UniqueKey& unique : m_table.uniqueKeys) {
        const std::optional<Fields> fields = fieldsFor(unique.columnIndexes, m_layout.inserted);
        if (unique.plain && fields && !m_layout.keyImplies(unique))
            m_uniqueKeys.push_back({*fields, {.kind = Refusal::Kind::Duplicate, .constraint = unique.name}});
    }
}

void InsertScreen::watchForeignKeys()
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
                m_parents.push_back(
                    {std::move(parent), {.kind = Refusal::Kind::MissingParent, .constraint = foreignKey.name}});
        });
    }
}

void InsertScreen::findDuplicates(const Unique& unique, Rows rows, Verdicts& verdicts)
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
    const Matches matches = m_steps.fetch(unique.fields, {}, asked);
    for (size_t position = 0; position < asked.size(); ++position) {
        if (matches.counts[position] > 0)
            verdicts[indexes[position]] = &unique.refusal;
    }
}

InsertScreen::Repeats InsertScreen::apply(const Fields& fields, std::vector<Change>& inserts,
                                          std::vector<RefusedChange>& refused)
{
    if (m_checks.empty() && m_uniqueKeys.empty() && m_parents.empty())
        return {};
    std::vector<Row> rows(inserts.size());
    std::ranges::transform(inserts, rows.begin(), &Change::row);

    Verdicts verdicts(rows.size());
    for (const Refusal& check : m_checks)
        findBrokenCheck(check, fields, rows, verdicts);
    for (const Unique& unique : m_uniqueKeys)
        findDuplicates(unique, rows, verdicts);
    for (const Parent& parent : m_parents) {
        const std::vector<std::optional<bool>> found = parent.table->holds(rows);
        for (size_t index = 0; index < rows.size(); ++index) {
            if (!verdicts[index] && found[index] == false)
                verdicts[index] = &parent.refusal;
        }
    }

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
