#include "core/engine/run/Session.h"

#include "core/model/Text.h"

namespace rowferry {
namespace {

constexpr double secondsPerCommit = 1.5;

OpenOptions openOptionsFor(const JobContext& job, std::stop_token stop)
{
    const bool creates =
        std::ranges::any_of(job.record.files, [](const FileRecord& file) { return file.profile.create; });
    return {.createFile = creates && !job.state.ledgerOpen && job.state.checkpoint.commit == 0,
            .portable = job.record.load.portable,
            .statementTimeout = job.record.load.statementTimeout,
            .stop = std::move(stop)};
}

qint64 savedRows(const Checkpoint& checkpoint)
{
    const Counts counts = checkpoint.undoCounts.value_or(checkpoint.counts());
    return counts.read() - counts[Outcome::Rejected];
}

} // namespace

bool isAtRest(const Checkpoint& checkpoint)
{
    return checkpoint.commit == 0 || (checkpoint.undoCounts ? checkpoint.undoBytes == 0 : checkpoint.allFilesDone());
}

Session::Session(JobContext& job, std::stop_token stop)
    : m_job(job)
    , m_database(Database::open(job.connection, openOptionsFor(job, std::move(stop))))
    , m_ledger(*m_database, job.record.id)
{
}

void Session::reconcile()
{
    if (!m_job.state.ledgerOpen || std::exchange(m_claimed, true))
        return;
    const std::optional<Checkpoint> checkpoint = m_ledger.claim();
    if (!checkpoint) {
        throw Failure(
            Failure::Kind::NeedsDecision,
            Tr::tr("The database no longer has this import in its table rowferry_ledger, so there is no telling "
                   "which rows were saved. Check the table, forget this import, and start a new one."));
    }
    m_job.state.checkpoint = *checkpoint;
    m_job.checkpointIsCertain = true;
    if (checkpoint->commit > 0)
        m_job.provisionalTables.clear();
}

void Session::start(bool oneTransaction)
{
    reconcile();
    EngineState& state = m_job.state;
    // Without a commit there are only the counts of a trial run or of a failed all-or-nothing import.
    if (state.checkpoint.commit == 0 || m_job.record.dryRun)
        state.checkpoint = {.files = QList<FileProgress>(m_job.record.files.size())};

    if (!state.ledgerOpen && !m_job.record.dryRun) {
        state.ledgerOpen = m_ledger.create(state.checkpoint);
        if (!state.ledgerOpen) {
            m_job.addNote(Tr::tr("This account may not create or write the table rowferry_ledger, in which Rowferry "
                                 "keeps its place. So all rows are written in one transaction."));
        }
    }
    m_job.save();
    m_saved = Clock::now();
    m_job.settleStores();

    m_oneTransaction = oneTransaction || !state.ledgerOpen;
    m_next = state.checkpoint;
    ++m_next.commit;
    m_job.meter.saved(savedRows(state.checkpoint));
}

bool Session::beginWork()
{
    if (m_begun)
        return false;
    m_database->begin();
    m_begun = Clock::now();
    return true;
}

void Session::adopt(Database& inTransaction)
{
    m_adopted = &inTransaction;
    m_begun = Clock::now();
}

bool Session::commitIsDue() const
{
    return !m_oneTransaction && m_begun && (secondsSince(*m_begun) >= secondsPerCommit || m_database->wantsCommit());
}

void Session::commit()
{
    beginWork();
    Database& database = m_adopted ? *std::exchange(m_adopted, nullptr) : *m_database;
    m_job.rejects.flush();
    m_job.leftAlone.flush();
    m_job.undoLog.sync();
    throwIfStopped(m_job.stop);

    if (m_job.record.dryRun) {
        database.rollback();
    } else {
        if (m_job.state.ledgerOpen) {
            m_ledger.advance(database, m_next);
        } else {
            m_job.state.commitInDoubt = true;
            m_job.save();
        }
        m_job.checkpointIsCertain = false;
        database.commit();
        m_job.checkpointIsCertain = true;
        m_job.hasCommitted = true;
        m_job.state.commitInDoubt = false;
        m_job.provisionalTables.clear();
        m_job.meter.saved(savedRows(m_next));
    }
    m_begun.reset();
    m_job.state.checkpoint = m_next;
    ++m_next.commit;

    // Only so that the history shows about how far an interrupted import came.
    if (secondsSince(m_saved) >= secondsPerCommit && !isAtRest(m_next)) {
        m_job.save();
        m_saved = Clock::now();
    }
}

void Session::finish()
{
    for (; !m_job.provisionalTables.isEmpty(); m_job.provisionalTables.removeLast())
        m_database->execute("DROP TABLE "_L1 + m_database->quoted(m_job.provisionalTables.last()));
    if (!m_job.state.ledgerOpen || !isAtRest(m_job.state.checkpoint))
        return;
    m_job.state.ledgerOpen = false;
    m_job.save();
    m_ledger.remove();
}

} // namespace rowferry
