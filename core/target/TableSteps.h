#pragma once

#include "core/model/Arena.h"
#include "core/model/Value.h"

#include <QList>
#include <QString>

#include <functional>
#include <optional>
#include <span>

namespace rowferry {

// Ties a column of the table to a slot of the rows.
struct Field
{
    int columnIndex = 0;
    int slot = 0;

    auto operator<=>(const Field&) const = default;
};

using Fields = std::vector<Field>;
using Row = const Value*; // Indexed by slot. A value that a step is asked to use is not Absent, unless it says so.
using Rows = std::span<const Row>;

inline QList<int> columnIndexesOf(const Fields& fields)
{
    QList<int> indexes;
    for (const Field field : fields)
        indexes.append(field.columnIndex);
    return indexes;
}

// The database's no to the data in a row. Anything else that goes wrong is a Failure.
struct Refusal
{
    enum class Kind {
        Duplicate,
        MissingParent,
        StillReferenced,
        NotNull,
        Check,
        BadValue,
        Trigger, // Raised an error.
        NotAffected, // Fewer or more rows were written than sent: someone else wrote, or a trigger dropped one.
    };

    Kind kind = Kind::BadValue;
    QString databaseMessage;
    QString constraint; // Its name, where the database tells.
    std::vector<int> columnIndexes; // Where the database tells.
    bool endedTransaction = false; // A trigger rolled everything back. The step then names exactly one suspect.
};

// The first `done` rows are written. If that is not all of them, none of the others is, the transaction can go on,
// and at least one of the next `suspects` rows was refused.
struct StepResult
{
    size_t done = 0;
    std::optional<Refusal> refusal;
    size_t suspects = 0;
    std::optional<size_t> hint; // The row that the database seems to blame, among all that were given.
};

// The stored rows that have the keys asked for.
struct Matches
{
    size_t width = 0;
    std::vector<quint8> counts; // For each key: 0, 1, or 2 for several.
    std::vector<Value> handles; // For each key with one match: how to reach that row quickly, or NULL.
    std::vector<Value> values; // For each key, `width` of them, which mean something where it has one match.
    Arena arena;

    const Value* row(size_t index) const { return values.data() + index * width; }
};

// The rows that seem to break a CHECK constraint, and all the fields that it looks at.
struct Suspects
{
    Fields fields;
    std::vector<size_t> rowIndexes;
};

// The bulk steps on one table, inside the caller's transaction: all that a tuned path replaces.
//
// A step takes any number of rows, and cuts them into statements that fit the database. Keys are never NULL, compare
// as the database compares them, and need no index: a step then costs a few scans of the table, not one for each row.
// Constraints are checked before a step returns, deferred ones too.
class TableSteps
{
public:
    virtual ~TableSteps() = default;

    // In the order given. `fields` may be empty, and may hold the generated id. If it does not and `newIds` is given,
    // the id of each written row is appended there.
    virtual StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) = 0;

    // The same, but where takesAbsent(), a value other than the generated id may be Absent, and then gets its default.
    // Slower for each row than insert().
    virtual bool takesAbsent() const { return false; }
    virtual StepResult insertWithAbsent(const Fields& fields, Rows rows, std::vector<qint64>* newIds)
    {
        return insert(fields, rows, newIds);
    }

    // Each row has another key and must change exactly one stored row, in any order. `handles` come from fetch(), one
    // for each row, and may be stale.
    virtual StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) = 0;
    virtual StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) = 0;

    // Keys may repeat. Where a key is of a kind that the database judges and it refuses one, that key has no match.
    virtual Matches fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows) = 0;

    // Every stored row, in pages of bounded size, as fetch() gives it. `onPage` must not use the database.
    virtual void scan(const std::vector<int>& columnIndexes, const std::function<void(const Matches&)>& onPage) = 0;

    // For each row, the index of the first row whose key the database holds equal. Asked only where a key column
    // does not compare exactly.
    virtual std::vector<size_t> groupKeys(const Fields& key, Rows rows) = 0;

    // What a column of kind Other would read back after being given each row's value. One that it refuses is unchanged.
    virtual std::vector<Value> normalise(Field field, Rows rows, Arena& arena) = 0;

    // A guess, for the caller to confirm. Empty where the database cannot tell from these fields.
    virtual std::optional<Suspects> suspectsOf(const QString& /*check*/, const Fields&, Rows) { return std::nullopt; }
};

} // namespace rowferry
