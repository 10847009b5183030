#include "core/engine/run/SecondConnection.h"
#include "core/engine/run/Work.h"
#include "core/engine/undo/BlockUndoer.h"
#include "core/model/Text.h"

namespace rowferry {
namespace {

// A block of the log, and the size that the log had before it.
struct LoggedBlock
{
    explicit LoggedBlock(UndoLog::Block stored)
        : block(std::move(stored.content))
        , start(stored.start)
    {
    }

    UndoBlock block;
    qint64 start;
};

// Deleted rows come back on one connection, in their order, since they move the table's sequence.
bool suitsSecondConnection(const UndoBlock& block)
{
    return block.header.childTable.isEmpty()
        && std::ranges::count(block.entries, Outcome::Deleted, &UndoEntry::kind) == 0;
}

// Undoes the next block on a second connection. If that block depends on the one before, a row of it is not as
// expected, or is refused. So its result stands only if no row was left alone.
class AheadUndoer
{
public:
    AheadUndoer(const JobContext& job, const UndoHeader& header)
        : m_connection(job)
        , m_undoer(m_connection.database(), header)
    {
    }
    ~AheadUndoer() { m_connection.abandon(); }
    Q_DISABLE_COPY_MOVE(AheadUndoer)

    SecondConnection& connection() { return m_connection; }

    void start(std::shared_ptr<const LoggedBlock> logged)
    {
        m_connection.start([this, logged = std::move(logged)] { m_result = m_undoer.undo(logged->block, {}); });
    }

    std::optional<Counts> finish()
    {
        return m_connection.finish() && m_result.leftAlone.empty() ? std::optional(m_result.counts) : std::nullopt;
    }

private:
    SecondConnection m_connection;
    BlockUndoer m_undoer;
    BlockUndoer::Result m_result;
};

// Takes the undo log from its end to its start. The ledger holds how much of it is left.
class Undoer
{
public:
    Undoer(JobContext& job, Session& session)
        : m_job(job)
        , m_session(session)
    {
    }

    void run()
    {
        m_session.start();
        Checkpoint& next = m_session.next();
        next.undoCounts = next.undoCounts.value_or(Counts());
        m_allBytes = next.undoBytes;
        m_job.meter.enter(Progress::Phase::Writing);
        m_job.meter.count(*next.undoCounts);
        m_job.meter.saved(0);

        const Clock::time_point started = Clock::now();
        const LoadOptions& load = m_job.record.load;
        while (next.undoBytes > 0) {
            if (load.maxRowsPerSecond)
                waitForRate(started, m_rowsDone, *load.maxRowsPerSecond, m_job.stop);
            throwIfStopped(m_job.stop);
            const LoggedBlock logged(m_job.undoLog.blockEndingAt(next.undoBytes));
            if (const std::shared_ptr<const LoggedBlock> ahead = workAheadOf(logged))
                undoBeside(logged, *ahead);
            else
                undoBlock(logged);
            if (m_session.commitIsDue()
                || (m_session.commitsAlongTheWay() && (load.chunkRows || load.maxRowsPerSecond)))
                m_session.commit();
        }
        m_job.meter.enter(Progress::Phase::Finishing);
        m_session.commit();
    }

private:
    BlockUndoer& undoerFor(const UndoHeader& header)
    {
        if (std::exchange(m_fileIndex, header.fileIndex) != header.fileIndex) {
            m_undoers.clear();
            m_second.reset();
        }
        return m_undoers.try_emplace({header.table, header.childColumn}, m_session.database(), header).first->second;
    }

    // Returns the block that the second connection has begun with, if any.
    std::shared_ptr<const LoggedBlock> workAheadOf(const LoggedBlock& logged)
    {
        const UndoHeader& header = logged.block.header;
        if (logged.start == 0 || !m_session.commitsAlongTheWay() || !SecondConnection::isWanted(m_job)
            || !suitsSecondConnection(logged.block) || undoerFor(header).table().hasTriggers)
            return nullptr;
        auto ahead = std::make_shared<const LoggedBlock>(m_job.undoLog.blockEndingAt(logged.start));
        if (ahead->block.header.fileIndex != header.fileIndex || !suitsSecondConnection(ahead->block))
            return nullptr;
        try {
            if (!m_second)
                m_second.emplace(m_job, header);
        } catch (const Failure&) {
            m_job.mayWorkAhead = false; // The account may be allowed only one connection.
            return nullptr;
        }
        // It must see what has been undone so far, and wait for no lock of that.
        if (m_session.hasUncommittedWork())
            m_session.commit();
        m_second->start(ahead);
        return ahead;
    }

