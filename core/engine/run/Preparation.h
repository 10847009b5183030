#pragma once

#include "core/engine/run/Fingerprints.h"
#include "core/engine/run/JobContext.h"
#include "core/model/Plan.h"
#include "core/source/Source.h"
#include "core/target/Database.h"

namespace rowferry {

struct PreparedFile
{
    std::unique_ptr<Source> source;
    Plan plan;
};

// Orders and plans all of a new import's files and stores the plans in its record, so that whatever needs a decision
// is thrown before anything is written. Returns the only file, ready to go, if there is just one.
std::optional<PreparedFile> prepareImport(JobContext& job, Database& database, const Fingerprints& fingerprints);

// From the stored plan.
PreparedFile reopenFile(const JobContext& job, Database& database, int fileIndex);
Plan storedPlan(const JobContext& job, Database& database, Source& source, int fileIndex);

} // namespace rowferry
