#pragma once

#include "core/target/write/LookupResolver.h"
#include "core/target/write/ModeWriter.h"

namespace rowferry {

// Writes converted rows as a plan says, inside the caller's transaction, with the result of applying them one at a
// time. Some things show only after a batch is written: that a rejected row has left a new parent behind, or that the
// reject limit fell in the middle. The batch is then rolled back and written again with that knowledge.
class TableWriter
{
public:
    struct Options
    {
        QDateTime importTime;
        bool keepsOldValues = false; // Fills WriteBatch::written, with every column in `before`.
        bool asksForIds = false;
        bool movesSequences = true;
    };

    struct Conditions
    {
        std::optional<qint64> rejectsAllowed;
        bool transactionIsEmpty = false; // Then no savepoint is needed, which on SQLite would copy every page twice.
        bool worksAhead =
            false; // Of earlier rows. If these need new parents or a second attempt, they all stay pending.
    };

    // The plan must outlive the writer. `sibling` writes other rows of the same import on another connection.
    TableWriter(Database& database, const Plan& plan, const Options& options, const TableWriter* sibling = nullptr);

    const RowLayout& layout() const { return m_modes.layout(); }

    // Whether each batch costs a scan of the table, however small it is.
    bool scansTable() const { return !layout().key.empty() && !m_modes.keyIsIndexed(); }

    // Whether rows with different keys have nothing to do with each other.
    bool rowsAreIndependent() const;

    // Returns how many rows it dealt with: all, or those up to the rejected row that is one too many.
    // After TransactionEnded, whose row is then rejected in the batch, the writer is of no more use.
    size_t write(WriteBatch& batch, Conditions conditions);

private:
    enum class Attempt { Written, NeedsParents, GuessedWrong };

    size_t independentEnd(const WriteBatch& batch, size_t begin, size_t end, const Conditions& conditions) const;
    size_t writeStretch(WriteBatch& batch, size_t begin, size_t end, const Conditions& conditions);
    Attempt attempt(WriteBatch& batch, const std::vector<size_t>& pending, bool addsParents);
    void rollBack(const Conditions& conditions);

    Database& m_database;
    const Plan& m_plan;
    ModeWriter m_modes;
    std::deque<LookupResolver> m_lookups;
    bool m_canTakeParentsBack = false;
};

} // namespace rowferry
