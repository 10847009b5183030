#pragma once

#include "core/model/Plan.h"
#include "core/model/Problem.h"
#include "core/target/write/Change.h"

namespace rowferry {

// Why the writer rejects a row, in words that a supplier understands without seeing the database.
class Reasons
{
public:
    explicit Reasons(const Plan& plan);

    Problem refused(const Refusal& refusal, Row row) const;
    Problem requiredButMissing(int columnIndex) const;

    Problem emptyKey(Row row) const;
    Problem noMatch(Row row) const;
    Problem severalMatches(Row row) const;

    Problem noParent(int slot, const Value& name) const;
    Problem severalParents(int slot, const Value& name) const;
    Problem parentRefused(int slot, const Value& name, const Refusal& refusal) const;

private:
    // Some of a row's values, as a message names them.
    struct Subject
    {
        QString text; // Empty if none of the columns is written.
        std::optional<int> fileColumnIndex;
    };

    Subject subject(const QList<int>& columnIndexes, Row row) const;
    Subject keyOf(Row row) const;
    std::optional<int> slotOf(int columnIndex) const;
    std::optional<int> fileColumnOf(int slot) const;
    QString parentName(int slot) const;

    Problem duplicate(const Refusal& refusal, Row row) const;
    Problem missingParent(const Refusal& refusal, Row row) const;

    const Plan& m_plan;
    const QString m_tableName;
};

// For a row that cannot be deleted.
Problem stillReferenced(const Table& table, const Refusal& refusal);

} // namespace rowferry