    void undoBeside(const LoggedBlock& logged, const LoggedBlock& ahead)
    {
        try {
            undoBlock(logged);
        } catch (const Failure& failure) {
            // A deadlock or a time-out may be of our own making, and then must not use up a retry.
            if (failure.kind != Failure::Kind::Transient)
                throw;
            m_job.mayWorkAhead = false;
            throw StartAgain();
        }
        m_second->connection().earlierIsWritten();
        m_session.commit();

        const std::optional<Counts> counts = m_second->finish();
        if (!counts || undoerFor(ahead.block.header).hasLeftAlone(ahead.block)) {
            m_second->connection().database().rollback();
            m_second.reset();
            m_job.mayWorkAhead = false;
            return;
        }
        *m_session.next().undoCounts += *counts;
        pass(ahead);
        m_session.adopt(m_second->connection().database());
        m_session.commit();
    }

    void undoBlock(const LoggedBlock& logged)
    {
        const UndoBlock& block = logged.block;
        const qint64 blockEnd = m_session.next().undoBytes;
        std::map<size_t, Problem> known;
        for (auto fatal = m_job.fatalRows.lower_bound({blockEnd, 0});
             fatal != m_job.fatalRows.end() && fatal->first.first == blockEnd; ++fatal)
            known.emplace(fatal->first.second, fatal->second);

        BlockUndoer& undoer = undoerFor(block.header);
        m_session.beginWork();
        try {
            const BlockUndoer::Result result = undoer.undo(block, known);
            // Parents were not counted when they were added, and one that is in use is meant to stay.
            if (block.header.childTable.isEmpty())
                account(block, result);
        } catch (const TransactionEnded& ended) {
            m_job.fatalRows.emplace(JobContext::Place{blockEnd, ended.cause.change.index},
                                    undoer.explain(ended.cause.refusal));
            throw StartAgain();
        }
        pass(logged);
    }

    void pass(const LoggedBlock& logged)
    {
        m_rowsDone += std::ssize(logged.block.entries);
        m_session.next().undoBytes = logged.start;
        m_job.meter.advance(1 - static_cast<double>(logged.start) / static_cast<double>(m_allBytes),
                            logged.block.header.fileIndex);
        m_job.meter.count(*m_session.next().undoCounts);
    }

    // A row that is left alone is listed under the file's headers, like a rejected one.
    void account(const UndoBlock& block, const BlockUndoer::Result& result)
    {
        const UndoHeader& header = block.header;
        *m_session.next().undoCounts += result.counts;
        for (const BlockUndoer::LeftAlone& row : result.leftAlone) {
            Arena text;
            std::vector<Cell> cells(static_cast<size_t>(m_job.record.files[header.fileIndex].columns.size()));
            for (int position = 0; position < header.columns.size(); ++position) {
                if (const int fileColumn = header.fileColumns[position];
                    fileColumn >= 0 && !row.values[position].isEmpty())
                    cells[fileColumn] =
                        Cell::of(Cell::Kind::Quoted, text.keep(displayText(row.values[position]).toStdString()));
            }
            m_job.leftAlone.add(m_session.next().commit, header.fileIndex, block.entries[row.entryIndex].line, cells,
                                row.problem, nullptr);
        }
    }

    JobContext& m_job;
    Session& m_session;
    qint64 m_allBytes = 0;
    qint64 m_rowsDone = 0;
    int m_fileIndex = 0;
    std::map<std::pair<QString, QString>, BlockUndoer> m_undoers;
    std::optional<AheadUndoer> m_second;
};

} // namespace

Work undoWork(JobContext& job)
{
    return [&job](Session& session) { Undoer(job, session).run(); };
}

} // namespace rowferry
