#pragma once

#include "core/model/Counts.h"
#include "core/model/Plan.h"
#include "core/model/Problem.h"

namespace rowferry {

class Database;
struct FileSample;

// What one column of the table would get from one record.
struct CellOutcome
{
    enum class State {
        Stored,
        Null,
        Absent, // Left alone, or given the column's default.
        NewParent, // A lookup that adds `text` to the parent table.
        Failed, // `text` says why.
    };

    State state = State::Absent;
    QString text;
};

struct RowOutcome
{
    Outcome outcome = Outcome::Pending; // Or Skipped, or Rejected.
    std::optional<Problem> problem;
};

// What a plan makes of a sample, as far as that can be told without writing.
struct SampleOutcome
{
    QList<RowOutcome> rows; // For each record.
    QList<QList<CellOutcome>> columns; // For each slot of the plan, then each record.
};

// An import stops at a row's first problem; this finds the problem of every cell. The database answers the lookups.
SampleOutcome convertSample(const FileSample& sample, const Plan& plan, Database& database);

} // namespace rowferry
