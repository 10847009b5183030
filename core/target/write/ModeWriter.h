#pragma once

#include "core/target/write/ChangeWriter.h"
#include "core/target/write/Reasons.h"
#include "core/target/write/SeenKeys.h"
#include "core/target/write/WriteBatch.h"

#include <mutex>

namespace rowferry {

// The write modes. Rows are first classified against the table as new, changed or unchanged, and then only what is
// needed is written, which also gives exact counts and the old values.
//
// A row's fate can depend on an earlier row with the same key, so rows go in rounds in which no key repeats. Where
// rows are independent, a round takes the first unwritten row of every key, sorted by key; otherwise it is the next
// stretch of the file.
class ModeWriter
{
public:
    // `sibling`, if any, writes other rows of the same import on another connection.
    ModeWriter(Database& database, const Plan& plan, const RowLayout& layout, ChangeWriter::Options options,
               const ModeWriter* sibling);

    const RowLayout& layout() const { return m_changes.layout(); }
    bool keyIsIndexed() const { return m_keyIsUnique; }
    bool rowsAreIndependent() const { return m_changes.rowsAreIndependent(); }

    // While a table holds only this import's rows, a key that the import has not seen is new, and need not be asked
    // for. Under a collation that guess can be wrong: write() then returns false, and has to be rolled back.
    bool mayNeedRollback() const { return m_guessesNewKeys && !m_keyIsExact; }

    bool write(WriteBatch& batch, const std::vector<size_t>& pending);
    void keep(); // The latest write() stands.

private:
    struct KeyMemory
    {
        std::mutex mutex;
        SeenKeys seen;
    };

    // A pending row with a key.
    struct Entry
    {
        size_t rowIndex = 0;
        size_t firstOfKey = 0; // These two are positions among the entries.
        std::optional<size_t> nextOfKey;
        bool isNew = false; // Known without asking.
    };

    std::vector<size_t> collectEntries(const std::vector<size_t>& pending);
    std::vector<size_t> linkRepeatedKeys(const std::vector<size_t>& keyed);
    void mergeEqualKeys(std::vector<size_t>& firsts);
    bool writeByKey(std::vector<size_t> round);
    bool writeInFileOrder();
    bool writeRound(const std::vector<size_t>& round);
    void classifyAndAdd(const std::vector<size_t>& round, const std::map<size_t, Refusal>& earlierRefusals);
    void adoptStoredSpellings(const std::vector<size_t>& asked, const Matches& matches);
    std::optional<int> firstMissing(Row row) const;
    void addNew(size_t rowIndex, Row row);
    void addExisting(size_t rowIndex, const Matches& matches, size_t answer);
    std::optional<size_t> settleFollowers(size_t position);
    std::vector<RefusedChange> finishChanges();

    Value* rowOf(size_t position) const { return m_batch->rows[m_entries[position].rowIndex]; }
    std::vector<Row> rowsOf(const std::vector<size_t>& positions) const;

    const Mode m_mode;
    const Reasons m_reasons;
    ChangeWriter m_changes;
    std::vector<Compared> m_compared;
    Fields m_required;
    std::optional<int> m_requiredButUnmapped;
    std::optional<int> m_generatedKeySlot;
    bool m_keyIsExact = true;
    bool m_keyIsUnique = false;
    bool m_guessesNewKeys = false;
    const std::shared_ptr<KeyMemory> m_keys;

    WriteBatch* m_batch = nullptr;
    bool m_keysRepeat = false;
    std::vector<Entry> m_entries; // In file order.
    std::vector<quint64> m_hashes; // Of the keys in the latest write().
};

} // namespace rowferry
