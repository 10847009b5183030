#pragma once

#include "core/engine/run/AheadWriter.h"
#include "core/engine/run/BatchGatherer.h"
#include "core/engine/run/ColumnTotals.h"
#include "core/engine/run/Session.h"
#include "core/engine/undo/UndoRecorder.h"
#include "core/history/TrialChanges.h"

namespace rowferry {

// Takes one source into one table, a batch at a time, for an import and a retry alike. It keeps the totals, notes and
// undo data in step. Counting the rows and committing are left to the caller.
class RowPump
{
public:
    struct Options
    {
        int fileIndex = 0;
        BatchGatherer::Start start;
        qint64 rowsBefore = 0; // How many the job had dealt with at `start`.
        UniqueRule* uniqueRule = nullptr;
        QList<TrialChange>* trialChanges = nullptr;
    };

    // The rows of a batch, once written.
    struct Written
    {
        std::vector<Slice> slices;
        WriteBatch batch;

        // Calls `visit(converted, index, outcome, problem)` for each row; the problem is null unless it is rejected.
        template <typename Visit>
        void forEachRow(Visit visit) const
        {
            size_t row = 0;
            for (const Slice& slice : slices) {
                const RowBatch& converted = slice.chunk->result;
                for (size_t index = slice.begin; index < slice.end; ++index, ++row) {
                    const Problem* problem = nullptr;
                    if (batch.outcomes[row] == Outcome::Rejected) {
                        const auto own = converted.problems.find(index);
                        problem = own != converted.problems.end() ? &own->second : &batch.problems.at(row);
                    }
                    visit(converted, index, batch.outcomes[row], problem);
                }
            }
        }
    };

    // The table must exist.
    RowPump(JobContext& job, Session& session, const Plan& plan, const Source& source, const Options& options);

    // Empty at the end. Throws if the file is damaged here, and then nothing has been written for that call.
    std::vector<Slice> read();
    // The result ends early, with a rejected row, if that is one more than allowed.
    Written write(std::vector<Slice> slices, std::optional<qint64> rejectsAllowed);

    bool commitIsDue() const;

private:
    size_t rowsPerBatch() const;
    size_t bytesPerBatch() const;
    WriteBatch assemble(const std::vector<Slice>& slices) const;
    size_t writeOnFirst(WriteBatch& batch, std::optional<qint64> rejectsAllowed);
    void workAhead(const Written& earlier);
    WriteBatch finishWorkAhead();
    [[noreturn]] void startAgainOnOneConnection();
    void takeStock(const Written& written, std::optional<UndoRecorder>& undo);
    void listTrialChanges(const WriteBatch& batch, const std::vector<qint64>& lines);
    void resizeBatches(double seconds);

    JobContext& m_job;
    Session& m_session;
    const Plan& m_plan;
    const Options m_options;
    const RowConverter m_converter;
    BatchGatherer m_gatherer;
    TableWriter m_writer;
    std::optional<UndoRecorder> m_undo;
    ColumnTotals m_totals;

    bool m_usesSecond;
    std::vector<Slice> m_slicesAhead; // These two hold the rows that the second connection reads.
    std::vector<Slice> m_slicesBehind;
    std::optional<AheadWriter> m_second;
    std::optional<UndoRecorder> m_secondUndo;

    size_t m_batchBytes;
    qint64 m_rowsDone = 0;
    qint64 m_trialRows = 0;
    const Clock::time_point m_started = Clock::now();
};

} // namespace rowferry
