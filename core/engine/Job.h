#pragma once

#include "core/engine/JobControl.h"
#include "core/history/History.h"
#include "core/target/Connection.h"

namespace rowferry {

// One piece of work on an import in the history.
struct Job
{
    enum class Kind { Import, Resume, Retry, Undo };

    Kind kind = Kind::Import;
    ImportId id;
    QString password;
    std::optional<LoadOptions> load; // In place of those stored.
    std::optional<std::vector<qint64>> rowIds; // Of the rejected rows to retry. All of them when empty.
    std::shared_ptr<ImportLock> lock; // Taken when the job runs, unless it is held already.
};

// Enters the import in the history as queued, copying standard input if that is its file. Throws a Failure.
Job queueImport(const History& history, const ImportRequest& request, const QString& password = {});

// Blocks until the job ends, and returns the record as it then stands. What went wrong is in its `failure`; nothing is
// thrown. A new import that turns out to need a decision is taken out of the history again.
ImportRecord runJob(const History& history, Job job, JobControl& control);

// Deletes all that is kept of an import. The table stays as it is. Throws a Failure if the import is running.
void forgetImport(const History& history, const ImportId& id, const QString& password = {});

// Where the import went, even if its saved connection has since been renamed or pointed elsewhere.
Connection connectionOf(const ImportRecord& record, const QString& password = {});

// Why a job of that kind cannot be run on the import, in the user's words. Empty if it can. Reads no file.
std::optional<QString> obstacleTo(Job::Kind kind, const ImportRecord& record);

// Such an import needs its cause put right and a fresh start, with the file as it is then. No row can double.
bool failedWithNothingSaved(Status status, const Counts& counts);

} // namespace rowferry
