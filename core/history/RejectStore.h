#pragma once

#include "core/history/History.h"
#include "core/model/RejectedRow.h"

namespace rowferry {

// The rejected rows of one import, on disk. An object stays on one thread; several may be open at once, in any process.
//
// What the engine writes carries the number of the database commit that covers it, and is on disk before that commit
// is tried. After a crash, the ledger tells which commits happened, and settle() makes the store agree.
class RejectStore
{
public:
    enum class List { Import, Undo }; // Undo lists the rows that it left alone.

    struct Filter
    {
        std::optional<int> fileIndex;
        std::optional<QString> reason;
        std::optional<int> columnIndex; // Counts only together with a reason.
    };

    struct Group
    {
        Filter filter;
        qint64 count = 0;
    };

    // Touches no file until the first row is added.
    RejectStore(const History& history, const ImportId& id, List list = List::Import);
    ~RejectStore();

    // For the engine.
    void add(qint64 commit, int fileIndex, qint64 line, std::span<const Cell> cells, const Problem& problem,
             const Flaw* flaw);
    void noteRetry(qint64 commit, qint64 rowId, const std::optional<Problem>& freshProblem); // Empty: it went in.
    void flush(); // Makes the above durable and visible to readers.
    void settle(qint64 lastCommit); // Drops what later commits wrote; applies the retries noted up to that one.

    // For the window and the export.
    QList<Group> groups(std::optional<int> fileIndex = {}); // Largest first.
    std::vector<qint64> ids(const Filter& filter = {}); // Ascending.
    QList<RejectedRow> rows(std::span<const qint64> ids); // In that order, less any that are gone.
    // The next page of rows, for a walk in flat memory. Long rows make a shorter page; none is the end.
    QList<RejectedRow> rowsAfter(qint64 id, int maxRows, std::optional<int> fileIndex = {});
    // All or nothing. Empty cells take an edit back.
    void edit(const QList<std::pair<qint64, std::optional<QList<StoredCell>>>>& edits);
    bool hasEdits();

private:
    struct File;
    std::unique_ptr<File> m_file;
};

} // namespace rowferry
