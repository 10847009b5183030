#pragma once

#include "core/engine/undo/UndoBlock.h"
#include "core/model/Problem.h"
#include "core/target/write/ChangeWriter.h"
#include "core/target/write/SeenKeys.h"

#include <map>

namespace rowferry {

// Reverses blocks of the undo log that belong to one table, last change first. A row that is no longer as the import
// left it stays as it is.
class BlockUndoer
{
public:
    struct LeftAlone
    {
        size_t entryIndex = 0;
        Problem problem;
        Row values = nullptr; // As they are now, or as much as is known of them.
    };

    struct Result
    {
        Counts counts;
        std::vector<LeftAlone> leftAlone;
        std::deque<Matches> fetched;
    };

    BlockUndoer(Database& database, const UndoHeader& header);

    // `known` are the entries for which a trigger is known to end the transaction. For another it throws
    // TransactionEnded, with the entry's index.
    Result undo(const UndoBlock& block, const std::map<size_t, Problem>& known);

    const Table& table() const { return m_writer->table(); }
    Problem explain(const Refusal& refusal) const;
    bool hasLeftAlone(const UndoBlock& block) const; // Any of its rows, for a later change.

private:
    void undoRound(const UndoBlock& block, const std::vector<size_t>& round, Result& result);
    std::optional<Problem> conflict(const UndoEntry& entry, int matchCount, Row stored) const;
    void leaveAlone(const UndoBlock& block, LeftAlone row, Result& result);

    const UndoHeader m_header;
    const ImageHasher m_hashOf;
    std::unique_ptr<ChangeWriter> m_writer;
    std::unordered_set<quint64> m_keysLeftAlone;
    SeenKeys m_keysRestored; // With triggers only, since they may alter a row again as it is put back.
};

} // namespace rowferry
