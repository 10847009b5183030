#pragma once

#include "core/engine/run/Session.h"

namespace rowferry {

// What a job does with a connection. After a lost link it is called again, with a new session, and carries on from
// the checkpoint.
using Work = std::function<void(Session&)>;

Work importWork(JobContext& job);
Work retryWork(JobContext& job, std::optional<std::vector<qint64>> rowIds);
Work undoWork(JobContext& job);

// Whether the import is one transaction because the user said so.
bool isAllOrNothing(const ImportRecord& record);

} // namespace rowferry
