#include "core/engine/run/RowPump.h"

#include "core/engine/UndoKey.h"
#include "core/model/Text.h"
#include "core/target/write/Keys.h"

namespace rowferry {
namespace {

// Batches are sized by the memory that they hold. Rows with no key or lookup go into SQLite a chunk at a time, while
// they are still in the processor's cache. A server's round trips and a key's sorting both pay off with size.
constexpr size_t oneChunk = 1;
constexpr size_t firstBatchBytes = 16 << 20;
constexpr size_t largestBatchBytes = 64 << 20;

size_t firstBatchSize(const Plan& plan, const Database& database, const TableWriter& writer)
{
    if (writer.scansTable())
        return largestBatchBytes;
    const bool sorts = needsKey(plan.settled.mode)
        || std::ranges::any_of(plan.columns, [](const PlannedColumn& column) { return column.lookup.has_value(); });
    return database.kind() == Connection::Kind::Sqlite && !sorts ? oneChunk : firstBatchBytes;
}

// Enough to be parsing the next batch while a server works on this one.
size_t readAheadBytes(const JobContext& job)
{
    return PipelineOptions().queueBytes * (job.connection.kind == Connection::Kind::Sqlite ? 1 : 2);
}

TableWriter::Options writerOptionsFor(const ImportRecord& record, const Plan& plan)
{
    return {.importTime = record.importTime,
            .keepsOldValues = record.undoable || record.dryRun,
            .asksForIds = record.keepsUndoData() && undoNeedsNewIds(plan),
            .movesSequences = !record.dryRun};
}

void cutAfter(std::vector<Slice>& slices, size_t rowCount)
{
    for (Slice& slice : slices) {
        slice.end = std::min(slice.end, slice.begin + rowCount);
        rowCount -= slice.end - slice.begin;
    }
    std::erase_if(slices, [](const Slice& slice) { return slice.begin == slice.end; });
}

std::vector<qint64> linesOf(const std::vector<Slice>& slices)
{
    std::vector<qint64> lines;
    for (const Slice& slice : slices) {
        const auto part = std::span(slice.chunk->result.records.lines).subspan(slice.begin, slice.end - slice.begin);
        lines.insert(lines.end(), part.begin(), part.end());
    }
    return lines;
}

std::optional<QString> shownValue(const Value& value)
{
    return value.isNull() ? std::nullopt : std::optional(displayText(value).left(500));
}

} // namespace

RowPump::RowPump(JobContext& job, Session& session, const Plan& plan, const Source& source, const Options& options)
    : m_job(job)
    , m_session(session)
    , m_plan(plan)
    , m_options(options)
    , m_converter(plan, job.record.importTime)
    , m_gatherer(source, m_converter, options.uniqueRule, options.start,
                 {.workers = job.record.load.workers, .queueBytes = readAheadBytes(job)}, job.stop)
    , m_writer(session.database(), plan, writerOptionsFor(job.record, plan))
    , m_totals(plan, session.next().files[options.fileIndex].totals)
    , m_usesSecond(session.commitsAlongTheWay() && SecondConnection::isWanted(job)
                   && AheadWriter::suits(plan, m_writer))
    , m_batchBytes(firstBatchSize(plan, session.database(), m_writer))
{
    if (job.record.keepsUndoData())
        m_undo.emplace(session.database(), plan, m_writer.layout(), options.fileIndex, job.undoLog);
}

size_t RowPump::rowsPerBatch() const
{
    const LoadOptions& load = m_job.record.load;
    const qint64 rows = load.chunkRows.value_or(std::numeric_limits<qint64>::max());
    return static_cast<size_t>(load.maxRowsPerSecond ? std::clamp<qint64>(*load.maxRowsPerSecond / 10, 1, rows) : rows);
}

size_t RowPump::bytesPerBatch() const
{
    const size_t largest = largestBatchBytes / (m_usesSecond ? 2 : 1) / (needsKey(m_plan.settled.mode) ? 1 : 2);
    return m_job.record.load.chunkRows ? largest : std::min(m_batchBytes, largest);
}

std::vector<Slice> RowPump::read()
{
    if (const std::optional<qint64> rate = m_job.record.load.maxRowsPerSecond)
        waitForRate(m_started, m_rowsDone, *rate, m_job.stop);
    throwIfStopped(m_job.stop);
    return m_slicesAhead.empty() ? m_gatherer.next(rowsPerBatch(), bytesPerBatch()) : m_slicesAhead;
}

WriteBatch RowPump::assemble(const std::vector<Slice>& slices) const
{
    WriteBatch batch;
    for (const Slice& slice : slices) {
        RowBatch& converted = slice.chunk->result;
        for (size_t index = slice.begin; index < slice.end; ++index) {
            batch.rows.push_back(converted.row(index));
            batch.outcomes.push_back(converted.outcomes[index]);
        }
    }
    const qint64 first = m_options.rowsBefore + m_rowsDone;
    const auto end = m_job.fatalRows.lower_bound({m_options.fileIndex, first + std::ssize(batch.rows)});
    for (auto fatal = m_job.fatalRows.lower_bound({m_options.fileIndex, first}); fatal != end; ++fatal)
        batch.reject(static_cast<size_t>(fatal->first.second - first), fatal->second);
    return batch;
}

RowPump::Written RowPump::write(std::vector<Slice> slices, std::optional<qint64> rejectsAllowed)
{
    const Clock::time_point started = Clock::now();
    const bool wasAhead = !m_slicesAhead.empty();
    Written written{.slices = std::move(slices)};
    if (wasAhead) {
        written.batch = finishWorkAhead();
    } else {
        written.batch = assemble(written.slices);
        // Not beside the first batch, whose transaction may be making the table or the parents.
        if (m_usesSecond && m_rowsDone > 0)
            workAhead(written);
        const size_t rowCount = writeOnFirst(written.batch, rejectsAllowed);
        cutAfter(written.slices, rowCount);
        written.batch.outcomes.resize(rowCount);
        written.batch.rows.resize(rowCount);
        resizeBatches(secondsSince(started));
    }
    m_rowsDone += std::ssize(written.batch.rows);
    takeStock(written, wasAhead ? m_secondUndo : m_undo);
    return written;
}

size_t RowPump::writeOnFirst(WriteBatch& batch, std::optional<qint64> rejectsAllowed)
{
    try {
        const size_t rowCount = m_writer.write(batch, {rejectsAllowed, m_session.beginWork()});
        if (!m_slicesAhead.empty())
            m_second->earlierIsWritten(batch);
        return rowCount;
    } catch (const TransactionEnded& ended) {
        const size_t index = ended.cause.change.index;
        const qint64 place = m_options.rowsBefore + m_rowsDone + static_cast<qint64>(index);
        m_job.fatalRows.emplace(JobContext::Place{m_options.fileIndex, place}, batch.problems.at(index));
        throw StartAgain();
    } catch (const Failure& failure) {
        // A deadlock or a time-out may be of our own making, and then must not use up a retry.
        if (failure.kind == Failure::Kind::Transient && !m_slicesAhead.empty())
            startAgainOnOneConnection();
        throw;
    }
}

void RowPump::workAhead(const Written& earlier)
{
    if (!m_second) {
        try {
            m_second.emplace(m_job, m_plan, writerOptionsFor(m_job.record, m_plan), m_writer);
        } catch (const Failure&) {
            m_usesSecond = false; // The account may be allowed only one.
            return;
        }
        if (m_undo)
            m_secondUndo.emplace(m_second->database(), m_plan, m_writer.layout(), m_options.fileIndex, m_job.undoLog);
    }
    m_slicesAhead = m_gatherer.nextUndamaged(rowsPerBatch(), bytesPerBatch());
    if (m_slicesAhead.empty())
        return;
    m_slicesBehind = earlier.slices;
    std::vector<Row> earlierRows;
    for (size_t index = 0; index < earlier.batch.size(); ++index) {
        if (earlier.batch.outcomes[index] == Outcome::Pending)
            earlierRows.push_back(earlier.batch.rows[index]);
    }
    m_second->start(assemble(m_slicesAhead), std::move(earlierRows));
}

WriteBatch RowPump::finishWorkAhead()
{
    std::optional<WriteBatch> batch = m_second->finish();
    if (!batch)
        startAgainOnOneConnection();
    m_slicesAhead.clear();
    m_slicesBehind.clear();
    m_session.adopt(m_second->database());
    return std::move(*batch);
}

void RowPump::startAgainOnOneConnection()
{
    m_job.mayWorkAhead = false;
    throw StartAgain();
}

void RowPump::takeStock(const Written& written, std::optional<UndoRecorder>& undo)
{
    const WriteBatch& batch = written.batch;
    for (size_t index = 0; index < batch.size(); ++index) {
        if (batch.outcomes[index] != Outcome::Rejected && batch.outcomes[index] != Outcome::Skipped)
            m_totals.add(batch.rows[index]);
    }
    FileProgress& file = m_session.next().files[m_options.fileIndex];
    file.totals = m_totals.totals();
    file.newParents += std::ssize(batch.newParents);
    file.repeatsKey |= batch.repeatsKey;
    if (batch.sequenceIsBehind) {
        m_job.addNote(
            Tr::tr("This account may not move the id counter of %1 past the imported ids. Until an administrator "
                   "does, new rows may be given ids that are taken.")
                .arg(m_plan.table.name.display()));
    }

    if (undo) {
        undo->record(batch, linesOf(written.slices));
        m_session.next().undoBytes = m_job.undoLog.size();
    }
    if (m_options.trialChanges && m_trialRows < trialChangeRowLimit)
        listTrialChanges(batch, linesOf(written.slices));
}

void RowPump::listTrialChanges(const WriteBatch& batch, const std::vector<qint64>& lines)
{
    std::vector<Change> updates = batch.written;
    std::erase_if(updates, [](const Change& change) { return change.kind != Outcome::Updated; });
    std::ranges::sort(updates, {}, &Change::index);
    updates.resize(std::min(updates.size(), static_cast<size_t>(trialChangeRowLimit - m_trialRows)));
    m_trialRows += std::ssize(updates);

    const RowLayout& layout = m_writer.layout();
    for (const Change& update : updates) {
        QStringList key;
        for (const Field& field : layout.key)
            key.append(displayText(update.row[field.slot]));
        for (const Field& field : layout.updated) {
            const Value& before = update.before[*layout.fetchedPosition(field.columnIndex)];
            const Value& after = update.row[field.slot];
            if (after.isAbsent() || sameValue(before, after)
                || m_plan.columns[field.slot].origin == PlannedColumn::Origin::UpdatedAt)
                continue;
            m_options.trialChanges->append({m_options.fileIndex, lines[update.index], key.join(", "_L1),
                                            m_plan.table.columns[field.columnIndex].name, shownValue(before),
                                            shownValue(after)});
        }
    }
}

void RowPump::resizeBatches(double seconds)
{
    const double enoughSeconds = needsKey(m_plan.settled.mode) ? 1.0 : 0.2;
    if (m_batchBytes != oneChunk && seconds < enoughSeconds)
        m_batchBytes = std::min(m_batchBytes * 3, largestBatchBytes);
}

bool RowPump::commitIsDue() const
{
    const LoadOptions& load = m_job.record.load;
    const bool everyBatch = m_usesSecond || load.chunkRows || load.maxRowsPerSecond || !m_plan.table.canRollBack;
    // Once past a row that ends the transaction, commit, so that the next such row does not send us back before it.
    const auto fatal = m_job.fatalRows.lower_bound({m_options.fileIndex, m_options.rowsBefore});
    return m_session.commitIsDue()
        || (m_session.commitsAlongTheWay() && (everyBatch || fatal != m_job.fatalRows.end()));
}

} // namespace rowferry
