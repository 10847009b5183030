#include "core/engine/run/RowPump.h"

#include "core/engine/UndoKey.h"
#include "core/model/Text.h"
#include "core/target/write/Keys.h"

namespace rowferry {
namespace {

// Batches are sized by the memory that they hold. Rows without a key go into SQLite a chunk at a time, while they are
// still in the processor's cache. A server's round trips and a key's sorting both pay off with size.
constexpr size_t oneChunk = 1;
constexpr size_t firstBatchBytes = 16 << 20;
constexpr size_t largestBatchBytes = 96 << 20;

size_t firstBatchSize(const Plan& plan, const Database& database, const TableWriter& writer)
{
    if (writer.scansTable())
        return largestBatchBytes;
    return database.kind() == Connection::Kind::Sqlite && !needsKey(plan.settled.mode) ? oneChunk : firstBatchBytes;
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
    , m_gatherer(source, m_converter, options.uniqueRule, options.start, {.workers = job.record.load.workers}, job.stop)
    , m_writer(session.database(), plan,
               {.importTime = job.record.importTime,
                .keepsOldValues = job.record.undoable || job.record.dryRun,
                .asksForIds = job.record.undoable && undoNeedsNewIds(plan),
                .movesSequences = !job.record.dryRun})
    , m_totals(plan, session.next().files[options.fileIndex].totals)
    , m_batchBytes(firstBatchSize(plan, session.database(), m_writer))
{
    if (job.record.undoable)
        m_undo.emplace(session.database(), plan, m_writer.layout(), options.fileIndex, job.undoLog);
}

void RowPump::emptyTable()
{
    m_session.beginWork();
    if (m_undo)
        m_undo->recordWholeTable();
    Database& database = m_session.database();
    m_session.next().files[m_options.fileIndex].replacedRows =
        database.execute("DELETE FROM "_L1 + database.quoted(m_plan.table.name));
    m_session.next().undoBytes = m_job.undoLog.size();
}

std::vector<Slice> RowPump::read()
{
    const LoadOptions& load = m_job.record.load;
    qint64 maxRows = load.chunkRows.value_or(std::numeric_limits<qint64>::max());
    if (load.maxRowsPerSecond) {
        waitForRate(m_started, m_rowsDone, *load.maxRowsPerSecond, m_job.stop);
        maxRows = std::clamp<qint64>(*load.maxRowsPerSecond / 10, 1, maxRows);
    }
    throwIfStopped(m_job.stop);
    return m_gatherer.next(static_cast<size_t>(maxRows), load.chunkRows ? largestBatchBytes : m_batchBytes);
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
    Written written{.batch = assemble(slices)};
    WriteBatch& batch = written.batch;
    size_t rowCount = 0;
    try {
        rowCount = m_writer.write(batch, {rejectsAllowed, m_session.beginWork()});
    } catch (const TransactionEnded& ended) {
        const size_t index = ended.cause.change.index;
        const qint64 place = m_options.rowsBefore + m_rowsDone + static_cast<qint64>(index);
        m_job.fatalRows.emplace(JobContext::Place{m_options.fileIndex, place}, batch.problems.at(index));
        throw StartAgain();
    }
    cutAfter(slices, rowCount);
    written.slices = std::move(slices);
    batch.outcomes.resize(rowCount);
    batch.rows.resize(rowCount);
    m_rowsDone += static_cast<qint64>(rowCount);

    takeStock(written);
    resizeBatches(secondsSince(started));
    return written;
}

void RowPump::takeStock(const Written& written)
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

    if (m_undo) {
        m_undo->record(batch, linesOf(written.slices));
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
    const bool everyBatch =
        load.chunkRows || load.maxRowsPerSecond || needsKey(m_plan.settled.mode) || !m_plan.table.canRollBack;
    // Once past a row that ends the transaction, commit, so that the next such row does not send us back before it.
    const auto fatal = m_job.fatalRows.lower_bound({m_options.fileIndex, m_options.rowsBefore});
    return m_session.commitIsDue()
        || (m_session.commitsAlongTheWay() && (everyBatch || fatal != m_job.fatalRows.end()));
}

} // namespace rowferry
