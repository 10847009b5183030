#pragma once

#include "core/engine/undo/UndoBlock.h"
#include "core/history/UndoLog.h"
#include "core/model/Plan.h"
#include "core/target/Database.h"
#include "core/target/write/WriteBatch.h"

namespace rowferry {

// Writes the undo log as an import goes: for each change the key, the old values that it overwrote, and a hash of the
// row as it then stood, by which undo can tell whether anyone has edited it since.
//
// That row is known without asking unless the database had a hand in it, with a default, a trigger or its own spelling
// of a value. Only then is it read back.
class UndoRecorder
{
public:
    // The layout is the writer's, fetching every column that is not computed.
    UndoRecorder(Database& database, const Plan& plan, const RowLayout& layout, int fileIndex, UndoLog& log);

    void record(const WriteBatch& batch, const std::vector<qint64>& lines);
    void recordWholeTable(); // As deleted.

private:
    void recordParents(const WriteBatch& batch, int slot);
    void recordChanges(std::span<const Change> changes, const std::vector<qint64>& lines, bool readsBack);
    void predict(const Change& change, Value* image) const;
    bool isPredictable(const Change& change) const;

    Database& m_database;
    const Plan& m_plan;
    UndoLog& m_log;
    const std::vector<int> m_columnIndexes; // Of an image's values.
    const UndoHeader m_header;
    const std::unique_ptr<TableSteps> m_steps;
    Fields m_key; // In an image.

    // The slot of each of an image's values, or -1 where it is not written.
    std::vector<int> m_insertedSlots;
    std::vector<int> m_updatedSlots;
    std::vector<int> m_slotsWithDefault;
    bool m_insertsArePredictable = true;
    bool m_updatesArePredictable = true;
};

} // namespace rowferry
