#pragma once

#include "core/target/PortableSteps.h"
#include "core/target/postgresql/PostgresLink.h"

namespace rowferry {

// Inserts by COPY. Everything else sends each column as one array, so that a statement of any size is short.
class PostgresSteps : public PortableSteps
{
public:
    PostgresSteps(SqlDatabase& database, PostgresLink& link, const Table& table);

    StepResult insert(const Fields& fields, Rows rows, std::vector<qint64>* newIds) override;
    StepResult update(const Fields& key, const Fields& changed, Rows rows, std::span<const Value> handles) override;
    StepResult remove(const Fields& key, Rows rows, std::span<const Value> handles) override;

protected:
    std::optional<Column> handleColumn() const override;
    void askOnce(const Question& question, Rows part, Arena& arena, const Answer& answer) override;
    Capacity questionCapacity(const Question& question) const override;

private:
    using JoinedStatement = std::function<QString(const Dialect::Join&)>;

    StepResult copy(const Fields& fields, Rows rows);
    StepResult insertFromArrays(const Fields& fields, Rows rows, std::vector<qint64>* newIds);
    StepResult change(const Fields& key, const Fields& fields, Rows rows, std::span<const Value> handles,
                      const JoinedStatement& statement);

    QString arraySource(const Fields& fields, bool withHandles = false) const;
    static PostgresLink::Parameters arrays(const Fields& fields, Rows rows);
    bool hasIndexFor(const Fields& key) const;

    PostgresLink& m_link;
    bool m_takesCopy = false;
    bool m_hasHandles = false;
    QStringList m_leadingColumns; // The first column of each index.
};

} // namespace rowferry
