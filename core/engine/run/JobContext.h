#pragma once

#include "core/engine/Job.h"
#include "core/engine/run/Checkpoint.h"
#include "core/engine/run/ProgressMeter.h"
#include "core/history/RejectStore.h"
#include "core/history/UndoLog.h"
#include "core/target/Connection.h"

#include <map>

namespace rowferry {

// All of a job that outlives a connection: a retry starts a new Session from here.
struct JobContext
{
    JobContext(const History& history, ImportRecord stored, JobControl& control)
        : history(history)
        , record(std::move(stored))
        , state(EngineState::of(record))
        , stop(control.stopToken())
        , meter(control, history, record)
        , rejects(history, record.id)
        , leftAlone(history, record.id, RejectStore::List::Undo)
        , undoLog(history.folderOf(record.id) + QStringLiteral("/undo.log"))
    {
    }
    Q_DISABLE_COPY_MOVE(JobContext)

    void save()
    {
        state.storeIn(record);
        history.save(record);
    }

    void addNote(const QString& note)
    {
        if (!state.notes.contains(note))
            state.notes.append(note);
    }

    // Makes the local stores agree with the checkpoint.
    void settleStores()
    {
        rejects.settle(state.checkpoint.commit);
        leftAlone.settle(state.checkpoint.commit);
        undoLog.cutTo(state.checkpoint.undoBytes);
    }

    const History& history;
    ImportRecord record;
    EngineState state;
    const std::stop_token stop;
    ProgressMeter meter;
    RejectStore rejects;
    RejectStore leftAlone;
    UndoLog undoLog;
    Connection connection;

    // False while the ledger may be ahead: after a crash, and from sending a commit until the answer.
    bool checkpointIsCertain = !state.ledgerOpen;
    bool hasCommitted = false;
    bool mayStartAgain = true;
    bool mayWorkAhead = true; // On a second connection, until that has once been in vain.
    QList<qint64> uncommittedRejects; // For each file, where they made an all-or-nothing import fail.
    QList<TableName> provisionalTables; // Made outside the transaction, and to be dropped unless it is committed.

    // Rows for which a trigger rolled back the whole transaction, by their place in the job. The next try leaves them
    // out.
    using Place = std::pair<qint64, qint64>;
    std::map<Place, Problem> fatalRows;
};

// Thrown once the context notes what to do differently, to start again from the checkpoint.
struct StartAgain
{
};

} // namespace rowferry
