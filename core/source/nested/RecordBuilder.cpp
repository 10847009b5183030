#include "core/source/nested/RecordBuilder.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/layout/Layout.h"

#include <set>

namespace rowferry {

RecordBuilder::RecordBuilder(const ColumnsByPath& columns, const SharedRecords& records, QString fileName)
    : m_columns(columns)
    , m_records(*records)
    , m_place{std::move(fileName)}
{
    m_batch.width = columns.size();
    m_batch.cells.assign(records->size() * columns.size(), Cell::of(Cell::Kind::Absent));
    m_batch.lines.reserve(records->size());
    m_batch.bytes = records;
}

void RecordBuilder::beginRecord(size_t index)
{
    m_place.line = m_records.start(index).line;
    m_batch.lines.push_back(m_place.line);
    m_record = m_batch.cells.data() + index * m_batch.width;
    m_unknownBeforeRecord = m_unknown.size();
}

Field& RecordBuilder::findChild(Field& parent, std::string_view key)
{
    auto found = parent.children.find(key);
    if (found == parent.children.end()) {
        constexpr size_t mostFields = 4 * largestColumnCount; // Not every field is a column.
        constexpr size_t longestPath = 2048;
        if (m_fieldCount == mostFields)
            throw tooManyColumns();
        if (parent.path.size() + key.size() > longestPath) {
            throw m_place.failure(Tr::tr("The name of the field \"%1\" is longer than %2 bytes, which is the limit.")
                                      .arg(excerpt(parent.path + std::string(key)), countText(longestPath)));
        }
        auto field = std::make_unique<Field>();
        field->key = key;
        field->path = parent.path.empty() ? "" : parent.path + '.';
        field->path += key.empty() ? "unnamed" : key;
        field->id = m_fieldCount++;
        if (const auto column = m_columns.find(field->path); column != m_columns.end())
            field->column = column->second;
        const std::string_view keptKey = field->key;
        found = parent.children.emplace(keptKey, std::move(field)).first;
    }
    if (parent.latestChild)
        parent.latestChild->follower = found->second.get();
    return *found->second;
}

void RecordBuilder::setUnusual(Field& field, Cell cell)
{
    if (field.column < 0) {
        noteUnknown(field, Field::Sighting::Value);
        return;
    }
    const Cell earlier = m_record[field.column];
    const size_t index = m_batch.size() - 1;
    const bool isFlawed = !m_batch.flaws.empty() && m_batch.flaws.back().recordIndex == index;
    if (isFlawed || (earlier.kind == cell.kind && earlier.text() == cell.text()))
        return;
    const QString message = Tr::tr("This field is given twice, as \"%1\" and as \"%2\". Keep one of them.")
                                .arg(excerpt(earlier.text()), excerpt(cell.text()));
    m_batch.flaws.push_back({.recordIndex = index,
                             .problem = {Tr::tr("Field given twice"), message, field.column},
                             .rawText = m_records.text(index)});
}

void RecordBuilder::setEmpty(Field& field, Cell cell)
{
    if (!field.columnsInside) {
        const std::string prefix = field.path + '.';
        field.columnsInside.emplace();
        for (auto at = m_columns.lower_bound(prefix); at != m_columns.end() && at->first.starts_with(prefix); ++at)
            field.columnsInside->push_back(at->second);
    }
    if (field.column >= 0)
        set(field, cell);
    else if (field.columnsInside->empty())
        noteUnknown(field, Field::Sighting::Empty);
    if (cell.kind != Cell::Kind::Null)
        return;
    for (const int column : *field.columnsInside) {
        if (m_record[column].kind == Cell::Kind::Absent)
            m_record[column] = cell;
    }
}

void RecordBuilder::setRow(std::span<const Cell> cells)
{
    const size_t index = m_batch.size() - 1;
    std::copy_n(cells.begin(), std::min(cells.size(), m_batch.width), m_record);
    if (cells.size() > m_batch.width) {
        m_batch.flaws.push_back({.recordIndex = index,
                                 .problem = raggedRow(cells.size(), m_batch.width),
                                 .cells = {cells.begin(), cells.end()},
                                 .rawText = m_records.text(index),
                                 .ragged = true});
    }
}

void RecordBuilder::noteUnknown(Field& field, Field::Sighting sighting)
{
    if (field.sighting == Field::Sighting::None)
        m_unknown.push_back(&field);
    field.sighting = std::max(field.sighting, sighting);
}

void RecordBuilder::forgetRecord()
{
    for (; m_unknown.size() > m_unknownBeforeRecord; m_unknown.pop_back())
        m_unknown.back()->sighting = Field::Sighting::None;
    if (!m_batch.flaws.empty() && m_batch.flaws.back().recordIndex == m_batch.size() - 1)
        m_batch.flaws.pop_back();
    std::fill_n(m_record, m_batch.width, Cell::of(Cell::Kind::Absent));
}

void RecordBuilder::rejectRecord(Problem problem)
{
    forgetRecord();
    const size_t index = m_batch.size() - 1;
    m_batch.flaws.push_back({.recordIndex = index, .problem = std::move(problem), .rawText = m_records.text(index)});
}

void RecordBuilder::fail(const Failure& failure)
{
    forgetRecord();
    m_batch.lines.pop_back();
    m_batch.cells.resize(m_batch.size() * m_batch.width);
    throw DamagedChunk(failure, finish());
}

RecordBatch RecordBuilder::finish()
{
    for (Flaw& flaw : m_batch.flaws) {
        if (flaw.problem.columnIndex) {
            const std::span<const Cell> cells = m_batch.record(flaw.recordIndex);
            flaw.cells.assign(cells.begin(), cells.end());
        }
    }

    std::set<std::string_view> paths;
    for (const Field* field : m_unknown)
        paths.insert(field->path);
    std::set<std::string_view> named;
    for (const Field* field : m_unknown) {
        const std::string prefix = field->path + '.';
        const auto inside = paths.lower_bound(prefix);
        const bool isGroup = inside != paths.end() && inside->starts_with(prefix);
        if ((field->sighting == Field::Sighting::Value || !isGroup) && named.insert(field->path).second)
            m_batch.unknownColumns.append(toQString(field->path));
    }
    if (m_columns.size() + named.size() > largestColumnCount)
        throw tooManyColumns();
    return std::move(m_batch);
}

} // namespace rowferry
