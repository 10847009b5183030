#pragma once

#include "core/target/write/Change.h"
#include "core/target/write/RelatedTable.h"

#include <map>

namespace rowferry {

// Moves to `refused` the deletes whose stored row some row of `child` refers to.
void takeOutReferenced(RelatedTable& child, const Refusal& refusal, std::vector<Change>& deletes,
                       std::vector<RefusedChange>& refused);

// Finding a refused row on a server takes several round trips. So once refusals of one kind have turned up,
// this asks for that kind in bulk beforehand, and takes out the rows that are sure to be refused.
class RefusalScreen
{
public:
    // Rows that repeat a unique value of an earlier row, by that row's index. They are refused if it is written.
    using Repeats = std::multimap<size_t, RefusedChange>;

    // For deletes, the layout must fetch the columns that other tables refer to.
    RefusalScreen(Database& database, const Table& table, TableSteps& steps, const RowLayout& layout);

    // True when this refusal makes it worth screening the rows that are left.
    bool learnFrom(const Refusal& refusal);

    // These move changes to `refused`, or to the result.
    Repeats screenInserts(const Fields& fields, std::vector<Change>& inserts, std::vector<RefusedChange>& refused);
    void screenUpdates(const Fields& changed, std::vector<Change>& updates, std::vector<RefusedChange>& refused);
    void screenDeletes(std::vector<Change>& deletes, std::vector<RefusedChange>& refused);

private:
    using Verdicts = std::vector<const Refusal*>;
    using WriteOne = std::function<StepResult(Rows)>;

    struct Unique
    {
        Fields fields;
        Refusal refusal;
    };

    // The other end of a foreign key.
    struct Relative
    {
        std::unique_ptr<RelatedTable> table;
        QList<int> columnIndexes; // At this end.
        Refusal refusal;
    };

    void askIfPossible(const std::function<void()>& question);
    void findBrokenCheck(const Refusal& check, const Fields& fields, Rows rows, const WriteOne& writeOne,
                         Verdicts& verdicts);
    void watchUniqueKeys();
    void watchParents();
    void watchChildren();
    void findDuplicates(const Unique& unique, Rows rows, Rows leaving, Verdicts& verdicts);
    static void findOrphans(const Relative& parent, Rows rows, Verdicts& verdicts);
    bool changesAny(const Change& update, const Fields& changed, const QList<int>& columnIndexes) const;

    Database& m_database;
    const Table& m_table;
    TableSteps& m_steps;
    const RowLayout& m_layout;
    std::map<std::pair<Refusal::Kind, QString>, int> m_refusalCounts;
    std::vector<Refusal> m_checks;
    std::vector<Unique> m_uniqueKeys;
    std::vector<Relative> m_parents;
    std::vector<Relative> m_children;
};

} // namespace rowferry
