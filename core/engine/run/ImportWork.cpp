#include "core/engine/run/Emptying.h"
#include "core/engine/run/Preparation.h"
#include "core/engine/run/RowPump.h"
#include "core/engine/run/Work.h"
#include "core/model/Text.h"

#include <QFileInfo>

namespace rowferry {
namespace {

// Takes an import from its checkpoint to its end, on one connection.
class Importer
{
public:
    Importer(JobContext& job, Session& session)
        : m_job(job)
        , m_session(session)
        , m_fingerprints(job.record.files, job.stop)
        , m_allOrNothing(isAllOrNothing(job.record))
        , m_limit(job.record.files.front().profile.rejectLimit())
    {
    }

    void run()
    {
        m_job.meter.enter(Progress::Phase::Checking);
        const bool resumes = m_job.state.ledgerOpen;
        std::optional<PreparedFile> prepared;
        if (!m_job.record.files.front().settled)
            prepared = prepareImport(m_job, m_session.database(), m_fingerprints);
        m_session.start(m_allOrNothing);
        requireSameFiles();
        if (std::exchange(next().stoppedAtLimit, false) && m_job.state.limitReportedAt != m_job.state.checkpoint.commit)
            failAtLimit();

        m_job.meter.enter(Progress::Phase::Writing);
        m_job.meter.count(next().counts());
        while (!next().allFilesDone()) {
            if (!prepared)
                prepared = reopenFile(m_job, m_session.database(), next().fileIndex);
            if (!prepared->plan.table.canRollBack) {
                m_job.mayStartAgain = false;
                if (resumes) {
                    throw Failure(Failure::Kind::NeedsDecision,
                                  Tr::tr("%1 cannot roll back, so there is no telling which rows were saved, and this "
                                         "import cannot be resumed.")
                                      .arg(prepared->plan.table.name.display()));
                }
            }
            importFile(*std::exchange(prepared, std::nullopt));
        }

        m_job.meter.enter(Progress::Phase::Finishing);
        if (m_job.record.dryRun)
            saveTrialChanges(m_job.history, m_job.record.id, m_trialChanges);
        if (!m_job.state.checkpoint.allFilesDone())
            commit();
    }

private:
    Checkpoint& next() { return m_session.next(); }
    FileProgress& progress() { return next().files[next().fileIndex]; }
    const FileRecord& file() { return m_job.record.files[next().fileIndex]; }

    void requireSameFiles()
    {
        for (int index = next().fileIndex; index < next().files.size(); ++index) {
            const FileRecord& input = m_job.record.files[index];
            const QString& earlier = next().files[index].fingerprint;
            if (earlier.isEmpty() || earlier == m_fingerprints.of(input.path))
                continue;
            throw Failure(Failure::Kind::NeedsDecision,
                          (QFileInfo::exists(input.path)
                               ? Tr::tr("%1 has changed since the import began, so the import cannot be resumed. Put "
                                        "the original back, or forget the import.")
                               : Tr::tr("%1 is no longer there. Put it back to resume the import."))
                              .arg(input.path));
        }
    }

    void commit()
    {
        for (int index = 0; index < next().files.size(); ++index) {
            if (next().files[index].fingerprint.isEmpty())
                next().files[index].fingerprint = m_fingerprints.of(m_job.record.files[index].path);
        }
        m_session.commit();
    }

    void createTable(const Table& table)
    {
        Database& database = m_session.database();
        if (database.canRollBackSchemaChanges()) {
            m_session.beginWork();
            database.createTable(table);
        } else {
            // On a connection of its own, or it would commit the rows of the earlier files.
            Database::open(m_job.connection, {.stop = m_job.stop})->createTable(table);
            m_job.provisionalTables.append(table.name);
        }
    }

    void importFile(const PreparedFile& prepared)
    {
        const Plan& plan = prepared.plan;
        if (next().fileIndex == 0)
            emptyReplacedTables(m_job, m_session, plan);
        if (plan.createsTable)
            createTable(plan.table);

        RowPump::Options options{.fileIndex = next().fileIndex,
                                 .start = {next().position, next().recordsPastPosition},
                                 .rowsBefore = progress().counts.read(),
                                 .trialChanges = m_job.record.dryRun ? &m_trialChanges : nullptr};
        std::optional<UniqueRule> uniqueRule;
        if (UniqueRule::isIn(plan)) {
            options.uniqueRule = &uniqueRule.emplace(plan);
            options.start = {.recordsToSkip = options.rowsBefore}; // It has to see the earlier records again.
        }
        RowPump pump(m_job, m_session, plan, *prepared.source, options);

        while (writeBatch(pump)) {
            if (pump.commitIsDue())
                commit();
        }

        if (m_fingerprints.changedMeanwhile(file().path))
            throw Failure(Failure::Kind::Fatal, Tr::tr("%1 changed while it was being read.").arg(file().path));
        if (plan.settled.mode == Mode::Replace && progress().counts[Outcome::Inserted] == 0) {
            throw Failure(Failure::Kind::Fatal,
                          Tr::tr("%1 has no rows to put in %2, so the table was left as it was.")
                              .arg(file().displayName, file().table));
        }
        ++next().fileIndex;
        next().position = {};
        next().recordsPastPosition = 0;
    }

