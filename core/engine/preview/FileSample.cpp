#include "core/engine/preview/FileSample.h"

#include "core/engine/ChunkPipeline.h"
#include "core/model/Text.h"

namespace rowferry {
namespace {

// A wide or heavy file gets fewer records, so that every edit is still answered at once.
constexpr qsizetype maxSampleRecords = 1000;
constexpr qsizetype minSampleRecords = 20;
constexpr qsizetype maxSampleCells = 50'000;
constexpr size_t maxSampleBytes = size_t{4} << 20;
constexpr size_t sampleChunkBytes = size_t{64} << 10;

QList<StoredCell> ownedCells(std::span<const Cell> cells)
{
    QList<StoredCell> owned;
    owned.reserve(std::ssize(cells));
    for (const Cell& cell : cells)
        owned.append({cell.kind, QByteArray(cell.data, cell.size)});
    return owned;
}

// Returns whether all of the batch fitted.
bool appendRecords(const RecordBatch& batch, qsizetype limit, QList<SampleRecord>& records)
{
    auto flaw = batch.flaws.begin();
    for (size_t index = 0; index < batch.size(); ++index) {
        if (records.size() == limit)
            return false;
        if (flaw != batch.flaws.end() && flaw->recordIndex == index) {
            records.append({batch.lines[index], ownedCells(flaw->cells), flaw->problem});
            if (flaw->cells.empty())
                records.last().cells.append({Cell::Kind::Bare, QByteArrayView(flaw->rawText).toByteArray()});
            ++flaw;
        } else {
            records.append({batch.lines[index], ownedCells(batch.record(index))});
        }
    }
    return true;
}

// Returns whether the file ended within the sample.
bool readFirstRecords(FileSample& sample, const std::stop_token& stop)
{
    const qsizetype width = std::max<qsizetype>(sample.info.columns.size(), 1);
    const qsizetype limit = std::clamp(maxSampleCells / width, minSampleRecords, maxSampleRecords);
    const std::unique_ptr<ChunkReader> reader = sample.source->read({}, sampleChunkBytes, stop);
    size_t byteCount = 0;
    while (const std::optional<Chunk> chunk = reader->next()) {
        try {
            if (byteCount >= maxSampleBytes || !appendRecords(chunk->parse(), limit, sample.records))
                return false;
        } catch (const DamagedChunk& damaged) {
            appendRecords(*damaged.recordsBefore, limit, sample.records);
            throw;
        }
        byteCount += chunk->byteCount;
    }
    return true;
}

} // namespace

FileSample readSample(const QString& path, const ReadOptions& reading, const std::stop_token& stop)
{
    FileSample sample{.path = path, .source = openSource(path, reading)};
    sample.info = sample.source->info();
    try {
        sample.isWholeFile = readFirstRecords(sample, stop);
    } catch (const Failure& failure) {
        throwIfStopped(stop);
        sample.damage = failure;
    }
    return sample;
}

std::shared_ptr<Source> sourceOf(const FileSample& sample)
{
    // Planning adds the columns that it finds further on, which must not happen under another thread.
    return sample.info.columnsAreFinal ? sample.source : openSource(sample.path, sample.info.settings);
}

qint64 countRecords(const FileSample& sample, const std::stop_token& stop)
{
    // One worker, since the user is busy with the set-up meanwhile.
    ChunkPipeline<qint64> pipeline(
        *sample.source, [](const RecordBatch& batch) { return static_cast<qint64>(batch.size()); }, {.workers = 1},
        stop);
    qint64 count = 0;
    while (const auto item = pipeline.next())
        count += item->result;
    return count;
}

QStringList firstLines(const QString& path, const std::optional<QString>& encoding, int count,
                       const std::stop_token& stop)
{
    constexpr int longestLine = 9999;
    const ReadOptions asOneColumn{
        .format = Format::FixedWidth, .encoding = encoding, .headerRow = 0, .widths = {longestLine}};
    QStringList lines;
    for (const SampleRecord& record : readSample(path, asOneColumn, stop).records.mid(0, count))
        lines.append(cellText(record, 0));
    return lines;
}

QString cellText(const SampleRecord& record, int columnIndex)
{
    constexpr qsizetype maxShownBytes = 2000;
    return columnIndex < record.cells.size() ? QString::fromUtf8(record.cells[columnIndex].text.left(maxShownBytes))
                                             : QString();
}

QStringList distinctTexts(const FileSample& sample, int columnIndex, int maxCount)
{
    QStringList texts;
    for (const SampleRecord& record : sample.records) {
        const QString text = record.flaw ? QString() : cellText(record, columnIndex).trimmed();
        if (!text.isEmpty() && !texts.contains(text))
            texts.append(text);
        if (texts.size() == maxCount)
            break;
    }
    return texts;
}

} // namespace rowferry
