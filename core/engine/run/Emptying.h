#pragma once

#include "core/engine/run/Preparation.h"
#include "core/engine/run/Session.h"

namespace rowferry {

// The existing tables that the import's files replace. Empty for a single file, which has no others to think of.
QList<TableName> replacedTables(const ImportRecord& record, Database& database);

// Empties them all before any is filled, children first. `firstPlan` is that of the first file.
void emptyReplacedTables(JobContext& job, Session& session, const Plan& firstPlan);

} // namespace rowferry