    bool writeBatch(RowPump& pump)
    {
        std::vector<Slice> slices;
        try {
            slices = pump.read();
        } catch (const Failure& failure) {
            // The rows before the damage are as good as any.
            if (failure.kind != Failure::Kind::Stopped && m_session.commitsAlongTheWay() && next().counts().read() > 0)
                commit();
            throw;
        }
        if (slices.empty())
            return false;

        std::optional<qint64> allowed;
        if (m_limit)
            allowed = std::max<qint64>(*m_limit - next().counts()[Outcome::Rejected], 0);
        const qint64 rejectedBefore = progress().counts[Outcome::Rejected];
        account(pump.write(std::move(slices), allowed));
        if (allowed && progress().counts[Outcome::Rejected] - rejectedBefore > *allowed)
            stopAtLimit();
        return true;
    }

    void account(const RowPump::Written& written)
    {
        constexpr qsizetype mostUnknownColumnsNamed = 50;
        FileProgress& tally = progress();
        written.forEachRow([&](const RowBatch& converted, size_t index, Outcome outcome, const Problem* problem) {
            ++tally.counts[outcome];
            if (!problem)
                return;
            const RecordBatch& records = converted.records;
            const auto flaw = std::ranges::lower_bound(records.flaws, index, {}, &Flaw::recordIndex);
            m_job.rejects.add(next().commit, next().fileIndex, records.lines[index], records.record(index), *problem,
                              flaw != records.flaws.end() && flaw->recordIndex == index ? &*flaw : nullptr);
            m_lastRejected = {*problem, records.lines[index]};
        });
        for (const Slice& slice : written.slices) {
            const RowBatch& converted = slice.chunk->result;
            if (slice.begin > 0)
                continue;
            tally.trimmedValues += converted.tidying.trimmedValues;
            tally.numbersWithLeadingZeros += converted.tidying.numbersWithLeadingZeros;
            tally.unknownColumns += converted.records.unknownColumns.mid(0, mostUnknownColumnsNamed);
            tally.unknownColumns.removeDuplicates();
            tally.unknownColumns = tally.unknownColumns.mid(0, mostUnknownColumnsNamed);
        }

        const Slice& last = written.slices.back();
        next().position = last.chunk->start;
        next().recordsPastPosition = static_cast<qint64>(last.end);

        // The chunk's end is known, and its start is where the one before it ended.
        if (last.chunk->fractionRead != m_chunkSpan.second)
            m_chunkSpan = {written.slices.size() > 1 ? std::prev(&last)->chunk->fractionRead : m_chunkSpan.second,
                           last.chunk->fractionRead};
        const double inChunk = static_cast<double>(last.end) / static_cast<double>(last.chunk->result.size());
        const double inFile =
            std::lerp(m_chunkSpan.first <= m_chunkSpan.second ? m_chunkSpan.first : 0, m_chunkSpan.second, inChunk);
        m_job.meter.advance((next().fileIndex + inFile) / static_cast<double>(next().files.size()), next().fileIndex);
        m_job.meter.count(next().counts());
    }

    [[noreturn]] void stopAtLimit()
    {
        const QString cause = describe(m_lastRejected.first, m_lastRejected.second, file().columns);
        if (!m_allOrNothing) {
            next().stoppedAtLimit = true;
            commit();
            failAtLimit(cause);
        }

        // Nothing is saved, but the user needs to see which rows were at fault.
        m_job.rejects.flush();
        for (const FileProgress& tally : std::as_const(next().files))
            m_job.uncommittedRejects.append(tally.counts[Outcome::Rejected]);
        throw Failure(Failure::Kind::Fatal,
                      (*m_limit == 0 ? Tr::tr("A row was rejected, so nothing was saved. %1").arg(cause)
                                     : Tr::tr("Too many rows were rejected (the limit is %1), so nothing was saved. %2")
                                           .arg(countText(*m_limit), cause)));
    }

    [[noreturn]] void failAtLimit(const QString& cause = {})
    {
        m_job.state.limitReportedAt = m_job.state.checkpoint.commit;
        throw Failure(Failure::Kind::Fatal,
                      Tr::tr("Too many rows were rejected (the limit is %1), so the import stopped there. %2")
                          .arg(countText(m_limit.value_or(0)), cause)
                          .trimmed());
    }

    JobContext& m_job;
    Session& m_session;
    const Fingerprints m_fingerprints;
    const bool m_allOrNothing;
    const std::optional<qint64> m_limit;
    QList<TrialChange> m_trialChanges;
    std::pair<Problem, qint64> m_lastRejected;
    std::pair<double, double> m_chunkSpan;
};

} // namespace

bool isAllOrNothing(const ImportRecord& record)
{
    return std::ranges::any_of(record.files, [](const FileRecord& file) { return file.profile.isAllOrNothing(); });
}

Work importWork(JobContext& job)
{
    return [&job](Session& session) { Importer(job, session).run(); };
}

} // namespace rowferry
