#include "core/engine/preview/SampleOutcome.h"

#include "core/engine/preview/FileSample.h"
#include "core/mapping/RowConverter.h"
#include "core/mapping/UniqueRule.h"
#include "core/model/Text.h"
#include "core/target/Database.h"

#include <numeric>

namespace rowferry {
namespace {

using State = CellOutcome::State;

QList<int> firstIndexes(qsizetype count)
{
    QList<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

// The batch points into the sample. Columns that turned up after the sample are absent from all its records.
RecordBatch batchOf(const FileSample& sample, const QList<int>& columnIndexes)
{
    RecordBatch batch;
    batch.width = static_cast<size_t>(columnIndexes.size());
    for (const SampleRecord& record : sample.records) {
        if (record.flaw)
            batch.flaws.push_back({.recordIndex = batch.size(), .problem = *record.flaw});
        batch.lines.push_back(record.line);
        for (const int index : columnIndexes) {
            batch.cells.push_back(index < record.cells.size()
                                      ? Cell::of(record.cells[index].kind, toView(record.cells[index].text))
                                      : Cell::of(Cell::Kind::Absent));
        }
    }
    return batch;
}

QList<RowOutcome> convertRows(const FileSample& sample, const Plan& plan, const QDateTime& now)
{
    const RowConverter converter(plan, now);
    RowBatch batch = converter.convert(batchOf(sample, firstIndexes(plan.fileColumns.size())));
    if (UniqueRule::isIn(plan))
        UniqueRule(plan).apply(batch);

    QList<RowOutcome> rows;
    for (const Outcome outcome : batch.outcomes)
        rows.append({outcome});
    for (const auto& [index, problem] : batch.problems)
        rows[static_cast<qsizetype>(index)].problem = problem;
    return rows;
}

// The plan for one slot alone, reading a file that has only that slot's sources.
Plan planOfSlot(Plan plan, int slot)
{
    PlannedColumn column = plan.columns.at(slot);
    QStringList sources;
    for (const int index : column.sourceIndexes)
        sources.append(plan.fileColumns.at(index));
    column.sourceIndexes = firstIndexes(sources.size());

    plan.fileColumns = sources;
    plan.keySlots = plan.keySlots.contains(slot) ? QList<int>{0} : QList<int>{};
    plan.columns = {column};
    plan.settled.filters.clear();
    return plan;
}

CellOutcome outcomeOf(const Value& value, const ColumnType& type)
{
    if (value.isEmpty())
        return {value.isNull() ? State::Null : State::Absent};
    QString text = displayText(value);
    // A double has lost the zeros that the column's decimals call for.
    if (const int scale = type.scale.value_or(0); type.storedAsDouble && scale > 0 && !text.contains(u'e'))
        text = text.section(u'.', 0, 0) + u'.' + text.section(u'.', 1).leftJustified(scale, u'0');
    return {State::Stored, text};
}

void lookUpNames(const RowBatch& names, const PlannedLookup& lookup, Database& database, QList<CellOutcome>& cells)
{
    std::vector<Row> keys;
    QList<CellOutcome*> asked;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        if (cells[index].state == State::Stored) {
            keys.push_back(names.row(static_cast<size_t>(index)));
            asked.append(&cells[index]);
        }
    }
    if (keys.empty())
        return;

    const Matches matches =
        database.steps(lookup.parent)->fetch({{lookup.matchColumnIndex, 0}}, {lookup.idColumnIndex}, keys);
    const QString parent = lookup.parent.name.display();
    for (size_t index = 0; index < keys.size(); ++index) {
        CellOutcome& cell = *asked[static_cast<qsizetype>(index)];
        const QString name = excerpt(toView(cell.text.toUtf8()));
        if (matches.counts[index] == 1)
            cell = outcomeOf(*matches.row(index), lookup.parent.columns[lookup.idColumnIndex].type);
        else if (matches.counts[index] > 1)
            cell = {State::Failed, Tr::tr("\"%1\" is in %2 more than once.").arg(name, parent)};
        else if (lookup.createMissing)
            cell.state = State::NewParent;
        else
            cell = {State::Failed, Tr::tr("\"%1\" is not in %2.").arg(name, parent)};
    }
}

QList<CellOutcome> convertSlot(const FileSample& sample, const Plan& plan, int slot, const QDateTime& now,
                               Database& database)
{
    const PlannedColumn& column = plan.columns[slot];
    const Plan alone = planOfSlot(plan, slot);
    const RowConverter converter(alone, now);
    const RowBatch batch = converter.convert(batchOf(sample, column.sourceIndexes));

    QList<CellOutcome> cells(sample.records.size());
    for (size_t index = 0; index < batch.size(); ++index) {
        const auto recordIndex = static_cast<qsizetype>(index);
        if (batch.outcomes[index] == Outcome::Pending)
            cells[recordIndex] = outcomeOf(*batch.row(index), column.type);
        else if (!sample.records[recordIndex].flaw)
            cells[recordIndex] = {State::Failed, batch.problems.at(index).message};
    }
    if (column.lookup)
        lookUpNames(batch, *column.lookup, database, cells);
    return cells;
}

// Makes rows and cells agree: only whole rows show a filter or a repeated value, and only cells a failed lookup.
void reconcile(const PlannedColumn& column, QList<CellOutcome>& cells, QList<RowOutcome>& rows)
{
    const std::optional<int> source =
        column.sourceIndexes.isEmpty() ? std::nullopt : std::optional(column.sourceIndexes.first());
    const bool mustBeUnique = std::ranges::count(column.mapping.rules, Rule::Kind::Unique, &Rule::kind) > 0;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        RowOutcome& row = rows[index];
        CellOutcome& cell = cells[index];
        if (row.outcome == Outcome::Skipped)
            cell = {};
        else if (row.outcome == Outcome::Pending && cell.state == State::Failed)
            row = {Outcome::Rejected, Problem{.message = cell.text, .columnIndex = source}};
        else if (mustBeUnique && row.problem && source && row.problem->columnIndex == source)
            cell = {State::Failed, row.problem->message};
    }
}

} // namespace

SampleOutcome convertSample(const FileSample& sample, const Plan& plan, Database& database)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    SampleOutcome outcome{.rows = convertRows(sample, plan, now)};
    for (int slot = 0; slot < plan.columns.size(); ++slot) {
        outcome.columns.append(convertSlot(sample, plan, slot, now, database));
        reconcile(plan.columns[slot], outcome.columns.last(), outcome.rows);
    }
    return outcome;
}

} // namespace rowferry
