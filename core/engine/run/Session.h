#pragma once

#include "core/engine/run/JobContext.h"
#include "core/engine/run/Ledger.h"

namespace rowferry {

// One connection of a job, and the order of things that makes each row count exactly once:
//
// 1. The ledger row exists, and the history knows it, before the first write.
// 2. Rejected rows and undo data are on disk before the commit that covers them.
// 3. The ledger row goes only when the history holds the same checkpoint.
//
// An account that may not have a ledger gets one transaction instead. So does a trial run, which is rolled back.
class Session
{
public:
    Session(JobContext& job, std::stop_token stop);

    Database& database() { return *m_database; }

    // Takes the job's checkpoint from the ledger if that is open.
    void reconcile();
    // Also opens the ledger, and drops local data that it does not confirm.
    void start(bool oneTransaction = false);

    // What the open transaction will commit.
    Checkpoint& next() { return m_next; }

    // Makes sure that a transaction is open. Returns whether it is still empty, and takes it that now it will not be.
    bool beginWork();

    // Takes over the open transaction of another connection, to be committed next.
    void adopt(Database& inTransaction);

    bool commitsAlongTheWay() const { return !m_oneTransaction; }
    bool hasUncommittedWork() const { return m_begun.has_value(); }
    bool commitIsDue() const;
    void commit();

    // Closes the ledger, unless the job is left part of the way.
    void finish();

private:
    JobContext& m_job;
    const std::unique_ptr<Database> m_database;
    Database* m_adopted = nullptr;
    Ledger m_ledger;
    Checkpoint m_next;
    bool m_claimed = false;
    bool m_oneTransaction = false;
    std::optional<Clock::time_point> m_begun;
    Clock::time_point m_saved;
};

// Whether there is nothing for a ledger to keep track of: the import has not begun, or is whole, or is wholly undone.
bool isAtRest(const Checkpoint& checkpoint);

} // namespace rowferry
