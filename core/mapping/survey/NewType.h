#pragma once

#include "core/mapping/survey/ColumnSurvey.h"

namespace rowferry {

struct NewType
{
    ColumnType type;
    QString reason; // "Text, because 03715 starts with a zero".
    bool awaitsConvention = false; // It is text only for want of a decimal mark or a date order.
};

// The type that takes every surveyed value exactly, under the conventions in `mapping`.
NewType chooseType(const ColumnSurvey& survey, const ColumnMapping& mapping, const DatabaseLimits& limits);

} // namespace rowferry
