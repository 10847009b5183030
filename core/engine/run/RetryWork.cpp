#include "core/engine/run/Preparation.h"
#include "core/engine/run/RowPump.h"
#include "core/engine/run/Work.h"
#include "core/model/Text.h"
#include "core/source/input/TextInput.h"

namespace rowferry {
namespace {

// Stored rejected rows as a source.
class RejectedRowSource : public Source
{
public:
    RejectedRowSource(const JobContext& job, int fileIndex, std::span<const qint64> ids)
        : m_job(job)
        , m_ids(ids)
        , m_info{.settings = job.record.files[fileIndex].settled.value().reading,
                 .columns = job.record.files[fileIndex].columns}
    {
    }

    const SourceInfo& info() const override { return m_info; }

    std::unique_ptr<ChunkReader> read(SourcePosition, size_t, std::stop_token) const override
    {
        return std::make_unique<Reader>(*this);
    }

private:
    class Reader : public ChunkReader
    {
    public:
        explicit Reader(const RejectedRowSource& source)
            : m_source(source)
            , m_store(source.m_job.history, source.m_job.record.id)
            , m_left(source.m_ids)
        {
        }

        std::optional<Chunk> next() override
        {
            constexpr size_t rowsPerChunk = 500;
            if (m_left.empty())
                return std::nullopt;
            const size_t count = std::min(rowsPerChunk, m_left.size());
            const auto rows = std::make_shared<const QList<RejectedRow>>(m_store.rows(m_left.first(count)));
            m_left = m_left.subspan(count);
            size_t byteCount = 0;
            for (const RejectedRow& row : *rows) {
                for (const StoredCell& cell : row.currentCells())
                    byteCount += static_cast<size_t>(cell.text.size()) + 1;
            }
            return Chunk{.byteCount = byteCount,
                         .parse = [rows, width = m_source.m_info.columns.size()] { return recordsOf(rows, width); }};
        }

    private:
        const RejectedRowSource& m_source;
        RejectStore m_store;
        std::span<const qint64> m_left;
    };

    static std::optional<Problem> flawOf(const RejectedRow& row, qsizetype width)
    {
        if (!row.editedCells)
            return row.flawed ? std::optional(row.problem) : std::nullopt;
        if (!std::ranges::all_of(*row.editedCells,
                                 [](const StoredCell& cell) { return isValidUtf8(toView(cell.text)); }))
            return row.problem; // The edit was to another cell than the one that does not decode.
        const QList<StoredCell> extra = row.editedCells->mid(width);
        if (std::ranges::all_of(extra, [](const StoredCell& cell) { return cell.text.isEmpty(); }))
            return std::nullopt;
        return Problem{Tr::tr("Too many values"),
                       Tr::tr("This row still has more values than the file has columns. Clear the extra ones.")};
    }

    static RecordBatch recordsOf(const std::shared_ptr<const QList<RejectedRow>>& rows, qsizetype width)
    {
        RecordBatch records{.width = static_cast<size_t>(width), .bytes = rows};
        for (const RejectedRow& row : *rows) {
            if (const std::optional<Problem> problem = flawOf(row, width))
                records.flaws.push_back({.recordIndex = records.size(), .problem = *problem});
            records.lines.push_back(row.line);
            const QList<StoredCell>& cells = row.currentCells();
            for (qsizetype index = 0; index < width; ++index)
                records.cells.push_back(index < cells.size() ? Cell::of(cells[index].kind, toView(cells[index].text))
                                                             : Cell());
        }
        return records;
    }

    const JobContext& m_job;
    const std::span<const qint64> m_ids;
    const SourceInfo m_info;
};

// Sends rejected rows through the import's own plan once more.
class Retrier
{
public:
    Retrier(JobContext& job, std::optional<std::vector<qint64>> rowIds)
        : m_job(job)
        , m_chosen(std::move(rowIds))
    {
        if (m_chosen)
            std::ranges::sort(*m_chosen);
    }

    void operator()(Session& session)
    {
        session.start();
        if (!m_retriedBefore)
            listRows(session.next().retriedRows);

        m_job.meter.enter(Progress::Phase::Writing);
        qint64 first = *m_retriedBefore;
        for (int fileIndex = 0; fileIndex < std::ssize(m_idsByFile); ++fileIndex) {
            const std::vector<qint64>& ids = m_idsByFile[fileIndex];
            if (const qint64 done = session.next().retriedRows - first; done < std::ssize(ids))
                retryFile(session, fileIndex, std::span(ids).subspan(static_cast<size_t>(done)));
            first += std::ssize(ids);
        }
        session.commit();
    }

private:
    void listRows(qint64 retriedBefore)
    {
        m_retriedBefore = retriedBefore;
        for (int fileIndex = 0; fileIndex < m_job.record.files.size(); ++fileIndex) {
            std::vector<qint64>& ids = m_idsByFile.emplace_back(m_job.rejects.ids({.fileIndex = fileIndex}));
            if (m_chosen)
                std::erase_if(ids, [this](qint64 id) { return !std::ranges::binary_search(*m_chosen, id); });
            m_rowCount += std::ssize(ids);
        }
    }

