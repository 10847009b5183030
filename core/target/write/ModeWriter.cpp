#include "core/target/write/ModeWriter.h"

#include "core/target/write/Keys.h"

namespace rowferry {
namespace {

constexpr size_t prefetchDistance = 16;

} // namespace

ModeWriter::ModeWriter(Database& database, const Plan& plan, const RowLayout& layout, ChangeWriter::Options options,
                       const ModeWriter* sibling)
    : m_mode(plan.settled.mode)
    , m_reasons(plan)
    , m_changes(database, plan.table, layout, options)
    , m_keys(sibling ? sibling->m_keys : std::make_shared<KeyMemory>())
{
    const Table& table = plan.table;
    for (const Field& field : layout.updated) {
        if (plan.columns[field.slot].origin != PlannedColumn::Origin::UpdatedAt)
            m_compared.push_back({field, *layout.fetchedPosition(field.columnIndex)});
    }
    for (int columnIndex = 0; columnIndex < table.columns.size(); ++columnIndex) {
        if (!table.columns[columnIndex].required())
            continue;
        if (const std::optional<Fields> field = fieldsFor({columnIndex}, layout.inserted))
            m_required.push_back(field->front());
        else if (!m_requiredButUnmapped)
            m_requiredButUnmapped = columnIndex;
    }
    for (const Field& field : layout.key) {
        m_keyIsExact &= table.columns[field.columnIndex].comparesExactly;
        if (table.columns[field.columnIndex].generatedId)
            m_generatedKeySlot = field.slot;
    }
    m_keyIsUnique = table.isUnique(columnIndexesOf(layout.key));
    m_guessesNewKeys = (m_mode == Mode::Upsert || m_mode == Mode::SkipExisting) && m_keyIsUnique && table.canRollBack
        && !table.hasTriggers && !m_requiredButUnmapped
        && (sibling ? sibling->m_guessesNewKeys : !database.hasRows(table.name));
}

bool ModeWriter::write(WriteBatch& batch, const std::vector<size_t>& pending)
{
    m_batch = &batch;
    if (!needsKey(m_mode)) {
        for (const size_t rowIndex : pending)
            addNew(rowIndex, batch.rows[rowIndex]);
        for (const RefusedChange& refused : finishChanges())
            batch.reject(refused.change.index, m_reasons.refused(refused.refusal, batch.rows[refused.change.index]));
        return true;
    }

    const std::vector<size_t> keyed = collectEntries(pending);
    std::vector<size_t> firsts = linkRepeatedKeys(keyed);
    if (!m_changes.rowsAreIndependent())
        return writeInFileOrder();
    // Rows that are to get an id go last, so that none of them takes an id that the file has for another.
    for (size_t position = 0; position < m_entries.size() && keyed.size() < m_entries.size(); ++position) {
        if (hasEmptyPart(layout().key, rowOf(position)))
            firsts.push_back(position);
    }
    return writeByKey(std::move(firsts));
}

void ModeWriter::keep()
{
    const std::scoped_lock lock(m_keys->mutex);
    for (size_t index = 0; index < m_hashes.size(); ++index) {
        m_keys->seen.prefetch(m_hashes[std::min(index + prefetchDistance, m_hashes.size() - 1)]);
        m_keys->seen.add(m_hashes[index]);
    }
}

std::vector<Row> ModeWriter::rowsOf(const std::vector<size_t>& positions) const
{
    std::vector<Row> rows(positions.size());
    std::ranges::transform(positions, rows.begin(), [this](size_t position) { return rowOf(position); });
    return rows;
}

// Returns the entries that have a whole key. The others have an empty generated id, which means a new row.
std::vector<size_t> ModeWriter::collectEntries(const std::vector<size_t>& pending)
{
    m_entries.clear();
    m_hashes.clear();
    std::vector<size_t> keyed;
    for (const size_t rowIndex : pending) {
        const Row row = m_batch->rows[rowIndex];
        const size_t position = m_entries.size();
        if (mayNeedRollback() && firstMissing(row)) // It would be rejected as new without the database's word.
            m_guessesNewKeys = false;
        if (!hasEmptyPart(layout().key, row)) {
            keyed.push_back(position);
            m_hashes.push_back(hashKey(layout().key, row));
            m_entries.push_back({rowIndex, position});
        } else if (m_generatedKeySlot && row[*m_generatedKeySlot].isEmpty()) {
            m_entries.push_back({.rowIndex = rowIndex, .firstOfKey = position, .isNew = true});
        } else {
            m_batch->reject(rowIndex, m_reasons.emptyKey(row));
        }
    }
    const std::scoped_lock lock(m_keys->mutex);
    m_guessesNewKeys &= m_keys->seen.isComplete();
    for (size_t index = 0; index < keyed.size(); ++index) {
        m_keys->seen.prefetch(m_hashes[std::min(index + prefetchDistance, keyed.size() - 1)]);
        const bool seen = m_keys->seen.contains(m_hashes[index]);
        m_batch->repeatsKey |= seen;
        m_entries[keyed[index]].isNew = m_guessesNewKeys && !seen;
    }
    return keyed;
}

// Returns the first entry of each key, sorted by key.
std::vector<size_t> ModeWriter::linkRepeatedKeys(const std::vector<size_t>& keyed)
{
    const std::vector<Row> rows = rowsOf(keyed);
    std::vector<size_t> firsts;
    std::optional<size_t> previous;
    for (const size_t index : orderByKey(layout().key, rows)) {
        if (previous && m_hashes[*previous] == m_hashes[index] && sameKey(layout().key, rows[*previous], rows[index]))
            m_entries[keyed[index]].firstOfKey = firsts.back();
        else
            firsts.push_back(keyed[index]);
        previous = index;
    }
    if (!m_keyIsExact)
        mergeEqualKeys(firsts);
    m_keysRepeat = firsts.size() < keyed.size();
    if (!m_keysRepeat)
        return firsts;

    m_batch->repeatsKey = true;
    std::vector<size_t> lastOfKey(m_entries.size());
    for (const size_t position : keyed) {
        Entry& entry = m_entries[position];
        entry.firstOfKey = m_entries[entry.firstOfKey].firstOfKey;
        if (entry.firstOfKey != position) {
            entry.isNew = false;
            m_entries[lastOfKey[entry.firstOfKey]].nextOfKey = position;
        }
        lastOfKey[entry.firstOfKey] = position;
    }
    return firsts;
}

// Joins keys that differ in their bytes but not under the column's collation.
void ModeWriter::mergeEqualKeys(std::vector<size_t>& firsts)
{
    std::vector<size_t> asked = firsts;
    std::erase_if(asked, [this](size_t position) { return m_entries[position].isNew; });
    if (asked.size() < 2)
        return;
    std::ranges::sort(asked);
    const std::vector<size_t> groups = m_changes.steps().groupKeys(layout().key, rowsOf(asked));
    for (size_t index = 0; index < asked.size(); ++index)
        m_entries[asked[index]].firstOfKey = asked[groups[index]];
    std::erase_if(firsts, [this](size_t position) { return m_entries[position].firstOfKey != position; });
}

bool ModeWriter::writeByKey(std::vector<size_t> round)
{
    while (!round.empty()) {
        if (!writeRound(round))
            return false;
        if (!m_keysRepeat)
            break;
        std::vector<size_t> next;
        for (const size_t position : round) {
            if (const std::optional<size_t> follower = settleFollowers(position))
                next.push_back(*follower);
        }
        round = std::move(next);
    }
    return true;
}

bool ModeWriter::writeInFileOrder()
{
    std::vector<size_t> round;
    size_t mustEndBefore = m_entries.size();
    for (size_t position = 0; position < m_entries.size(); ++position) {
        if (position == mustEndBefore) {
            if (!writeRound(std::exchange(round, {})))
                return false;
            mustEndBefore = m_entries.size();
        }
        round.push_back(position);
        mustEndBefore = std::min(mustEndBefore, m_entries[position].nextOfKey.value_or(mustEndBefore));
    }
    return writeRound(round);
}

// Settles the later rows of a key as far as this row's outcome decides theirs, and returns the first that is left.
std::optional<size_t> ModeWriter::settleFollowers(size_t position)
{
    std::optional<size_t> follower = m_entries[position].nextOfKey;
    if (!follower || m_batch->outcomes[m_entries[position].rowIndex] == Outcome::Rejected)
        return follower;
    const Row row = rowOf(position);
    const bool updates = m_mode == Mode::Upsert || m_mode == Mode::Update;
    for (; follower; follower = m_entries[*follower].nextOfKey) {
        const Row later = rowOf(*follower);
        const auto differs = [&](const Compared& compared) {
            const int slot = compared.field.slot;
            return !later[slot].isAbsent() && later[slot] != row[slot];
        };
        if (updates && std::ranges::any_of(m_compared, differs))
            break;
        m_batch->outcomes[m_entries[*follower].rowIndex] = updates ? Outcome::Unchanged : Outcome::Skipped;
    }
    return follower;
}

// A duplicate, or a row that was not there to be changed, may mean that someone else wrote meanwhile. Such rows are
// classified again, a few times at most.
bool ModeWriter::writeRound(const std::vector<size_t>& round)
{
    constexpr int mostPasses = 4;
    std::map<size_t, Refusal> doubted;
    std::vector<size_t> again;
    for (int pass = 1; pass == 1 || !again.empty(); ++pass) {
        classifyAndAdd(pass == 1 ? round : again, doubted);
        doubted.clear();
        again.clear();
        for (const RefusedChange& refused : finishChanges()) {
            const size_t rowIndex = refused.change.index;
            const bool duplicate =
                refused.refusal.kind == Refusal::Kind::Duplicate && refused.change.kind == Outcome::Inserted;
            // Under a collation, any refusal may hide that the key was there in another spelling.
            if (!m_keyIsExact && std::exchange(m_guessesNewKeys, false))
                return false;
            if (duplicate)
                m_guessesNewKeys = false;
            const Row row = m_batch->rows[rowIndex];
            if ((duplicate || refused.refusal.kind == Refusal::Kind::NotAffected) && pass < mostPasses
                && !hasEmptyPart(layout().key, row)) {
                const auto entry = std::ranges::lower_bound(m_entries, rowIndex, {}, &Entry::rowIndex);
                entry->isNew = false;
                again.push_back(static_cast<size_t>(entry - m_entries.begin()));
                if (refused.change.kind == Outcome::Inserted)
                    doubted.emplace(rowIndex, refused.refusal);
            } else {
                m_batch->reject(rowIndex, m_reasons.refused(refused.refusal, row));
            }
        }
        std::ranges::sort(again);
    }
    return true;
}

void ModeWriter::classifyAndAdd(const std::vector<size_t>& round, const std::map<size_t, Refusal>& earlierRefusals)
{
    // Sorted by key, entries and rows lie all over memory. Tight loops let the processor wait for many at once.
    std::vector<size_t> rowIndexes(round.size());
    std::vector<bool> isNew(round.size());
    for (size_t index = 0; index < round.size(); ++index) {
        rowIndexes[index] = m_entries[round[index]].rowIndex;
        isNew[index] = m_entries[round[index]].isNew;
    }
    std::vector<Row> rows(round.size());
    std::ranges::transform(rowIndexes, rows.begin(), [this](size_t rowIndex) { return m_batch->rows[rowIndex]; });
    std::vector<size_t> asked;
    std::vector<Row> askedRows;
    for (size_t index = 0; index < round.size(); ++index) {
        if (!isNew[index]) {
            asked.push_back(round[index]);
            askedRows.push_back(rows[index]);
        }
    }
    const Matches& matches = m_batch->fetched.emplace_back(
        asked.empty() ? Matches() : m_changes.steps().fetch(layout().key, layout().fetched, askedRows));
    adoptStoredSpellings(asked, matches);

    // New rows go in the order of the round, which suits the index. Where the order is free, those that exist are then
    // taken in the order of the file, which is how they lie in memory and often in the table.
    constexpr size_t none = std::numeric_limits<size_t>::max();
    const bool inFileOrder = rowsAreIndependent() && asked.size() * 8 > m_batch->size();
    std::vector<size_t> answerOfRow(inFileOrder ? m_batch->size() : 0, none);
    size_t answer = 0;
    for (size_t index = 0; index < round.size(); ++index) {
        const size_t rowIndex = rowIndexes[index];
        const Row row = rows[index];
        const int matchCount = isNew[index] ? 0 : matches.counts[answer++];
        if (matchCount > 1) {
            m_batch->reject(rowIndex, m_reasons.severalMatches(row));
        } else if (matchCount == 1 && inFileOrder) {
            answerOfRow[rowIndex] = answer - 1;
        } else if (matchCount == 1) {
            addExisting(rowIndex, matches, answer - 1);
        } else if (const auto refusal = earlierRefusals.find(rowIndex); refusal != earlierRefusals.end()) {
            m_batch->reject(rowIndex, m_reasons.refused(refusal->second, row));
        } else {
            const Row later = rows[std::min(index + prefetchDistance, rows.size() - 1)];
            __builtin_prefetch(later);
            __builtin_prefetch(later + layout().inserted.size() - 1);
            addNew(rowIndex, row);
        }
    }
    for (size_t rowIndex = 0; rowIndex < answerOfRow.size(); ++rowIndex) {
        if (const size_t later = answerOfRow[std::min(rowIndex + prefetchDistance, answerOfRow.size() - 1)];
            later != none) {
            __builtin_prefetch(matches.row(later));
            __builtin_prefetch(&matches.handles[later]);
        }
        if (answerOfRow[rowIndex] != none)
            addExisting(rowIndex, matches, answerOfRow[rowIndex]);
    }
}

// The database may store a UUID or JSON in another spelling than the file's. That is no change.
void ModeWriter::adoptStoredSpellings(const std::vector<size_t>& asked, const Matches& matches)
{
    for (const Compared& compared : m_compared) {
        if (m_changes.table().columns[compared.field.columnIndex].type.kind != ColumnType::Kind::Other)
            continue;
        const auto stored = [&](size_t index) { return matches.row(index)[compared.fetchedPosition]; };
        std::vector<size_t> indexes;
        std::vector<Row> rows;
        for (size_t index = 0; index < asked.size(); ++index) {
            const Value& value = rowOf(asked[index])[compared.field.slot];
            if (matches.counts[index] == 1 && !value.isEmpty() && !stored(index).isNull() && value != stored(index)) {
                indexes.push_back(index);
                rows.push_back(rowOf(asked[index]));
            }
        }
        if (rows.empty())
            continue;
        Arena arena;
        const std::vector<Value> normalised = m_changes.steps().normalise(compared.field, rows, arena);
        for (size_t position = 0; position < indexes.size(); ++position) {
            if (sameValue(normalised[position], stored(indexes[position])))
                rowOf(asked[indexes[position]])[compared.field.slot] = stored(indexes[position]);
        }
    }
}

// A column that a new row needs and this one lacks.
std::optional<int> ModeWriter::firstMissing(Row row) const
{
    if (m_requiredButUnmapped)
        return m_requiredButUnmapped;
    for (const Field& field : m_required) {
        if (row[field.slot].isAbsent())
            return field.columnIndex;
    }
    return std::nullopt;
}

void ModeWriter::addNew(size_t rowIndex, Row row)
{
    if (m_mode == Mode::Update)
        return m_batch->reject(rowIndex, m_reasons.noMatch(row));
    if (m_mode == Mode::Delete) {
        m_batch->outcomes[rowIndex] = Outcome::Skipped;
        return;
    }
    if (const std::optional<int> columnIndex = firstMissing(row))
        return m_batch->reject(rowIndex, m_reasons.requiredButMissing(*columnIndex));
    m_batch->outcomes[rowIndex] = Outcome::Inserted;
    m_changes.add({Outcome::Inserted, rowIndex, row});
}

void ModeWriter::addExisting(size_t rowIndex, const Matches& matches, size_t answer)
{
    const Row row = m_batch->rows[rowIndex];
    const Row stored = matches.row(answer);
    const auto differs = [&](const Compared& compared) { return compared.differs(row, stored); };
    Outcome& outcome = m_batch->outcomes[rowIndex];
    if (m_mode == Mode::SkipExisting)
        outcome = Outcome::Skipped;
    else if (m_mode == Mode::Delete)
        outcome = Outcome::Deleted;
    else
        outcome = std::ranges::any_of(m_compared, differs) ? Outcome::Updated : Outcome::Unchanged;
    if (outcome == Outcome::Deleted || outcome == Outcome::Updated)
        m_changes.add({outcome, rowIndex, row, stored, matches.handles[answer]});
}

std::vector<RefusedChange> ModeWriter::finishChanges()
{
    ChangeWriter::Results results = m_changes.finish();
    m_batch->sequenceIsBehind |= results.sequenceIsBehind;
    for (Change& change : results.written) {
        change.row = m_batch->rows[change.index]; // The writer's own copy, if it made one, is gone.
        m_batch->written.push_back(change);
    }
    return std::move(results.refused);
}

} // namespace rowferry
