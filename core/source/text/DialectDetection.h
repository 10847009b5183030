#pragma once

#include "core/model/ReadOptions.h"
#include "core/source/text/TextRecords.h"

namespace rowferry {

// Tries the likely dialects on the first lines, and takes the one that gives the most regular table. What the options
// set is kept; a Failure says if it cannot work. `ending` is the file's.
TextDialect detectDialect(const SampleRequest& start, const ReadOptions& options, const QString& ending);

// Whether most lines of the text end in a lone carriage return.
bool hasCarriageReturnLines(std::string_view text);

} // namespace rowferry
