#include "core/target/write/TableWriter.h"

namespace rowferry {
namespace {

RowLayout layoutOf(const Plan& plan, bool fetchesEverything)
{
    const Mode mode = plan.settled.mode;
    const bool updates = mode == Mode::Upsert || mode == Mode::Update;
    RowLayout layout;
    for (int columnIndex = 0;
         fetchesEverything && mode != Mode::SkipExisting && columnIndex < plan.table.columns.size(); ++columnIndex) {
        if (!plan.table.columns[columnIndex].computed)
            layout.fetched.push_back(columnIndex);
    }
    for (int slot = 0; slot < plan.columns.size(); ++slot) {
        const PlannedColumn& column = plan.columns[slot];
        layout.inserted.push_back({column.columnIndex, slot});
        if (!updates || plan.keySlots.contains(slot) || column.origin == PlannedColumn::Origin::CreatedAt)
            continue;
        layout.updated.push_back({column.columnIndex, slot});
        if (column.origin != PlannedColumn::Origin::UpdatedAt)
            layout.alsoFetch(column.columnIndex);
    }
    if (!needsKey(mode))
        return layout;

    // In the order of the index, if there is one, so that sorted rows visit its pages in turn.
    for (const int slot : plan.keySlots)
        layout.key.push_back(layout.inserted[slot]);
    for (const UniqueKey& unique : plan.table.uniqueKeys) {
        const std::optional<Fields> indexed = fieldsFor(unique.columnIndexes, layout.key);
        if (indexed && indexed->size() == layout.key.size())
            layout.key = *indexed;
    }
    return layout;
}

std::vector<size_t> pendingRows(const WriteBatch& batch, const std::vector<size_t>& among)
{
    std::vector<size_t> pending = among;
    std::erase_if(pending, [&](size_t index) { return batch.outcomes[index] != Outcome::Pending; });
    return pending;
}

bool leftNoTrace(Outcome outcome)
{
    return outcome == Outcome::Rejected || outcome == Outcome::Skipped;
}

} // namespace

TableWriter::TableWriter(Database& database, const Plan& plan, const Options& options, const TableWriter* sibling)
    : m_database(database)
    , m_plan(plan)
    , m_modes(database, plan, layoutOf(plan, options.keepsOldValues),
              {.deletes = plan.settled.mode == Mode::Delete,
               .listsWritten = options.keepsOldValues,
               .asksForIds = options.asksForIds,
               .movesSequence = options.movesSequences},
              sibling ? &sibling->m_modes : nullptr)
{
    for (int slot = 0; slot < plan.columns.size(); ++slot) {
        if (plan.columns[slot].lookup && (plan.settled.mode != Mode::Delete || plan.keySlots.contains(slot)))
            m_lookups.emplace_back(database, plan, slot, options.importTime, options.movesSequences);
    }
    m_createsParents = std::ranges::any_of(m_lookups, &LookupResolver::createsParents);
}

bool TableWriter::rowsAreIndependent() const
{
    return m_modes.rowsAreIndependent() && std::ranges::none_of(m_lookups, &LookupResolver::looksInOwnTable);
}

size_t TableWriter::write(WriteBatch& batch, Conditions conditions)
{
    const size_t end = batch.endWithinLimit(0, batch.size(), conditions.rejectsAllowed);
    size_t begin = 0;
    while (begin < end && conditions.rejectsAllowed.value_or(0) >= 0) {
        const size_t reached = writeStretch(batch, begin, independentEnd(batch, begin, end, conditions), conditions);
        if (conditions.rejectsAllowed)
            *conditions.rejectsAllowed -=
                std::ranges::count(std::span(batch.outcomes).subspan(begin, reached - begin), Outcome::Rejected);
        conditions.transactionIsEmpty = false;
        begin = reached;
    }
    return begin;
}

// How far the rows from `begin` can be looked up together, and rolled back together if need be.
size_t TableWriter::independentEnd(const WriteBatch& batch, size_t begin, size_t end,
                                   const Conditions& conditions) const
{
    if (!m_plan.table.canRollBack && (m_createsParents || conditions.rejectsAllowed))
        return begin + 1;

    for (const LookupResolver& lookup : m_lookups) {
        if (!lookup.looksInOwnTable())
            continue;
        const int matchColumn = m_plan.columns[lookup.slot()].lookup->matchColumnIndex;
        const std::optional<Fields> name = fieldsFor({matchColumn}, layout().inserted);
        if (!name || lookup.createsParents() || fieldsFor({matchColumn}, layout().updated))
            return begin + 1;
        // A row that names an earlier row of this stretch has to wait until that one is written.
        std::unordered_set<quint64> written;
        for (size_t index = begin; index < end; ++index) {
            if (batch.outcomes[index] != Outcome::Pending)
                continue;
            if (written.contains(hashLoosely(batch.rows[index][lookup.slot()], 0)))
                end = index;
            else if (const Value& value = batch.rows[index][name->front().slot]; !value.isEmpty())
                written.insert(hashLoosely(value, 0));
        }
    }
    return end;
}

size_t TableWriter::writeStretch(WriteBatch& batch, size_t begin, size_t end, const Conditions& conditions)
{
    std::vector<size_t> pending(end - begin);
    std::iota(pending.begin(), pending.end(), begin);
    pending = pendingRows(batch, pending);
    const size_t earlierParents = batch.newParents.size();
    const size_t earlierWritten = batch.written.size();

    for (;;) {
        const bool mayRollBack = m_createsParents || conditions.rejectsAllowed || m_modes.mayNeedRollback();
        if (mayRollBack && !conditions.transactionIsEmpty)
            m_database.savepoint();
        std::vector<Value> names;
        for (const LookupResolver& lookup : m_lookups) {
            for (const size_t index : pending)
                names.push_back(batch.rows[index][lookup.slot()]);
        }

        const bool valid = attempt(batch, pending, conditions);
        const size_t reached = valid ? batch.endWithinLimit(begin, end, conditions.rejectsAllowed) : end;
        const bool orphans =
            std::ranges::any_of(std::span(batch.newParents).subspan(earlierParents), [&](const NewParent& parent) {
                return leftNoTrace(batch.outcomes[parent.firstRowIndex]);
            });
        if (valid && reached == end && !orphans) {
            if (mayRollBack && !conditions.transactionIsEmpty)
                m_database.releaseSavepoint();
            m_modes.keep();
            return end;
        }

        // The rows that were rejected or skipped would be so again, so the next attempt leaves them out.
        rollBack(conditions);
        end = reached;
        batch.newParents.resize(earlierParents);
        batch.written.resize(earlierWritten);
        auto name = names.begin();
        for (const LookupResolver& lookup : m_lookups) {
            for (const size_t index : pending)
                batch.rows[index][lookup.slot()] = *name++;
        }
        for (const size_t index : pending) {
            if (!valid || index >= end || !leftNoTrace(batch.outcomes[index])) {
                batch.outcomes[index] = Outcome::Pending;
                batch.problems.erase(index);
            }
        }
        if (conditions.worksAhead)
            return end;
        std::erase_if(pending, [&](size_t index) { return index >= end || batch.outcomes[index] != Outcome::Pending; });
    }
}

bool TableWriter::attempt(WriteBatch& batch, const std::vector<size_t>& pending, const Conditions& conditions)
{
    try {
        for (LookupResolver& lookup : m_lookups) {
            if (!lookup.resolve(batch, pending, !conditions.worksAhead))
                return false;
        }
        return m_modes.write(batch, m_lookups.empty() ? pending : pendingRows(batch, pending));
    } catch (const TransactionEnded& ended) {
        const size_t index = ended.cause.change.index;
        batch.reject(index, Reasons(m_plan).refused(ended.cause.refusal, batch.rows[index]));
        throw;
    }
}

void TableWriter::rollBack(const Conditions& conditions)
{
    if (conditions.transactionIsEmpty) {
        m_database.rollback();
        m_database.begin();
    } else {
        m_database.rollbackSavepoint();
    }
    for (LookupResolver& lookup : m_lookups)
        lookup.forget();
}

} // namespace rowferry
