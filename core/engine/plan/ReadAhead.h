#pragma once

#include "core/engine/plan/Planner.h"
#include "core/mapping/survey/ColumnSurvey.h"

#include <map>

namespace rowferry {

struct FileSurvey
{
    std::map<int, ColumnSurvey> columns; // By slot.
    QStringList lateColumns; // Fields that are not among the source's columns.
    qint64 recordCount = 0;
    bool isComplete = false; // It covers the whole file.

    const ColumnSurvey* ofSlot(int slot) const;
};

// Surveys these slots of the plan's columns. A thorough survey always covers the first megabytes, and goes on from
// there for as long as `wantsMore`; a sample covers the first thousand records or so.
FileSurvey readAhead(const Source& source, const Plan& plan, const std::map<int, ColumnSurvey::Aim>& aims,
                     const PlanningOptions& options, const std::function<bool(const FileSurvey&)>& wantsMore);

} // namespace rowferry
