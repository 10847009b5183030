#include "core/source/scan/RecordCutter.h"

#include "core/model/Failure.h"

namespace rowferry {

namespace {

class CutChunkReader : public ChunkReader
{
public:
    CutChunkReader(std::unique_ptr<RecordCutter> cutter, const ChunkShape& shape,
                   std::function<RecordBatch(const SharedRecords&)> parse)
        : m_cutter(std::move(cutter))
        , m_shape(shape)
        , m_parse(std::move(parse))
    {
    }

    std::optional<Chunk> next() override
    {
        constexpr size_t leastWeightOfCell = 4;
        constexpr size_t mostReservedBytes = 1024 * 1024;
        auto records = std::make_shared<CutRecords>(std::min(m_shape.bytes, mostReservedBytes));
        size_t weight = 0;
        while (records->size() == 0 || weight < m_shape.bytes) {
            const std::optional<RecordText> record = nextRecord();
            if (!record)
                break;
            records->add(*record);
            weight += std::max(record->text.size() + record->extraWeight, m_shape.width * leastWeightOfCell);
        }
        if (records->size() > 0) {
            return Chunk{.start = records->start(0),
                         .byteCount = weight,
                         .fractionRead = m_cutter->fractionRead(),
                         .parse = [parse = m_parse, records] { return parse(records); },
                         .certainRecordCount = records->size()};
        }
        if (m_damage)
            std::rethrow_exception(m_damage);
        return std::nullopt;
    }

private:
    // Holds damage back until the records before it have been handed out.
    std::optional<RecordText> nextRecord()
    {
        try {
            while (!m_ended) {
                const std::optional<RecordText> record = m_cutter->next();
                if (!record)
                    break;
                if (std::tie(record->start.byteOffset, record->start.line)
                    >= std::tie(m_shape.from.byteOffset, m_shape.from.line))
                    return record;
            }
        } catch (const Failure&) {
            m_damage = std::current_exception();
        }
        m_ended = true;
        return std::nullopt;
    }

    std::unique_ptr<RecordCutter> m_cutter;
    ChunkShape m_shape;
    std::function<RecordBatch(const SharedRecords&)> m_parse;
    bool m_ended = false;
    std::exception_ptr m_damage;
};

} // namespace

CutRecords::CutRecords(size_t expectedBytes)
{
    m_text.reserve(expectedBytes + expectedBytes / 8 + padding);
}

void CutRecords::add(const RecordText& record)
{
    m_records.push_back({m_used, record.text.size(), record.start});
    const size_t needed = m_used + record.text.size() + 1 + padding;
    if (needed > m_text.size())
        m_text.resize(std::max(needed, m_text.capacity()));
    m_used += record.text.copy(m_text.data() + m_used, record.text.size());
    m_text[m_used++] = '\n';
}

RecordSample sampleRecords(RecordCutter& cutter, size_t mostBytes, size_t mostRecords)
{
    auto records = std::make_shared<CutRecords>();
    try {
        for (size_t weight = 0; weight < mostBytes && records->size() < mostRecords;) {
            const std::optional<RecordText> record = cutter.next();
            if (!record)
                return {records, true};
            records->add(*record);
            weight += record->text.size() + record->extraWeight;
        }
    } catch (const Failure&) {
        if (records->size() == 0)
            throw;
    }
    return {records, false};
}

std::unique_ptr<ChunkReader> chunksOf(std::unique_ptr<RecordCutter> cutter, const ChunkShape& shape,
                                      std::function<RecordBatch(const SharedRecords&)> parse)
{
    return std::make_unique<CutChunkReader>(std::move(cutter), shape, std::move(parse));
}

} // namespace rowferry
