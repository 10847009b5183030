#pragma once

#include "core/model/Profile.h"
#include "core/model/RowBatch.h"

#include <string>

namespace rowferry {

// Sorts out the records that are not to be converted.
class RecordFilter
{
public:
    // A filter on a column that the file lacks has no effect: the plan has a question about it.
    RecordFilter(const QList<RowFilter>& filters, const QStringList& fileColumns);

    // For each record: Rejected if it is flawed, Skipped if a filter leaves it out, else Pending.
    std::vector<Outcome> sort(const RecordBatch& records) const;

private:
    std::map<qsizetype, std::vector<std::string>> m_textsByColumn;
};

} // namespace rowferry
