#pragma once

#include "core/target/write/Isolator.h"
#include "core/target/write/OrderGuard.h"
#include "core/target/write/RefusalScreen.h"

#include <deque>

namespace rowferry {

// Writes changes to one table in bulk, with the result of writing them one at a time in the order given. No two
// changes between one finish() and the next may have the same key. Imports, new parents and undo all go through here.
class ChangeWriter
{
public:
    struct Options
    {
        bool deletes = false;
        bool listsWritten = false; // With the ids of inserted rows, where `asksForIds`.
        bool asksForIds = false;
        bool movesSequence = true;
    };

    struct Results
    {
        std::vector<Change> written; // In the order of writing.
        std::vector<RefusedChange> refused;
        bool sequenceIsBehind = false; // And the account may not move it.
    };

    ChangeWriter(Database& database, Table table, RowLayout layout, Options options);
    Q_DISABLE_COPY_MOVE(ChangeWriter)

    const Table& table() const { return m_table; }
    const RowLayout& layout() const { return m_layout; } // It may fetch more than the one given.
    TableSteps& steps() { return *m_steps; }
    bool rowsAreIndependent() const { return m_guard.rowsAreIndependent(); }

    // Either may write, and throw TransactionEnded.
    void add(const Change& change);
    Results finish();

private:
    // A foreign key through which deleting a row would delete or change others.
    struct Dependants
    {
        ForeignKey foreignKey;
        std::unique_ptr<RelatedTable> table;
    };

    void flush();
    void writeDeletes();
    void writeUpdates();
    void writeInserts();
    // A pointer to TableSteps::insert or insertWithAbsent.
    using Insert = decltype(&TableSteps::insert);
    void insertAlike(std::vector<Change> changes, const Fields& fields, Insert insert);
    void writeKeyed(std::vector<Change> changes, const std::function<void(std::vector<Change>&)>& screen,
                    const std::function<StepResult(Rows, std::span<const Value> handles)>& step);

    Row withNullsForAbsent(Row row);

    void noteWritten(std::span<const Change> changes);
    void noteRefused(const Change& change, const Refusal& refusal);
    void moveSequence();

    Database& m_database;
    const Table m_table;
    RowLayout m_layout;
    const Options m_options;
    const std::unique_ptr<TableSteps> m_steps;
    OrderGuard m_guard;
    RefusalScreen m_screen;
    Isolator m_isolator;
    std::vector<Dependants> m_dependants;
    std::optional<Field> m_generatedId;
    std::optional<qint64> m_highestId; // Written, but not yet known to the sequence.

    std::vector<Compared> m_optional; // An update leaves these out unless some row changes them.

    std::vector<Compared> m_untouched;
    bool m_shapesDiffer = false;
    std::vector<Change> m_deletes;
    std::vector<Change> m_updates;
    std::vector<Change> m_inserts;
    std::deque<std::vector<Value>> m_filledRows;
    Results m_results;
};

} // namespace rowferry
