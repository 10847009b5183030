#pragma once

#include "core/model/Counts.h"
#include "core/model/Record.h"
#include "core/model/Value.h"

#include <map>

namespace rowferry {

// The records of one chunk, converted: one value for each of the plan's columns, in the plan's order.
struct RowBatch
{
    // Harmless changes that the notes report.
    struct Tidying
    {
        qint64 trimmedValues = 0;
        qint64 numbersWithLeadingZeros = 0;
    };

    RecordBatch records;
    size_t width = 0;
    std::vector<Value> values; // Row after row. Meaningful in pending rows only.
    std::vector<Outcome> outcomes; // Pending, Skipped (by a filter) or Rejected.
    std::map<size_t, Problem> problems; // Of the rejected rows, flawed records included, by index.
    Tidying tidying;
    Arena arena;

    size_t size() const { return outcomes.size(); }
    Value* row(size_t index) { return values.data() + index * width; }
    const Value* row(size_t index) const { return values.data() + index * width; }
};

} // namespace rowferry
