#include "core/engine/ChunkPipeline.h"
#include "core/model/Names.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

// Chunks of one record each, numbered from 1, and then damage.
class CountingSource : public Source
{
public:
    static constexpr qint64 chunkCount = 500;
    static constexpr size_t bytesPerChunk = 100;
    mutable std::atomic<qint64> handedOut = 0;

    const SourceInfo& info() const override { return m_info; }
    std::unique_ptr<ChunkReader> read(SourcePosition, size_t, std::stop_token) const override
    {
        return std::make_unique<Reader>(handedOut);
    }

private:
    struct Reader : ChunkReader
    {
        explicit Reader(std::atomic<qint64>& count)
            : count(count)
        {
        }

        std::optional<Chunk> next() override
        {
            if (count == chunkCount)
                throw Failure(Failure::Kind::Fatal, "damaged");
            return Chunk{.byteCount = bytesPerChunk,
                         .parse = [line = ++count] { return RecordBatch{.lines = {line}}; }};
        }

        std::atomic<qint64>& count;
    };

    SourceInfo m_info;
};

class ChunkPipelineTest : public QObject
{
    Q_OBJECT

    static qint64 firstLine(const RecordBatch& batch) { return batch.lines.front(); }

private slots:
    void keepsOrderAndBoundThenReportsDamage()
    {
        const CountingSource source;
        ChunkPipeline<qint64> pipeline(source, firstLine, {.workers = 4, .queueBytes = 1000}, {});
        for (qint64 line = 1; line <= CountingSource::chunkCount; ++line) {
            QCOMPARE(pipeline.next()->result, line);
            QVERIFY(source.handedOut <= line + 11);
        }
        QCOMPARE(failureOf([&] { pipeline.next(); }).value().message, "damaged");
    }

    void stops()
    {
        const CountingSource source;
        std::stop_source stop;
        ChunkPipeline<qint64> pipeline(source, firstLine, {.queueBytes = 1000}, stop.get_token());
        stop.request_stop();
        QCOMPARE(failureOf([&] { pipeline.next(); }).value().kind, Failure::Kind::Stopped);
    }
};

ROWFERRY_TEST(ChunkPipelineTest);

} // namespace rowferry::test

#include "ChunkPipelineTest.moc"
