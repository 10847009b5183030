#include "core/target/write/ChangeWriter.h"

namespace rowferry {
namespace {

Fields presentFields(Fields fields, Row row)
{
    std::erase_if(fields, [row](const Field& field) { return row[field.slot].isAbsent(); });
    return fields;
}

bool changesShapeOften(const std::vector<Change>& changes, const Fields& fields)
{
    constexpr size_t rowsWorthAStatement = 100;
    size_t runCount = 0;
    for (size_t index = 1; index < changes.size(); ++index) {
        runCount += std::ranges::any_of(fields, [&](const Field& field) {
            return changes[index].row[field.slot].isAbsent() != changes[index - 1].row[field.slot].isAbsent();
        });
    }
    return runCount > changes.size() / rowsWorthAStatement;
}

// One statement serves only rows that leave out the same columns. This calls `write` for each run of such rows, after
// bringing them together if the order is free. Rows that leave out nothing then come first.
void forEachShape(std::vector<Change> changes, const Fields& fields, bool mayReorder,
                  const std::function<void(std::vector<Change>)>& write)
{
    const auto lacksLess = [&](const Change& a, const Change& b) {
        for (const Field& field : fields) {
            if (a.row[field.slot].isAbsent() != b.row[field.slot].isAbsent())
                return b.row[field.slot].isAbsent();
        }
        return false;
    };
    if (mayReorder)
        std::ranges::stable_sort(changes, lacksLess);
    for (auto begin = changes.begin(); begin != changes.end();) {
        const auto end = std::find_if(begin, changes.end(), [&](const Change& change) {
            return lacksLess(*begin, change) || lacksLess(change, *begin);
        });
        write({begin, end});
        begin = end;
    }
}

} // namespace

ChangeWriter::ChangeWriter(Database& database, Table table, RowLayout layout, Options options)
    : m_database(database)
    , m_table(std::move(table))
    , m_layout(std::move(layout))
    , m_options(options)
    , m_steps(database.steps(m_table))
    , m_guard(m_table, m_layout)
    , m_screen(database, m_table, *m_steps, m_layout)
{
    for (const Field& field : m_layout.inserted) {
        if (m_table.columns[field.columnIndex].generatedId)
            m_generatedId = field;
    }
    // A trigger can tell which columns an update names, so it gets them all.
    for (const Field& field : m_layout.updated) {
        const Column& column = m_table.columns[field.columnIndex];
        const std::optional<int> position = m_layout.fetchedPosition(field.columnIndex);
        if (position && !column.changesOnUpdate && (!m_table.hasTriggers || column.generatedId))
            m_optional.push_back({field, *position});
    }
    m_untouched = m_optional;
    if (!options.deletes)
        return;
    for (const ForeignKey& foreignKey : m_table.referencedBy) {
        const QList<int> columnIndexes = columnIndexesOf(m_table, foreignKey.parentColumns);
        for (const int columnIndex : columnIndexes)
            m_layout.alsoFetch(columnIndex);
        if (foreignKey.deleteChangesChildren) {
            m_dependants.push_back({foreignKey,
                                    std::make_unique<RelatedTable>(database, foreignKey.child, foreignKey.childColumns,
                                                                   *m_layout.fetchedPositions(columnIndexes))});
        }
    }
}

void ChangeWriter::add(const Change& change)
{
    if (m_guard.startsGroup(change))
        flush();
    if (change.kind == Outcome::Deleted)
        return m_deletes.push_back(change);

    // What flush() needs to know is noted now, while the row is in the processor's cache.
    const bool lacksValues = hasAbsent(m_layout.inserted, change.row);
    m_shapesDiffer |= lacksValues;
    if (change.kind == Outcome::Inserted) {
        m_inserts.push_back(change);
        if (lacksValues)
            m_inserts.back().row = withNullsForAbsent(change.row);
        return;
    }
    m_updates.push_back(change);
    std::erase_if(m_untouched, [&](const Compared& compared) { return compared.differs(change.row, change.before); });
}

ChangeWriter::Results ChangeWriter::finish()
{
    flush();
    moveSequence();
    m_guard.clear();
    m_filledRows.clear();
    return std::exchange(m_results, {});
}

void ChangeWriter::flush()
{
    if (!m_deletes.empty())
        writeDeletes();
    if (!m_updates.empty())
        writeUpdates();
    if (!m_inserts.empty())
        writeInserts();
    m_shapesDiffer = false;
    m_untouched = m_optional;
}

void ChangeWriter::writeDeletes()
{
    std::vector<Change> deletes = std::exchange(m_deletes, {});
    for (const Dependants& dependants : m_dependants) {
        takeOutReferenced(*dependants.table,
                          {.kind = Refusal::Kind::StillReferenced, .constraint = dependants.foreignKey.name}, deletes,
                          m_results.refused);
    }
    const auto screen = [this](std::vector<Change>& changes) { m_screen.screenDeletes(changes, m_results.refused); };
    writeKeyed(std::move(deletes), screen, [this](Rows rows, std::span<const Value> handles) {
        return m_steps->remove(m_layout.key, rows, handles);
    });
}

void ChangeWriter::writeUpdates()
{
    Fields fields = m_layout.updated;
    for (const Compared& compared : m_untouched)
        std::erase(fields, compared.field);
    const auto updateAlike = [&](std::vector<Change> changes) {
        const Fields present = presentFields(fields, changes.front().row);
        const auto screen = [&](std::vector<Change>& left) {
            m_screen.screenUpdates(present, left, m_results.refused);
        };
        writeKeyed(std::move(changes), screen, [&](Rows rows, std::span<const Value> handles) {
            return m_steps->update(m_layout.key, present, rows, handles);
        });
    };
    std::vector<Change> updates = std::exchange(m_updates, {});
    if (m_shapesDiffer)
        forEachShape(std::move(updates), fields, !m_table.hasTriggers, updateAlike);
    else
        updateAlike(std::move(updates));
}

void ChangeWriter::writeKeyed(std::vector<Change> changes, const std::function<void(std::vector<Change>&)>& screen,
                              const std::function<StepResult(Rows, std::span<const Value> handles)>& step)
{
    // Handles ascend with the place in storage, so in their order each page is visited once.
    if (!m_table.hasTriggers) {
        std::ranges::sort(changes, {}, [](const Change& change) {
            return std::pair(change.handle.kind() == Value::Kind::Integer ? change.handle.integer() : 0, change.index);
        });
    }
    while (!changes.empty()) {
        screen(changes);
        const std::vector<Row> rows = rowsOf(changes, &Change::row);
        std::vector<Value> handles(changes.size());
        std::ranges::transform(changes, handles.begin(), &Change::handle);
        const size_t dealtWith = m_isolator.run(
            rows,
            [&](size_t begin, size_t count) {
                StepResult result = step(Rows(rows).subspan(begin, count), std::span(handles).subspan(begin, count));
                noteWritten(std::span(changes).subspan(begin, result.done));
                return result;
            },
            [&](size_t index, const Refusal& refusal) {
                noteRefused(changes[index], refusal);
                return m_screen.learnFrom(refusal) ? Isolator::Next::Stop : Isolator::Next::GoOn;
            });
        changes.erase(changes.begin(), changes.begin() + static_cast<ptrdiff_t>(dealtWith));
    }
}

// Where a column has no default, leaving it out and writing NULL are the same, and the latter needs no other statement.
Row ChangeWriter::withNullsForAbsent(Row row)
{
    std::vector<Value>& filled = m_filledRows.emplace_back(row, row + m_layout.inserted.size());
    for (const Field& field : m_layout.inserted) {
        const Column& column = m_table.columns[field.columnIndex];
        if (filled[field.slot].isAbsent() && !column.hasDefault && !column.generatedId)
            filled[field.slot] = Value::null();
    }
    return filled.data();
}

void ChangeWriter::writeInserts()
{
    std::vector<Change> inserts = std::exchange(m_inserts, {});
    if (!m_shapesDiffer)
        return insertAlike(std::move(inserts), m_layout.inserted, &TableSteps::insert);
    // Without a key, generated ids are promised to ascend in file order.
    const bool mayReorder = !m_layout.key.empty() && rowsAreIndependent();
    if (mayReorder || !m_steps->takesAbsent() || !changesShapeOften(inserts, m_layout.inserted)) {
        return forEachShape(std::move(inserts), m_layout.inserted, mayReorder, [this](std::vector<Change> changes) {
            const Fields fields = presentFields(m_layout.inserted, changes.front().row);
            insertAlike(std::move(changes), fields, &TableSteps::insert);
        });
    }
    // Only the id still divides the rows, since the sequence has to move between those with one and those without.
    const Fields id = m_generatedId ? Fields{*m_generatedId} : Fields();
    forEachShape(std::move(inserts), id, false, [&](std::vector<Change> changes) {
        Fields fields = m_layout.inserted;
        if (hasAbsent(id, changes.front().row))
            std::erase(fields, id.front());
        insertAlike(std::move(changes), fields, &TableSteps::insertWithAbsent);
    });
}

void ChangeWriter::insertAlike(std::vector<Change> changes, const Fields& fields, Insert insert)
{
    const bool idIsGiven = m_generatedId && !changes.front().row[m_generatedId->slot].isAbsent();
    if (!idIsGiven)
        moveSequence();

    std::vector<qint64> ids;
    while (!changes.empty()) {
        RefusalScreen::Repeats repeats = m_screen.screenInserts(fields, changes, m_results.refused);
        std::vector<Row> rows = rowsOf(changes, &Change::row);
        const auto step = [&](size_t begin, size_t count) {
            ids.clear();
            StepResult result = std::invoke(insert, *m_steps, fields, Rows(rows).subspan(begin, count),
                                            m_options.asksForIds && !idIsGiven ? &ids : nullptr);
            for (size_t offset = 0; offset < std::min(ids.size(), result.done); ++offset)
                changes[begin + offset].handle = Value::ofInteger(ids[offset]);
            noteWritten(std::span(changes).subspan(begin, result.done));
            return result;
        };
        const auto restoreRepeatsOf = [&](size_t rowIndex) {
            while (const auto repeat = repeats.extract(rowIndex)) {
                const Change& change = repeat.mapped().change;
                const auto place = std::ranges::upper_bound(changes, change.index, {}, &Change::index);
                rows.insert(rows.begin() + (place - changes.begin()), change.row);
                changes.insert(place, change);
            }
        };
        const size_t dealtWith = m_isolator.run(rows, step, [&](size_t index, const Refusal& refusal) {
            noteRefused(changes[index], refusal);
            restoreRepeatsOf(changes[index].index);
            return m_screen.learnFrom(refusal) ? Isolator::Next::Stop : Isolator::Next::GoOn;
        });
        for (size_t index = dealtWith; index < changes.size() && !repeats.empty(); ++index)
            restoreRepeatsOf(changes[index].index);
        for (const auto& repeat : repeats)
            m_results.refused.push_back(repeat.second);
        changes.erase(changes.begin(), changes.begin() + static_cast<ptrdiff_t>(dealtWith));
    }
}

void ChangeWriter::noteWritten(std::span<const Change> changes)
{
    if (m_options.listsWritten)
        m_results.written.insert(m_results.written.end(), changes.begin(), changes.end());
    if (!m_generatedId)
        return;
    for (const Change& change : changes) {
        const Value& id = change.row[m_generatedId->slot];
        if (change.kind != Outcome::Deleted && id.kind() == Value::Kind::Integer)
            m_highestId = std::max(m_highestId.value_or(id.integer()), id.integer());
    }
}

void ChangeWriter::noteRefused(const Change& change, const Refusal& refusal)
{
    if (refusal.endedTransaction)
        throw TransactionEnded{{change, refusal}};
    m_results.refused.push_back({change, refusal});
}

void ChangeWriter::moveSequence()
{
    if (const std::optional<qint64> id = std::exchange(m_highestId, {}); id && m_options.movesSequence)
        m_results.sequenceIsBehind |= !m_database.advanceSequence(m_table, m_generatedId->columnIndex, *id);
}

} // namespace rowferry
