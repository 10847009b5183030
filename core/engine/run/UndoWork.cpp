#include "core/engine/run/Work.h"
#include "core/engine/undo/BlockUndoer.h"
#include "core/model/Text.h"

namespace rowferry {
namespace {

// Takes the undo log from its end to its start, on one connection. The ledger holds how much of it is left.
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
        const auto allBytes = static_cast<double>(next.undoBytes);
        m_job.meter.enter(Progress::Phase::Writing);
        m_job.meter.count(*next.undoCounts);
        m_job.meter.saved(0);

        const Clock::time_point started = Clock::now();
        const LoadOptions& load = m_job.record.load;
        for (qint64 rowsDone = 0; next.undoBytes > 0;) {
            if (load.maxRowsPerSecond)
                waitForRate(started, rowsDone, *load.maxRowsPerSecond, m_job.stop);
            throwIfStopped(m_job.stop);
            UndoLog::Block stored = m_job.undoLog.blockEndingAt(next.undoBytes);
            const UndoBlock block(std::move(stored.content));
            undoBlock(block);
            rowsDone += std::ssize(block.entries);
            next.undoBytes = stored.start;

            m_job.meter.advance(1 - static_cast<double>(next.undoBytes) / allBytes, block.header.fileIndex);
            m_job.meter.count(*next.undoCounts);
            if (m_session.commitIsDue()
                || (m_session.commitsAlongTheWay() && (load.chunkRows || load.maxRowsPerSecond)))
                m_session.commit();
        }
        m_job.meter.enter(Progress::Phase::Finishing);
        m_session.commit();
    }

private:
    void undoBlock(const UndoBlock& block)
    {
        const UndoHeader& header = block.header;
        const qint64 blockEnd = m_session.next().undoBytes;
        std::map<size_t, Problem> known;
        for (auto fatal = m_job.fatalRows.lower_bound({blockEnd, 0});
             fatal != m_job.fatalRows.end() && fatal->first.first == blockEnd; ++fatal)
            known.emplace(fatal->first.second, fatal->second);

        if (std::exchange(m_fileIndex, header.fileIndex) != header.fileIndex)
            m_undoers.clear();
        BlockUndoer& undoer =
            m_undoers.try_emplace({header.table, header.childColumn}, m_session.database(), header).first->second;
        m_session.beginWork();
        try {
            const BlockUndoer::Result result = undoer.undo(block, known);
            // Parents were not counted when they were added, and one that is in use is meant to stay.
            if (header.childTable.isEmpty())
                account(block, result);
        } catch (const TransactionEnded& ended) {
            m_job.fatalRows.emplace(JobContext::Place{blockEnd, ended.cause.change.index},
                                    undoer.explain(ended.cause.refusal));
            throw StartAgain();
        }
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
    int m_fileIndex = 0;
    std::map<std::pair<QString, QString>, BlockUndoer> m_undoers;
};

} // namespace

Work undoWork(JobContext& job)
{
    return [&job](Session& session) { Undoer(job, session).run(); };
}

} // namespace rowferry
