#include "core/engine/plan/ReadAhead.h"

#include "core/engine/ChunkPipeline.h"
#include "core/mapping/convert/RecordFilter.h"
#include "core/source/Limits.h"

#include <QSet>

namespace rowferry {

namespace {

// These are fixed, so that how far planning reads never depends on the import's load settings.
constexpr size_t surveyChunkBytes = 256 * 1024;
constexpr size_t leastThoroughBytes = 8 * 1024 * 1024;
constexpr size_t mostSampleBytes = 4 * 1024 * 1024;
constexpr qint64 sampleRecords = 1000;

class ChunkSurveyor
{
public:
    ChunkSurveyor(const Plan& plan, const std::map<int, ColumnSurvey::Aim>& aims)
        : m_filter(plan.settled.filters, plan.fileColumns)
    {
        for (const auto& [slot, aim] : aims) {
            m_blank.columns.try_emplace(slot, aim, plan.settled.reading);
            m_cleaners.try_emplace(slot, plan.columns[slot], plan.settled);
        }
    }

    const FileSurvey& blank() const { return m_blank; }

    FileSurvey survey(const RecordBatch& records) const
    {
        FileSurvey survey = m_blank;
        survey.lateColumns = records.unknownColumns;
        survey.recordCount = static_cast<qint64>(records.size());
        const std::vector<Outcome> outcomes = m_filter.sort(records);
        for (auto& [slot, column] : survey.columns)
            column.add(records, outcomes, m_cleaners.at(slot));
        return survey;
    }

private:
    RecordFilter m_filter;
    std::map<int, CellCleaner> m_cleaners;
    FileSurvey m_blank;
};

void mergeSurvey(FileSurvey& survey, const FileSurvey& later, QSet<QString>& knownLateColumns)
{
    for (auto& [slot, column] : survey.columns)
        column.merge(later.columns.at(slot));
    survey.recordCount += later.recordCount;
    for (const QString& name : later.lateColumns) {
        if (!knownLateColumns.contains(name))
            survey.lateColumns.append(*knownLateColumns.insert(name));
    }
}

} // namespace

const ColumnSurvey* FileSurvey::ofSlot(int slot) const
{
    const auto found = columns.find(slot);
    return found == columns.end() ? nullptr : &found->second;
}

FileSurvey readAhead(const Source& source, const Plan& plan, const std::map<int, ColumnSurvey::Aim>& aims,
                     const PlanningOptions& options, const std::function<bool(const FileSurvey&)>& wantsMore)
{
    const bool isSample = options.depth == PlanningOptions::Depth::Sample;
    const ChunkSurveyor surveyor(plan, aims);
    FileSurvey survey = surveyor.blank();
    QSet<QString> knownLateColumns;
    size_t byteCount = 0;
    const auto hasSeenEnough = [&] {
        // Past the limit, the source refuses the late columns: there is no use in collecting more.
        if (survey.lateColumns.size() > static_cast<qsizetype>(largestColumnCount))
            return true;
        if (isSample)
            return survey.recordCount >= sampleRecords || byteCount >= mostSampleBytes;
        return byteCount >= leastThoroughBytes && !wantsMore(survey);
    };

    const PipelineOptions pipelineOptions{.workers = options.workers,
                                          .chunkBytes = surveyChunkBytes,
                                          .queueBytes = surveyChunkBytes * (isSample ? 1 : 8)};
    ChunkPipeline<FileSurvey> pipeline(
        source, [&surveyor](const RecordBatch& records) { return surveyor.survey(records); }, pipelineOptions,
        options.stop);
    try {
        while (const auto item = pipeline.next()) {
            if (hasSeenEnough())
                return survey;
            mergeSurvey(survey, item->result, knownLateColumns);
            byteCount += item->byteCount;
            if (options.onProgress)
                options.onProgress(item->fractionRead);
        }
    } catch (const Failure& failure) {
        // A preview shows what comes before the damage. The thorough plan reports it.
        if (!isSample || failure.kind != Failure::Kind::Fatal)
            throw;
        return survey;
    }
    survey.isComplete = true;
    return survey;
}

} // namespace rowferry