    // The rule "unique" is about the whole file, so it first has to see the records that were accepted.
    void recallValues(UniqueRule& rule, Session& session, int fileIndex)
    {
        const FileRecord& file = m_job.record.files[fileIndex];
        const FileProgress& progress = session.next().files[fileIndex];
        if (Fingerprints({file}, m_job.stop).of(file.path) != progress.fingerprint) {
            throw Failure(Failure::Kind::NeedsDecision,
                          Tr::tr("Checking that values are unique needs the original %1, which has changed or is gone.")
                              .arg(file.path));
        }
        const PreparedFile original = reopenFile(m_job, session.database(), fileIndex);
        const RowConverter converter(original.plan, m_job.record.importTime);
        BatchGatherer gatherer(*original.source, converter, nullptr, {}, {.workers = m_job.record.load.workers},
                               m_job.stop);
        QList<RejectedRow> rejected = m_job.rejects.rowsAfter(0, 1000, fileIndex);
        for (qint64 left = progress.counts.read(); left > 0;) {
            const std::vector<Slice> slices = gatherer.next(SIZE_MAX, 1);
            if (slices.empty())
                break;
            RowBatch& rows = slices.front().chunk->result;
            for (size_t index = 0; index < rows.size(); ++index) {
                const bool wasRejected = !rejected.isEmpty() && isSameRecord(rejected.front(), rows.records, index);
                if (wasRejected || --left < 0)
                    rows.outcomes[index] = Outcome::Skipped;
                if (!wasRejected)
                    continue;
                --left;
                if (const qint64 id = rejected.takeFirst().id; rejected.isEmpty())
                    rejected = m_job.rejects.rowsAfter(id, 1000, fileIndex);
            }
            rule.apply(rows);
        }
    }

    // Several records can share a line, as in JSON.
    static bool isSameRecord(const RejectedRow& row, const RecordBatch& records, size_t index)
    {
        if (row.line != records.lines[index])
            return false;
        if (row.flawed)
            return std::ranges::binary_search(records.flaws, index, {}, &Flaw::recordIndex);
        return std::ranges::equal(
            row.cells, records.record(index), {}, [](const StoredCell& cell) { return toView(cell.text); },
            &Cell::text);
    }

    void retryFile(Session& session, int fileIndex, std::span<const qint64> ids)
    {
        RejectedRowSource source(m_job, fileIndex, ids);
        const Plan plan = storedPlan(m_job, session.database(), source, fileIndex);
        m_job.mayStartAgain &= plan.table.canRollBack;
        std::optional<UniqueRule> uniqueRule;
        if (UniqueRule::isIn(plan))
            recallValues(uniqueRule.emplace(plan), session, fileIndex);

        Checkpoint& next = session.next();
        RowPump pump(m_job, session, plan, source,
                     {.fileIndex = fileIndex,
                      .rowsBefore = next.retriedRows,
                      .uniqueRule = uniqueRule ? &*uniqueRule : nullptr});
        auto id = ids.begin();
        for (std::vector<Slice> slices = pump.read(); !slices.empty(); slices = pump.read()) {
            pump.write(std::move(slices), {})
                .forEachRow([&](const RowBatch&, size_t, Outcome outcome, const Problem* problem) {
                    --next.files[fileIndex].counts[Outcome::Rejected];
                    ++next.files[fileIndex].counts[outcome];
                    ++next.retriedRows;
                    m_job.rejects.noteRetry(next.commit, *id++, problem ? std::optional(*problem) : std::nullopt);
                });
            m_job.meter.advance(
                static_cast<double>(next.retriedRows - *m_retriedBefore) / static_cast<double>(m_rowCount), fileIndex);
            m_job.meter.count(next.counts());
            if (pump.commitIsDue())
                session.commit();
        }
    }

    JobContext& m_job;
    std::optional<std::vector<qint64>> m_chosen;
    std::vector<std::vector<qint64>> m_idsByFile;
    std::optional<qint64> m_retriedBefore;
    qint64 m_rowCount = 0;
};

} // namespace

Work retryWork(JobContext& job, std::optional<std::vector<qint64>> rowIds)
{
    return Retrier(job, std::move(rowIds));
}

} // namespace rowferry
