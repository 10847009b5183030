#pragma once

#include "core/source/scan/InputWindow.h"
#include "core/source/scan/RecordCutter.h"

#include <map>

namespace rowferry {

// The index of each column, by its dotted name in UTF-8.
using ColumnsByPath = std::map<std::string, int, std::less<>>;

// A place in the records' nesting, such as address.city.
class Field
{
public:
    std::string key;
    std::string path;
    size_t id = 0; // From 0, in order of appearance.

private:
    friend class RecordBuilder;
    enum class Sighting { None, Empty, Value };

    int column = -1;
    std::optional<std::vector<int>> columnsInside;
    Sighting sighting = Sighting::None; // Of a field that is not a column.
    std::map<std::string_view, std::unique_ptr<Field>> children;

    // Records mostly repeat the order of the one before, so one comparison finds a key.
    Field* latestChild = nullptr;
    Field* follower = nullptr;
};

// Lays the fields of one chunk's nested records out in the source's columns, and notes those that have no column.
class RecordBuilder
{
public:
    RecordBuilder(const ColumnsByPath& columns, const SharedRecords& records, QString fileName);

    void beginRecord(size_t index);
    const Place& place() const { return m_place; }
    Arena& arena() { return m_batch.arena; }

    Field& root() { return m_root; }
    Field& child(Field& parent, std::string_view key)
    {
        Field* expected = parent.latestChild ? parent.latestChild->follower : nullptr;
        parent.latestChild = expected && expected->key == key ? expected : &findChild(parent, key);
        return *parent.latestChild;
    }

    void set(Field& field, Cell cell)
    {
        if (field.column >= 0 && m_record[field.column].kind == Cell::Kind::Absent)
            m_record[field.column] = cell;
        else
            setUnusual(field, cell);
    }

    // For null and {}, which may stand for a value or for a group of fields. Null empties the whole group.
    void setEmpty(Field& field, Cell cell);

    // For a record whose fields go by their place. Those that it lacks at the end are absent.
    void setRow(std::span<const Cell> cells);

    // The record could not be read, so only its text is kept.
    void rejectRecord(Problem problem);

    // Ends the chunk before the current record.
    [[noreturn]] void fail(const Failure& failure);
    RecordBatch finish();

private:
    Field& findChild(Field& parent, std::string_view key);
    void setUnusual(Field& field, Cell cell);
    void noteUnknown(Field& field, Field::Sighting sighting);
    void forgetRecord();

    const ColumnsByPath& m_columns;
    const CutRecords& m_records;
    Place m_place;
    RecordBatch m_batch;
    Field m_root;
    size_t m_fieldCount = 1;
    std::vector<Field*> m_unknown;

    Cell* m_record = nullptr;
    size_t m_unknownBeforeRecord = 0;
};

} // namespace rowferry
