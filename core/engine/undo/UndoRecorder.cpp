#include "core/engine/undo/UndoRecorder.h"

#include "core/engine/UndoKey.h"
#include "core/target/Prefetch.h"
#include "core/target/write/Keys.h"

namespace rowferry {
namespace {

std::vector<int> storedColumnsOf(const Table& table)
{
    std::vector<int> indexes;
    for (int index = 0; index < table.columns.size(); ++index) {
        if (!table.columns[index].computed)
            indexes.push_back(index);
    }
    return indexes;
}

UndoHeader headerFor(const Table& table, const QList<int>& key, int fileIndex)
{
    UndoHeader header{.table = table.name.display(), .fileIndex = fileIndex};
    for (const int columnIndex : storedColumnsOf(table)) {
        if (table.columns[columnIndex].generatedId)
            header.unchecked.append(static_cast<int>(header.columns.size()));
        header.columns.append(table.columns[columnIndex].name);
    }
    for (const int columnIndex : key)
        header.key.append(static_cast<int>(header.columns.indexOf(table.columns[columnIndex].name)));
    return header;
}

UndoHeader headerFor(const Plan& plan, int fileIndex)
{
    UndoHeader header = headerFor(plan.table, undoKeyOf(plan), fileIndex);
    for (const int columnIndex : storedColumnsOf(plan.table)) {
        const auto planned = std::ranges::find(plan.columns, columnIndex, &PlannedColumn::columnIndex);
        const bool fromFile = planned != plan.columns.end() && planned->sourceIndexes.size() == 1 && !planned->lookup;
        header.fileColumns.append(fromFile ? planned->sourceIndexes.front() : -1);
    }
    return header;
}

int slotAmong(const Fields& fields, int columnIndex)
{
    const std::optional<Fields> field = fieldsFor({columnIndex}, fields);
    return field ? field->front().slot : -1;
}

} // namespace

UndoRecorder::UndoRecorder(Database& database, const Plan& plan, const RowLayout& layout, int fileIndex, UndoLog& log)
    : m_database(database)
    , m_plan(plan)
    , m_log(log)
    , m_columnIndexes(storedColumnsOf(plan.table))
    , m_header(headerFor(plan, fileIndex))
    , m_steps(database.steps(plan.table))
{
    for (const int position : m_header.key)
        m_key.push_back({m_columnIndexes[position], position});
    for (const int columnIndex : m_columnIndexes) {
        const Column& column = plan.table.columns[columnIndex];
        const int inserted = m_insertedSlots.emplace_back(slotAmong(layout.inserted, columnIndex));
        const int updated = m_updatedSlots.emplace_back(slotAmong(layout.updated, columnIndex));
        const bool respelled = column.type.kind == ColumnType::Kind::Other;
        const bool hasDefault = column.hasDefault && !column.generatedId;
        m_insertsArePredictable &= !plan.table.hasTriggers && (inserted < 0 ? !hasDefault : !respelled);
        m_updatesArePredictable &= !plan.table.hasTriggers && !column.changesOnUpdate && (updated < 0 || !respelled);
        if (hasDefault && inserted >= 0)
            m_slotsWithDefault.push_back(inserted);
    }
}

bool UndoRecorder::isPredictable(const Change& change) const
{
    if (change.kind != Outcome::Inserted)
        return change.kind == Outcome::Deleted || m_updatesArePredictable;
    return m_insertsArePredictable
        && std::ranges::none_of(m_slotsWithDefault, [&](int slot) { return change.row[slot].isAbsent(); });
}

void UndoRecorder::predict(const Change& change, Value* image) const
{
    const std::vector<int>& written = change.kind == Outcome::Inserted ? m_insertedSlots : m_updatedSlots;
    for (size_t position = 0; position < written.size(); ++position) {
        const int slot = written[position];
        image[position] = slot >= 0 && !change.row[slot].isAbsent() ? change.row[slot]
            : change.before                                         ? change.before[position]
                                                                    : Value::null();
    }
    for (const int position : m_header.unchecked) {
        if (image[position].isNull())
            image[position] = change.handle;
    }
}

void UndoRecorder::record(const WriteBatch& batch, const std::vector<qint64>& lines)
{
    for (int slot = 0; slot < m_plan.columns.size() && !batch.newParents.empty(); ++slot) {
        if (m_plan.columns[slot].lookup)
            recordParents(batch, slot);
    }
    recordChanges(batch.written, lines,
                  !std::ranges::all_of(batch.written, [this](const Change& change) { return isPredictable(change); }));
}

void UndoRecorder::recordChanges(std::span<const Change> changes, const std::vector<qint64>& lines, bool readsBack)
{
    const size_t width = m_columnIndexes.size();
    std::vector<Value> predicted(readsBack ? changes.size() * width : width);
    std::vector<Row> afters(readsBack ? changes.size() : 0);
    Matches stored;
    if (readsBack) {
        for (size_t index = 0; index < changes.size(); ++index) {
            predict(changes[index], &predicted[index * width]);
            afters[index] = &predicted[index * width];
        }
        stored = m_steps->fetch(m_key, m_columnIndexes, afters);
        // Where a row changed again in this batch, the table shows only the end. What came between is the next
        // "before".
        std::unordered_map<quint64, Row> nextBefore;
        for (size_t index = changes.size(); index-- > 0;) {
            if (stored.counts[index] == 1)
                afters[index] = stored.row(index);
            const quint64 key = hashKey(m_key, afters[index]);
            if (const auto later = nextBefore.find(key); later != nextBefore.end())
                afters[index] = later->second;
            if (changes[index].before)
                nextBefore[key] = changes[index].before;
        }
    }

    UndoBlockWriter block(m_header);
    const ImageHasher hashOf(m_header);
    std::vector<Value> kept(width);
    for (size_t index = 0; index < changes.size(); ++index) {
        // Keyed changes are in the order of the table, not that of memory.
        if (needsKey(m_plan.settled.mode) && index + 2 * rowsPrefetched < changes.size()) {
            const Change& far = changes[index + 2 * rowsPrefetched];
            const Change& near = changes[index + rowsPrefetched];
            __builtin_prefetch(&lines[far.index]);
            for (int slot = 0; slot < m_plan.columns.size(); ++slot)
                prefetchSlot(far.row, near.row, slot);
            for (int position = 0; far.before && near.before && position < m_header.columns.size(); ++position)
                prefetchSlot(far.before, near.before, position);
        }
        const Change& change = changes[index];
        if (!readsBack)
            predict(change, predicted.data());
        const Row after = readsBack ? afters[index] : predicted.data();
        for (size_t position = 0; position < width; ++position) {
            const bool lost =
                change.before && (change.kind == Outcome::Deleted || change.before[position] != after[position]);
            kept[position] = lost ? change.before[position] : Value::absent();
        }
        for (const Field& field : m_key)
            kept[field.slot] = after[field.slot];
        block.add({change.kind, lines[change.index], hashOf(after), kept.data()});
        if (block.isFull())
            m_log.append(block.take());
    }
    if (!block.isEmpty())
        m_log.append(block.take());
}

void UndoRecorder::recordParents(const WriteBatch& batch, int slot)
{
    std::vector<Row> ids;
    for (const NewParent& parent : batch.newParents) {
        if (parent.slot == slot)
            ids.push_back(&parent.id);
    }
    if (ids.empty())
        return;
    const PlannedLookup& lookup = *m_plan.columns[slot].lookup;
    UndoHeader header = headerFor(lookup.parent, {lookup.idColumnIndex}, m_header.fileIndex);
    header.childTable = m_header.table;
    header.childColumn = m_plan.table.columns[m_plan.columns[slot].columnIndex].name;

    const Matches stored =
        m_database.steps(lookup.parent)->fetch({{lookup.idColumnIndex, 0}}, storedColumnsOf(lookup.parent), ids);
    UndoBlockWriter block(header);
    const ImageHasher hashOf(header);
    std::vector<Value> kept(stored.width);
    for (size_t index = 0; index < ids.size(); ++index) {
        kept[header.key.front()] = *ids[index];
        if (stored.counts[index] == 1)
            block.add({Outcome::Inserted, 0, hashOf(stored.row(index)), kept.data()});
        if (block.isFull() || index + 1 == ids.size())
            m_log.append(block.take());
    }
}

void UndoRecorder::recordWholeTable()
{
    // Undo reads backwards and should put the rows back in the order that they had, so they are logged last first.
    UndoLog pages(m_log.path() + QStringLiteral(".pages"));
    UndoBlockWriter block(m_header);
    m_steps->scan(m_columnIndexes, [&](const Matches& page) {
        for (size_t index = page.counts.size(); index-- > 0;)
            block.add({.kind = Outcome::Deleted, .values = page.row(index)});
        pages.append(block.take());
    });
    for (qint64 end = pages.size(); end > 0;) {
        const UndoLog::Block page = pages.blockEndingAt(end);
        m_log.append(page.content);
        end = page.start;
    }
    pages.cutTo(0);
}

} // namespace rowferry
