#pragma once

#include "core/engine/Job.h"

namespace rowferry {

// Runs a job's work, with retries, until it is done or has failed for good, and leaves the database and the history in
// order either way. The caller holds the import's lock.
ImportRecord runWork(const History& history, const ImportRecord& record, const Job& job, JobControl& control);

// For an import that sent its only commit, with no ledger, and never heard back.
QString commitInDoubtText();

} // namespace rowferry
