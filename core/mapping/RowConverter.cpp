#include "core/mapping/RowConverter.h"

#include "core/mapping/convert/ColumnConverter.h"
#include "core/mapping/convert/RecordFilter.h"
#include "core/model/TimeStamp.h"

namespace rowferry {

struct RowConverter::Steps
{
    RecordFilter filter;
    std::vector<ColumnConverter> columns;
};

RowConverter::RowConverter(const Plan& plan, const QDateTime& importTime)
{
    auto steps = std::make_unique<Steps>(Steps{RecordFilter(plan.settled.filters, plan.fileColumns)});
    const TimeZone zone = TimeZone::named(plan.settled.reading.timeZone).value_or(TimeZone());
    steps->columns.reserve(plan.columns.size());
    for (PlannedColumn column : plan.columns) {
        const bool isTimeStamp =
            column.origin == PlannedColumn::Origin::CreatedAt || column.origin == PlannedColumn::Origin::UpdatedAt;
        if (isTimeStamp)
            column.mapping.fixedValue = timeStampText(importTime, column.type);
        steps->columns.emplace_back(column, plan, isTimeStamp ? TimeZone() : zone);
    }
    m_steps = std::move(steps);
}

RowConverter::~RowConverter() = default;

// Column by column, so that each loop runs one conversion on like values. A row keeps the first problem that it meets.
RowBatch RowConverter::convert(RecordBatch records) const
{
    RowBatch batch{.records = std::move(records), .width = m_steps->columns.size()};
    batch.outcomes = m_steps->filter.sort(batch.records);
    for (const Flaw& flaw : batch.records.flaws)
        batch.problems.emplace(flaw.recordIndex, flaw.problem);
    batch.values.resize(batch.size() * batch.width);
    for (size_t slot = 0; slot < batch.width; ++slot)
        m_steps->columns[slot].convert(batch, slot);
    return batch;
}

} // namespace rowferry
