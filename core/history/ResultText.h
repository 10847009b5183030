#pragma once

// An import's result in words, the same in the window and on the command line.

#include "core/history/ImportRecord.h"

namespace rowferry {

QString statusText(Status status); // "Completed"
QString outcomeText(Outcome outcome); // "Added"

// "1,204 read = 12 added + 310 updated + 879 unchanged + 3 rejected", with deleted and skipped when not zero.
QString countsText(const Counts& counts);

QString tableOf(const FileRecord& file); // As the database spells it, once that is known.
QString filesText(const ImportRecord& record); // "orders.csv", or "orders.csv and 3 more"
QString tablesText(const ImportRecord& record); // Likewise.

} // namespace rowferry
