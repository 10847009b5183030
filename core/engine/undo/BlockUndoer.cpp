#include "core/engine/undo/BlockUndoer.h"

#include "core/model/Failure.h"
#include "core/model/Text.h"
#include "core/target/write/Keys.h"
#include "core/target/write/Reasons.h"

namespace rowferry {
namespace {

Table tableOf(Database& database, const UndoHeader& header)
{
    std::optional<Table> table = database.findTable(header.table);
    if (!table)
        throw Failure(Failure::Kind::NeedsDecision,
                      Tr::tr("The table %1 is gone, so the import cannot be undone.").arg(header.table));
    // A lookup needs no foreign key, but its parents must stay all the same while rows name them.
    if (const std::optional<Table> child =
            header.childTable.isEmpty() ? std::nullopt : database.findTable(header.childTable)) {
        table->referencedBy.append({.child = child->name,
                                    .childColumns = {header.childColumn},
                                    .parent = table->name,
                                    .parentColumns = {header.columns[header.key.front()]},
                                    .deleteChangesChildren = true});
    }
    return *table;
}

RowLayout layoutOf(const Table& table, const UndoHeader& header)
{
    RowLayout layout;
    for (int position = 0; position < header.columns.size(); ++position) {
        const std::optional<int> columnIndex = table.columnIndex(header.columns[position]);
        if (!columnIndex) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("%1 no longer has the column %2, so the import cannot be undone.")
                              .arg(header.table, header.columns[position]));
        }
        layout.inserted.push_back({*columnIndex, position});
        layout.fetched.push_back(*columnIndex);
        if (!header.key.contains(position))
            layout.updated.push_back({*columnIndex, position});
    }
    for (const int position : header.key)
        layout.key.push_back(layout.inserted[position]);
    return layout;
}

Outcome reverseOf(Outcome kind)
{
    return kind == Outcome::Inserted ? Outcome::Deleted
        : kind == Outcome::Deleted   ? Outcome::Inserted
                                     : Outcome::Updated;
}

} // namespace

BlockUndoer::BlockUndoer(Database& database, const UndoHeader& header)
    : m_header(header)
    , m_hashOf(header)
{
    const Table table = tableOf(database, header);
    m_writer = std::make_unique<ChangeWriter>(database, table, layoutOf(table, header),
                                              ChangeWriter::Options{.deletes = true});
}

Problem BlockUndoer::explain(const Refusal& refusal) const
{
    if (refusal.kind == Refusal::Kind::StillReferenced)
        return stillReferenced(m_writer->table(), refusal);
    return {Tr::tr("Refused by the database"),
            Tr::tr("The database would not take this row back to how it was: %1").arg(refusal.databaseMessage)};
}

bool BlockUndoer::hasLeftAlone(const UndoBlock& block) const
{
    return !m_keysLeftAlone.empty() && std::ranges::any_of(block.entries, [this](const UndoEntry& entry) {
        return m_keysLeftAlone.contains(hashKey(m_writer->layout().key, entry.values));
    });
}

std::optional<Problem> BlockUndoer::conflict(const UndoEntry& entry, int matchCount, Row stored) const
{
    if (matchCount > (entry.kind == Outcome::Deleted ? 0 : 1))
        return Problem{Tr::tr("Added since"),
                       Tr::tr("Another row has been given the same key since, so this one was left alone.")};
    if (entry.kind == Outcome::Deleted)
        return std::nullopt;
    if (hasEmptyPart(m_writer->layout().key, entry.values))
        return Problem{Tr::tr("No key"), Tr::tr("This row has no key to find it by, so it was left alone.")};
    if (matchCount == 0)
        return Problem{Tr::tr("Gone"),
                       Tr::tr("This row has been deleted or given another key since, so it was left alone.")};
    if (m_hashOf(stored) != entry.hashAfter && !m_keysRestored.contains(hashKey(m_writer->layout().key, entry.values)))
        return Problem{Tr::tr("Edited since"),
                       Tr::tr("This row has been edited since the import, so it was left alone.")};
    return std::nullopt;
}

