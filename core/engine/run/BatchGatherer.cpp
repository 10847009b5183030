#include "core/engine/run/BatchGatherer.h"

namespace rowferry {
namespace {

size_t bytesHeldBy(const ConvertedChunk& chunk)
{
    constexpr size_t writersBytesPerRow = 160;
    constexpr size_t bytesPerProblem = 400;
    const RowBatch& rows = chunk.result;
    return chunk.byteCount + rows.records.cells.capacity() * sizeof(Cell) + rows.records.arena.bytes()
        + rows.values.capacity() * sizeof(Value) + rows.arena.bytes() + rows.problems.size() * bytesPerProblem
        + rows.size() * writersBytesPerRow;
}

PipelineOptions startingAt(PipelineOptions options, SourcePosition position)
{
    options.from = position;
    return options;
}

} // namespace

BatchGatherer::BatchGatherer(const Source& source, const RowConverter& converter, UniqueRule* uniqueRule, Start start,
                             PipelineOptions options, const std::stop_token& stop)
    : m_pipeline(
        source, [&converter](RecordBatch records) { return converter.convert(std::move(records)); },
        startingAt(options, start.position), stop)
    , m_uniqueRule(uniqueRule)
    , m_toSkip(static_cast<size_t>(start.recordsToSkip))
{
}

bool BatchGatherer::takeChunk()
{
    while (!m_chunk || m_taken == m_chunk->result.size()) {
        m_chunk.reset();
        std::optional<ConvertedChunk> chunk = m_pipeline.next();
        if (!chunk)
            return false;
        m_chunk = std::make_shared<ConvertedChunk>(std::move(*chunk));
        if (m_uniqueRule)
            m_uniqueRule->apply(m_chunk->result);
        m_taken = std::min(m_toSkip, m_chunk->result.size());
        m_toSkip -= m_taken;
    }
    return true;
}

std::vector<Slice> BatchGatherer::next(size_t maxRows, size_t enoughBytes)
{
    std::vector<Slice> slices = nextUndamaged(maxRows, enoughBytes);
    if (slices.empty() && m_damage)
        std::rethrow_exception(m_damage);
    return slices;
}

std::vector<Slice> BatchGatherer::nextUndamaged(size_t maxRows, size_t enoughBytes)
{
    std::vector<Slice> slices;
    try {
        for (size_t bytes = 0; !m_damage && maxRows > 0 && bytes < enoughBytes && takeChunk();
             bytes += bytesHeldBy(*m_chunk)) {
            const size_t count = std::min(maxRows, m_chunk->result.size() - m_taken);
            slices.push_back({m_chunk, m_taken, m_taken + count});
            m_taken += count;
            maxRows -= count;
        }
    } catch (const Failure&) {
        m_damage = std::current_exception();
    }
    return slices;
}

} // namespace rowferry
