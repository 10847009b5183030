#pragma once

#include "core/engine/ChunkPipeline.h"
#include "core/mapping/RowConverter.h"
#include "core/mapping/UniqueRule.h"

namespace rowferry {

using ConvertedChunk = ChunkPipeline<RowBatch>::Item;

// Some of a chunk's rows.
struct Slice
{
    std::shared_ptr<ConvertedChunk> chunk;
    size_t begin = 0;
    size_t end = 0;
};

// Runs a source through the converter, and deals the rows out in batches of the size that the writer wants, whatever
// the size of the chunks.
class BatchGatherer
{
public:
    struct Start
    {
        SourcePosition position;
        qint64 recordsToSkip = 0;
    };

    // `uniqueRule` may be null. It also sees the skipped records.
    BatchGatherer(const Source& source, const RowConverter& converter, UniqueRule* uniqueRule, Start start,
                  PipelineOptions options, const std::stop_token& stop);

    // At most `maxRows`, and no further chunk once it holds `enoughBytes`. Empty at the end. Damage in the file is
    // thrown only when the rows before it have been handed out.
    std::vector<Slice> next(size_t maxRows, size_t enoughBytes);
    std::vector<Slice> nextUndamaged(size_t maxRows, size_t enoughBytes); // Leaves the throwing to next().

private:
    bool takeChunk();

    ChunkPipeline<RowBatch> m_pipeline;
    UniqueRule* const m_uniqueRule;
    size_t m_toSkip;
    std::shared_ptr<ConvertedChunk> m_chunk;
    size_t m_taken = 0;
    std::exception_ptr m_damage;
};

} // namespace rowferry
