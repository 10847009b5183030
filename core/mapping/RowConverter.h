#pragma once

#include "core/model/Plan.h"
#include "core/model/RowBatch.h"

#include <QDateTime>

namespace rowferry {

// Filters, transforms, converts and validates records. One converter serves all chunk tasks at once.
//
// It rejects an empty value in a NOT NULL column, except where the writer has to decide: a generated id (which
// becomes Absent), an absent value, and any column in `delete` mode. A lookup's slot holds the name to look up.
class RowConverter
{
public:
    RowConverter(const Plan& plan, const QDateTime& importTime);
    ~RowConverter();

    // Fixed values point into the converter, which must outlive the batch.
    RowBatch convert(RecordBatch records) const;

private:
    struct Steps;
    std::unique_ptr<const Steps> m_steps;
};

} // namespace rowferry
