#include "core/mapping/RowConverter.h"

#include "core/mapping/convert/ColumnConverter.h"
#include "core/mapping/convert/RecordFilter.h"
#include "core/model/Text.h"

namespace rowferry {

namespace {

// The time of the import is a fixed value, in whole seconds so that every column can hold it.
PlannedColumn withImportTime(PlannedColumn column, const QDateTime& importTime)
{
    const bool dateAlone = column.type.kind == ColumnType::Kind::Date;
    column.mapping = {.fixedValue = importTime.toUTC().toString(dateAlone ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss")};
    return column;
}

} // namespace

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
    for (const PlannedColumn& column : plan.columns) {
        if (column.origin == PlannedColumn::Origin::File || column.origin == PlannedColumn::Origin::Fixed)
            steps->columns.emplace_back(column, plan, zone);
        else
            steps->columns.emplace_back(withImportTime(column, importTime), plan, TimeZone());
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
