#include "core/mapping/UniqueRule.h"

#include "core/mapping/SeenValues.h"
#include "core/model/Text.h"

namespace rowferry {

namespace {

bool mustBeUnique(const PlannedColumn& column)
{
    return column.mapping.hasRule(Rule::Kind::Unique);
}

template <typename Plain>
void appendBytesOf(std::string& bytes, Plain plain)
{
    bytes.append(reinterpret_cast<const char*>(&plain), sizeof plain);
}

struct UniqueColumn
{
    int slot = 0;
    std::optional<int> sourceIndex;
    bool ignoresZerosAtEnd = false; // Without a declared scale, 1.5 and 1.50 are written differently but are equal.
    std::string key; // Of the current row; empty for an empty cell. All columns share one set, so it has the slot.

    void setKey(const Value& value)
    {
        key.clear();
        if (value.isEmpty() || (value.hasBytes() && value.text().empty()))
            return;
        appendBytesOf(key, slot);
        appendBytesOf(key, value.kind());
        if (value.kind() == Value::Kind::Integer) {
            appendBytesOf(key, value.integer());
        } else if (value.kind() == Value::Kind::Real) {
            appendBytesOf(key, value.real());
        } else {
            key += value.text();
            if (ignoresZerosAtEnd && value.text().find('.') != std::string_view::npos)
                key.resize(key.find_last_not_of('0') + 1);
            if (ignoresZerosAtEnd && key.ends_with('.'))
                key.pop_back();
        }
    }
};

} // namespace

struct UniqueRule::Seen
{
    std::vector<UniqueColumn> columns;
    SeenValues values{SeenValues::Capacity{}};

    // A rejected row claims none of its values, so all are looked for before any is added.
    std::optional<Problem> admit(const Value* row, qint64 line)
    {
        for (UniqueColumn& column : columns) {
            column.setKey(row[column.slot]);
            if (const auto earlierLine = column.key.empty() ? std::nullopt : values.lineOf(column.key)) {
                return Problem{
                    Tr::tr("Repeated value"),
                    Tr::tr("\"%1\" is already on line %2, and may appear only once. Change or remove one.")
                        .arg(excerpt(toView(displayText(row[column.slot]).toUtf8())), QString::number(*earlierLine)),
                    column.sourceIndex};
            }
        }
        for (const UniqueColumn& column : columns) {
            if (!column.key.empty())
                values.add(column.key, line);
        }
        return std::nullopt;
    }
};

bool UniqueRule::isIn(const Plan& plan)
{
    return std::ranges::any_of(plan.columns, mustBeUnique);
}

UniqueRule::UniqueRule(const Plan& plan)
    : m_seen(std::make_unique<Seen>())
{
    for (int slot = 0; slot < plan.columns.size(); ++slot) {
        const PlannedColumn& column = plan.columns[slot];
        if (!mustBeUnique(column))
            continue;
        const auto sourceIndex = column.sourceIndexes.isEmpty() ? std::nullopt : std::optional(column.sourceIndexes[0]);
        m_seen->columns.push_back({slot, sourceIndex, column.type.kind == ColumnType::Kind::Decimal});
    }
}

UniqueRule::~UniqueRule() = default;

void UniqueRule::apply(RowBatch& batch)
{
    for (size_t row = 0; row < batch.size(); ++row) {
        if (batch.outcomes[row] != Outcome::Pending)
            continue;
        if (std::optional<Problem> problem = m_seen->admit(batch.row(row), batch.records.lines[row])) {
            batch.outcomes[row] = Outcome::Rejected;
            batch.problems.emplace(row, std::move(*problem));
        }
    }
}

} // namespace rowferry
