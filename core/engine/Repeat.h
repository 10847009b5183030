#pragma once

// Doing again what an import in the history did.

#include "core/history/ImportRecord.h"

namespace rowferry {

ImportRequest requestOf(const ImportRecord& record); // After a trial run, for the real one.

// The settings of its first file, for other files of that kind.
Profile profileOf(const ImportRecord& record);

} // namespace rowferry