void BlockUndoer::leaveAlone(const UndoBlock& block, LeftAlone row, Result& result)
{
    const Fields& key = m_writer->layout().key;
    if (const Row values = block.entries[row.entryIndex].values; !hasEmptyPart(key, values))
        m_keysLeftAlone.insert(hashKey(key, values));
    ++result.counts[Outcome::Rejected];
    result.leftAlone.push_back(std::move(row));
}

BlockUndoer::Result BlockUndoer::undo(const UndoBlock& block, const std::map<size_t, Problem>& known)
{
    Result result;
    std::vector<size_t> round;
    SeenKeys keysInRound;
    for (size_t index = block.entries.size(); index-- > 0;) {
        const quint64 key = hashKey(m_writer->layout().key, block.entries[index].values);
        if (keysInRound.contains(key)) {
            undoRound(block, std::exchange(round, {}), result);
            keysInRound = {};
        }
        if (m_keysLeftAlone.contains(key)) { // Listed already, for a later change.
            ++result.counts[Outcome::Skipped];
        } else if (const auto fatal = known.find(index); fatal != known.end()) {
            leaveAlone(block, {index, fatal->second, block.entries[index].values}, result);
        } else {
            keysInRound.add(key);
            round.push_back(index);
        }
    }
    undoRound(block, round, result);
    return result;
}

void BlockUndoer::undoRound(const UndoBlock& block, const std::vector<size_t>& round, Result& result)
{
    if (round.empty())
        return;
    const RowLayout& layout = m_writer->layout();
    const size_t width = layout.inserted.size();
    // The order of writing is the one that suits the index, and a round is in the reverse of it.
    std::vector<Row> keys(round.size());
    std::transform(round.rbegin(), round.rend(), keys.begin(),
                   [&](size_t index) { return block.entries[index].values; });
    const Matches& matches = result.fetched.emplace_back(m_writer->steps().fetch(layout.key, layout.fetched, keys));

    std::vector<Change> changes;
    std::deque<std::vector<Value>> restored;
    for (size_t position = 0; position < round.size(); ++position) {
        const UndoEntry& entry = block.entries[round[position]];
        const size_t answer = round.size() - 1 - position;
        const Row stored = matches.counts[answer] == 1 ? matches.row(answer) : nullptr;
        if (std::optional<Problem> problem = conflict(entry, matches.counts[answer], stored)) {
            leaveAlone(block,
                       {round[position], std::move(*problem),
                        stored && entry.kind != Outcome::Deleted ? stored : entry.values},
                       result);
            continue;
        }
        Change change{reverseOf(entry.kind), round[position], entry.values, stored,
                      stored ? matches.handles[answer] : Value::null()};
        if (entry.kind == Outcome::Updated) {
            // With every column given, all updates share one statement, and ON UPDATE timestamps are kept in hand.
            std::vector<Value>& row = restored.emplace_back(stored, stored + width);
            for (size_t slot = 0; slot < width; ++slot)
                row[slot] = entry.values[slot].isAbsent() ? row[slot] : entry.values[slot];
            change.row = row.data();
        }
        changes.push_back(change);
        ++result.counts[change.kind];
        if (m_writer->table().hasTriggers)
            m_keysRestored.add(hashKey(layout.key, entry.values));
    }

    // In a table that refers to itself, a row that is refused may go through once the others have.
    for (std::vector<RefusedChange> refused; !changes.empty();) {
        for (const Change& change : changes)
            m_writer->add(change);
        refused = m_writer->finish().refused;
        const bool tryAgain = refused.size() < changes.size() && !m_writer->rowsAreIndependent();
        changes.clear();
        for (const RefusedChange& one : refused) {
            Change change = one.change;
            if (change.kind == Outcome::Inserted)
                change.row = block.entries[change.index].values;
            if (tryAgain) {
                changes.push_back(change);
            } else {
                --result.counts[change.kind];
                leaveAlone(block, {change.index, explain(one.refusal), change.before ? change.before : change.row},
                           result);
            }
        }
    }
}

} // namespace rowferry
