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

// Some rows of a batch, and what it takes to make them as they were before an attempt to write them.
class Stretch
{
public:
    Stretch(WriteBatch& batch, size_t begin, size_t end, const std::deque<LookupResolver>& lookups)
        : m_batch(batch)
        , m_earlierParents(batch.newParents.size())
        , m_earlierWritten(batch.written.size())
    {
        m_pending.reserve(end - begin);
        for (size_t index = begin; index < end; ++index) {
            if (batch.outcomes[index] == Outcome::Pending)
                m_pending.push_back(index);
        }
        m_names.reserve(m_pending.size() * lookups.size());
        for (const LookupResolver& lookup : lookups) {
            for (const size_t index : m_pending)
                m_names.emplace_back(&batch.rows[index][lookup.slot()], batch.rows[index][lookup.slot()]);
        }
    }

    const std::vector<size_t>& pending() const { return m_pending; }

    bool leftParentBehind() const
    {
        return std::ranges::any_of(
            std::span(m_batch.newParents).subspan(m_earlierParents),
            [this](const NewParent& parent) { return leftNoTrace(m_batch.outcomes[parent.firstRowIndex]); });
    }

    // Rows that a whole attempt rejected or skipped would be so again, so the next one leaves them out.
    void reset(size_t end, bool attemptWasWhole)
    {
        m_batch.newParents.resize(m_earlierParents);
        m_batch.written.resize(m_earlierWritten);
        for (const auto& [place, name] : m_names)
            *place = name;
        for (const size_t index : m_pending) {
            if (!attemptWasWhole || index >= end || !leftNoTrace(m_batch.outcomes[index])) {
                m_batch.outcomes[index] = Outcome::Pending;
                m_batch.problems.erase(index);
            }
        }
        std::erase_if(m_pending,
                      [&](size_t index) { return index >= end || m_batch.outcomes[index] != Outcome::Pending; });
    }

private:
    WriteBatch& m_batch;
    const size_t m_earlierParents;
    const size_t m_earlierWritten;
    std::vector<size_t> m_pending;
    std::vector<std::pair<Value*, Value>> m_names;
};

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
    m_canTakeParentsBack = std::ranges::any_of(m_lookups, [&](const LookupResolver& lookup) {
        return lookup.createsParents() && plan.columns[lookup.slot()].lookup->parent.canRollBack;
    });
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
    if (!m_plan.table.canRollBack && (m_canTakeParentsBack || conditions.rejectsAllowed))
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
    Stretch stretch(batch, begin, end, m_lookups);
    // Most batches need no new parent, and so no way back.
    bool addsParents = false;
    for (;;) {
        const bool guarded = !conditions.transactionIsEmpty
            && ((addsParents && m_canTakeParentsBack) || (conditions.rejectsAllowed && m_plan.table.canRollBack)
                || m_modes.mayNeedRollback());
        if (guarded)
            m_database.savepoint();
        const Attempt result = attempt(batch, stretch.pending(), addsParents);
        const size_t reached =
            result == Attempt::Written ? batch.endWithinLimit(begin, end, conditions.rejectsAllowed) : end;
        if (result == Attempt::Written && reached == end && !(m_canTakeParentsBack && stretch.leftParentBehind())) {
            if (guarded)
                m_database.releaseSavepoint();
            m_modes.keep();
            return end;
        }

        if (result == Attempt::NeedsParents)
            addsParents = true;
        if (guarded || result != Attempt::NeedsParents)
            rollBack(conditions);
        end = reached;
        stretch.reset(end, result == Attempt::Written);
        if (conditions.worksAhead)
            return end;
    }
}

TableWriter::Attempt TableWriter::attempt(WriteBatch& batch, const std::vector<size_t>& pending, bool addsParents)
{
    try {
        for (LookupResolver& lookup : m_lookups) {
            if (!lookup.resolve(batch, pending, addsParents))
                return Attempt::NeedsParents;
        }
        return m_modes.write(batch, m_lookups.empty() ? pending : pendingRows(batch, pending)) ? Attempt::Written
                                                                                               : Attempt::GuessedWrong;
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
