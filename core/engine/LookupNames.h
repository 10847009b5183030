#pragma once

#include "core/history/ImportRecord.h"

namespace rowferry {

// For each column of the file that is looked up by name, the names that would be found, in order. Of a very long list,
// only the start. Throws a Failure.
QHash<int, QStringList> lookupNames(const ImportRecord& record, int fileIndex, const std::stop_token& stop);

} // namespace rowferry
