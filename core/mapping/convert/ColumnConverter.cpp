#include "core/mapping/convert/ColumnConverter.h"

#include "core/model/Text.h"
#include "core/values/Boolean.h"

namespace rowferry {

Value ColumnConverter::BooleanConverter::convert(Cell cell, Workspace& work) const
{
    if (const std::optional<bool> truth = parseBoolean(cell.text()))
        return Value::ofInteger(*truth ? 1 : 0);
    return work.reject(Tr::tr("Not yes or no"),
                       Tr::tr("\"%1\" is not yes or no. Enter one of these: %2.")
                           .arg(excerpt(cell.text()), "yes, no, true, false, 1, 0"_L1));
}

ColumnConverter::TypeConverter ColumnConverter::converterFor(const PlannedColumn& column, const ReadOptions& reading,
                                                             const TimeZone& zone)
{
    if (column.type.isNumber())
        return NumberConverter(column);
    if (column.type.isMoment())
        return MomentConverter(column, reading, zone);
    if (column.type.kind == ColumnType::Kind::Boolean)
        return BooleanConverter();
    return TextConverter(column.type);
}

template <typename Converter>
inline Value ColumnConverter::valueOf(std::span<const Cell> record, const Converter& converter, Workspace& work) const
{
    const Cell cell = m_cleaner.clean(record, work);
    if (cell.size == 0)
        return work.problem ? Value() : valueOfEmpty(cell.kind, work);
    const Value value = converter.convert(cell, work);
    if (!m_rules.isEmpty() && !work.problem)
        m_rules.check(m_takesEmptyText ? value.text() : cell.text(), value, work);
    return value;
}

Value ColumnConverter::valueOfEmpty(Cell::Kind kind, Workspace& work) const
{
    if (m_isRequired)
        return rejectAsEmpty(work);
    if (kind == Cell::Kind::Absent || m_keepsIfBlank)
        return Value::absent();
    if (kind == Cell::Kind::Quoted && m_takesEmptyText)
        return Value::ofText({});
    if (m_isGeneratedId)
        return Value::absent();
    return m_refusesNull ? rejectAsEmpty(work) : Value::null();
}

ColumnConverter::ColumnConverter(const PlannedColumn& column, const Plan& plan, const TimeZone& zone)
    : m_cleaner(column, plan.settled)
    , m_converter(converterFor(column, plan.settled.reading, zone))
    , m_rules(column, plan.settled.reading)
    , m_isRequired(column.mapping.hasRule(Rule::Kind::Required))
    , m_keepsIfBlank(column.mapping.keepIfBlank)
    , m_takesEmptyText(
          column.type.kind == ColumnType::Kind::Text && !column.lookup
          && (column.type.members.isEmpty() || column.type.listsMembers || column.type.members.contains(QString())))
    , m_isGeneratedId(plan.table.columns[column.columnIndex].generatedId)
    , m_refusesNull(!plan.table.columns[column.columnIndex].nullable && plan.settled.mode != Mode::Delete)
{
    if (!column.sourceIndexes.isEmpty()) {
        m_sourceIndex = column.sourceIndexes.first();
        return;
    }
    Workspace work{m_fixedText};
    m_fixed = std::visit([&](const auto& converter) { return valueOf({}, converter, work); }, m_converter);
    m_fixedProblem = work.problem;
}

void ColumnConverter::convert(RowBatch& batch, size_t slot) const
{
    Workspace work{batch.arena, batch.tidying};
    const auto fillSlots = [&](const auto& valueOfRecord) {
        const size_t recordWidth = batch.records.width;
        const size_t rowWidth = batch.width;
        const Cell* const cells = batch.records.cells.data();
        Value* const values = batch.values.data();
        const std::span outcomes(batch.outcomes);
        for (size_t row = 0; row < outcomes.size(); ++row) {
            if (outcomes[row] != Outcome::Pending)
                continue;
            // An assignment would skip the padding with two overlapping moves, which stall the processor.
            const Value value = valueOfRecord(std::span(cells + row * recordWidth, recordWidth));
            std::memcpy(&values[row * rowWidth + slot], &value, sizeof value);
            if (work.problem) [[unlikely]] {
                work.problem->columnIndex = m_sourceIndex;
                outcomes[row] = Outcome::Rejected;
                batch.problems.emplace(row, *std::exchange(work.problem, std::nullopt));
            }
        }
    };

    if (m_sourceIndex) {
        const auto fillWith = [&](const auto& converter) {
            fillSlots([&](std::span<const Cell> record) { return valueOf(record, converter, work); });
        };
        std::visit(fillWith, m_converter);
    } else {
        fillSlots([&](std::span<const Cell>) {
            work.problem = m_fixedProblem;
            return m_fixed;
        });
    }
    batch.tidying = work.tidying;
}

} // namespace rowferry
