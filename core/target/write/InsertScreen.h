#pragma once

#include "core/target/write/Change.h"
#include "core/target/write/RelatedTable.h"

#include <map>

namespace rowferry {

// Finding a refused row on a server takes several round trips. So once refusals of one kind have turned up,
// this asks for that kind in bulk beforehand, and takes out the rows that are sure to be refused.
class InsertScreen
{
public:
    // Rows that repeat a unique value of an earlier row, by that row's index. They are refused if it is written.
    using Repeats = std::multimap<size_t, RefusedChange>;

    InsertScreen(Database& database, const Table& table, TableSteps& steps, const RowLayout& layout);

    // True when this refusal makes it worth screening the rows that are left.
    bool learnFrom(const Refusal& refusal);

    // Moves rows from `inserts` to `refused`, or to the result.
    Repeats apply(const Fields& fields, std::vector<Change>& inserts, std::vector<RefusedChange>& refused);

private:
    using Verdicts = std::vector<const Refusal*>;

    struct Unique
    {
        Fields fields;
        Refusal refusal;
    };

    struct Parent
    {
        std::unique_ptr<RelatedTable> table;
        Refusal refusal;
    };

    void askIfPossible(const std::function<void()>& question);
    void findBrokenCheck(const Refusal& check, const Fields& fields, Rows rows, Verdicts& verdicts);
    void watchUniqueKeys();
    void watchForeignKeys();
    void findDuplicates(const Unique& unique, Rows rows, Verdicts& verdicts);

    Database& m_database;
    const Table& m_table;
    TableSteps& m_steps;
    const RowLayout& m_layout;
    std::map<std::pair<Refusal::Kind, QString>, int> m_refusalCounts;
    std::vector<Refusal> m_checks;
    std::vector<Unique> m_uniqueKeys;
    std::vector<Parent> m_parents;
};

} // namespace rowferry
