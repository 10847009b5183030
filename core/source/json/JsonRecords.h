#pragma once

#include "core/source/input/TextInput.h"
#include "core/source/nested/RecordBuilder.h"

namespace rowferry {

enum class JsonShape {
    Objects, // A column for each key.
    Lists, // A column for each place.
    Values, // One column.
};

struct JsonRecordRules
{
    TextInput input;
    JsonShape shape = JsonShape::Objects;
    bool isLines = false; // A damaged line costs only itself; damage in a document ends it.
};

// Of most of the records.
JsonShape shapeOf(const CutRecords& records);

RecordBatch parseJsonRecords(const JsonRecordRules& rules, const SharedRecords& records, const ColumnsByPath& columns);

} // namespace rowferry
