#pragma once

#include "core/target/write/ChangeWriter.h"
#include "core/target/write/Keys.h"
#include "core/target/write/Reasons.h"
#include "core/target/write/WriteBatch.h"

namespace rowferry {

// Turns the names in one slot into the ids of their parents, asking the database in bulk for those that a cache of
// bounded size lacks, and adding missing parents if the plan says so.
class LookupResolver
{
public:
    LookupResolver(Database& database, const Plan& plan, int slot, const QDateTime& importTime, bool movesSequence);

    int slot() const { return m_slot; }
    bool createsParents() const { return m_createsParents; }
    bool looksInOwnTable() const { return m_looksInOwnTable; }

    // Rejects the rows whose name has no match, or several. The ids stay valid as long as the batch.
    // Returns false, part of the way, if it would have to add a parent and may not.
    bool resolve(WriteBatch& batch, const std::vector<size_t>& pending, bool mayWrite);

    void forget(); // After a rollback, which may have taken parents with it.

private:
    // A name that the cache lacks.
    struct Miss
    {
        Value name;
        size_t firstRowIndex = 0;
        int matchCount = 0;
        Value id;
        std::optional<Refusal> refusal;
    };

    void find(const std::vector<Miss*>& misses, WriteBatch& batch);
    void create(const std::vector<Miss*>& misses, WriteBatch& batch);
    Value cached(const Value& value);

    const int m_slot;
    const PlannedLookup m_lookup;
    const Reasons m_reasons;
    const bool m_createsParents;
    const bool m_looksInOwnTable;
    std::vector<std::string> m_importTimes; // As each slot of a new parent takes it.
    ChangeWriter m_parents;

    std::unordered_map<Value, Value, ValueHash> m_ids;
    std::shared_ptr<Arena> m_text = std::make_shared<Arena>();
};

} // namespace rowferry
