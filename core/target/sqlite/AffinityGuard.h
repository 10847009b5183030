#pragma once

#include "core/model/Table.h"
#include "core/target/TableSteps.h"

namespace rowferry {

// In a column of an unknown type, such as STRING or UUID, SQLite stores text that looks like a number as that number.
// These steps refuse what would then read back differently ("007", "1e5"), and read the rest back as text.
class AffinityGuard : public TableSteps
{
public:
    // Gives `steps` back if the table has no such column.
    static std::unique_ptr<TableSteps> around(std::unique_ptr<TableSteps> steps, const Table& table);

    AffinityGuard(std::unique_ptr<TableSteps> steps, const Table& table);

    StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) override;
    StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) override;
    StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) override;
    Matches fetch(const Fields& key, const std::vector<int>& columnIndexes, Rows rows) override;
    void scan(const std::vector<int>& columnIndexes, const std::function<void(const Matches&)>& onPage) override;
    std::vector<size_t> groupKeys(const Fields& key, Rows rows) override;
    std::vector<Value> normalise(Field field, Rows rows, Arena& arena) override;

private:
    std::optional<Field> rewrittenField(const Fields& fields, Row row) const;
    StepResult writeUpToRewritten(const Fields& fields, Rows rows, const std::function<StepResult(Rows)>& write) const;
    void readAsText(const std::vector<int>& columnIndexes, Matches& matches) const;

    std::unique_ptr<TableSteps> m_steps;
    QList<Column> m_columns;
    std::vector<bool> m_guarded;
};

} // namespace rowferry
