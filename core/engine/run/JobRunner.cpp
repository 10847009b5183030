#include "core/engine/run/JobRunner.h"

#include "core/engine/run/Work.h"
#include "core/model/Text.h"

#include <QFileInfo>

namespace rowferry {
namespace {

using namespace std::chrono_literals;

class JobRunner
{
public:
    JobRunner(const History& history, ImportRecord record, Job job, JobControl& control)
        : m_context(history, std::move(record), control)
        , m_job(std::move(job))
        , m_control(control)
        , m_statusBefore(m_context.record.status)
        , m_failureBefore(m_context.record.failure)
    {
    }

    ImportRecord run()
    {
        ImportRecord& record = m_context.record;
        record.load = m_job.load.value_or(record.load);
        record.status = Status::Running;
        record.failure.reset();

        std::optional<Failure> failure;
        try {
            throwIfStopped(m_context.stop);
            m_context.connection = connectionOf(record, m_job.password);
            m_madeFile =
                m_context.connection.kind == Connection::Kind::Sqlite && !QFile::exists(m_context.connection.database);
            workWithRetries();
        } catch (const Ledger::Superseded& superseded) {
            failure = superseded;
        } catch (const Failure& thrown) {
            failure = thrown;
            tidyUp();
        } catch (const std::exception& error) {
            failure = Failure(Failure::Kind::Fatal, Tr::tr("Rowferry could not go on."),
                              QString::fromLocal8Bit(error.what()));
            tidyUp();
        }
        if (m_madeFile && QFileInfo(m_context.connection.database).size() == 0)
            QFile::remove(m_context.connection.database);
        conclude(failure);
        return record;
    }

private:
    Work chooseWork()
    {
        if (m_job.kind == Job::Kind::Retry)
            return retryWork(m_context, std::move(m_job.rowIds));
        if (m_job.kind == Job::Kind::Undo)
            return undoWork(m_context);
        // Only the ledger knows for sure whether an undo had begun.
        return [this](Session& session) {
            session.reconcile();
            (m_context.state.checkpoint.undoCounts ? undoWork(m_context) : importWork(m_context))(session);
        };
    }

    void workWithRetries()
    {
        const Work work = chooseWork();
        // A server that is not there at the start is a wrong address more often than a restart.
        bool reached = m_context.connection.kind == Connection::Kind::Sqlite;
        int failuresInARow = 0;
        for (qint64 commitAtLastFailure = -1;;) {
            try {
                m_context.meter.enter(Progress::Phase::Connecting);
                Session session(m_context, m_context.stop);
                reached = true;
                work(session);
                m_context.settleStores();
                return session.finish();
            } catch (const StartAgain&) {
                continue;
            } catch (const Failure& failure) {
                if (std::exchange(commitAtLastFailure, m_context.state.checkpoint.commit)
                    != m_context.state.checkpoint.commit)
                    failuresInARow = 0;
                if (failure.kind != Failure::Kind::Transient || !reached || !m_context.mayStartAgain
                    || m_context.state.commitInDoubt || failuresInARow >= m_context.record.load.retries)
                    throw;
                constexpr std::array delays{1s, 3s, 9s, 27s, 60s};
                m_context.meter.waitForRetry(failure.message,
                                             delays[std::min<size_t>(failuresInARow++, delays.size() - 1)]);
                throwIfStopped(m_context.stop);
            }
        }
    }

    // On a new connection and in little time, since the old one may be lost and the user may be waiting. What is
    // not done here is done on resume.
    void tidyUp()
    {
        EngineState& state = m_context.state;
        try {
            const bool ledgerMatters =
                state.ledgerOpen && (!m_context.checkpointIsCertain || isAtRest(state.checkpoint));
            if (ledgerMatters || !m_context.provisionalTables.isEmpty()) {
                const Deadline deadline(m_context.stop.stop_requested() ? 500ms : 3s);
                Session session(m_context, deadline.token());
                session.reconcile();
                settleUnlessKept();
                session.finish();
            } else if (m_context.checkpointIsCertain) {
                settleUnlessKept();
            }
        } catch (const Failure&) {
            return;
        }
    }

    void settleUnlessKept()
    {
        if (m_context.uncommittedRejects.isEmpty())
            m_context.settleStores();
    }

    Status statusAfter(const std::optional<Failure>& failure) const
    {
        const EngineState& state = m_context.state;
        const bool whole = state.checkpoint.commit > 0 && isAtRest(state.checkpoint) && !state.ledgerOpen;
        if (whole && (!failure || m_job.kind != Job::Kind::Import || failure->kind == Failure::Kind::Stopped))
            return state.checkpoint.undoCounts ? Status::Undone : Status::Completed;
        if (!failure || failure->kind == Failure::Kind::NeedsDecision)
            return m_statusBefore;
        if (failure->kind == Failure::Kind::Stopped)
            return m_control.cancelled() ? Status::Cancelled : Status::Paused;
        return Status::Failed;
    }

    Failure inUsersWords(Failure failure) const
    {
        if (m_context.state.commitInDoubt)
            return {Failure::Kind::Fatal, commitInDoubtText(), failure.message};
        if (failure.kind == Failure::Kind::Stopped) {
            const qint64 saved = m_context.record.dryRun ? 0 : m_control.progress().savedRows;
            failure.message = saved == 0
                ? Tr::tr("Stopped. Nothing was saved.")
                : Tr::tr("Stopped. %Ln row(s) are saved. You can resume.", nullptr, pluralCount(saved));
        }
        // "Needs a decision" promises that nothing was written.
        if (failure.kind == Failure::Kind::NeedsDecision && m_context.hasCommitted)
            failure.kind = Failure::Kind::Fatal;
        return failure;
    }

    void conclude(std::optional<Failure> failure)
    {
        ImportRecord& record = m_context.record;
        if (failure)
            failure = inUsersWords(*failure);
        for (qsizetype index = 0; index < m_context.uncommittedRejects.size(); ++index)
            m_context.state.checkpoint.files[index].counts[Outcome::Rejected] = m_context.uncommittedRejects[index];
        record.status = statusAfter(failure);
        record.endTime = QDateTime::currentDateTimeUtc();
        const bool refused = failure && failure->kind == Failure::Kind::NeedsDecision;
        const bool whole = record.status == Status::Completed || record.status == Status::Undone;
        if (!whole)
            record.failure = refused || !failure ? m_failureBefore : failure;
        if (whole && failure && failure->kind == Failure::Kind::Stopped && m_job.kind != Job::Kind::Retry)
            failure.reset();

        try {
            if (refused && m_job.kind == Job::Kind::Import) {
                record.status = Status::Failed;
                m_context.history.remove(record.id);
            } else {
                m_context.save();
            }
        } catch (const Failure& unsaved) {
            failure = failure.value_or(unsaved);
        }
        record.failure = failure;
    }

    JobContext m_context;
    Job m_job;
    JobControl& m_control;
    const Status m_statusBefore;
    const std::optional<Failure> m_failureBefore;
    bool m_madeFile = false;
};

} // namespace

ImportRecord runWork(const History& history, const ImportRecord& record, const Job& job, JobControl& control)
{
    return JobRunner(history, record, job, control).run();
}

QString commitInDoubtText()
{
    return Tr::tr(
        "The outcome is unknown: the connection ended during the final save, so either all rows were saved or "
        "none. Look at the table before you import the file again.");
}

} // namespace rowferry
