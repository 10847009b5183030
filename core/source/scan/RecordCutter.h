#pragma once

// JSON, XML and sheets are read in two steps. On the reader's thread a RecordCutter only finds where each record ends.
// The chunk tasks do the parsing.

#include "core/source/Source.h"

namespace rowferry {

struct RecordText
{
    std::string_view text;
    SourcePosition start; // Ascends from record to record, by offset and then by line.
    size_t extraWeight = 0; // Bytes that it will take once parsed, beyond what its text suggests.
};

class RecordCutter
{
public:
    virtual ~RecordCutter() = default;

    // Empty at the end. The text stays valid until the next call.
    virtual std::optional<RecordText> next() = 0;
    virtual double fractionRead() const = 0;
};

// Copies of some records, each followed by a line end.
class CutRecords
{
public:
    static constexpr size_t padding = 64; // Readable after the last record, as simdjson needs.

    explicit CutRecords(size_t expectedBytes = 0);
    void add(const RecordText& record);

    size_t size() const { return m_records.size(); }
    SourcePosition start(size_t index) const { return m_records[index].start; }
    std::string_view text(size_t index) const { return {m_text.data() + m_records[index].at, m_records[index].size}; }
    std::string_view allText() const { return {m_text.data(), m_used}; }

private:
    struct Entry
    {
        size_t at = 0;
        size_t size = 0;
        SourcePosition start;
    };

    std::string m_text;
    size_t m_used = 0;
    std::vector<Entry> m_records;
};

using SharedRecords = std::shared_ptr<const CutRecords>;

struct RecordSample
{
    SharedRecords records;
    bool isWhole = false;
};

// The first records. Damage after the first is left for the import to meet.
RecordSample sampleRecords(RecordCutter& cutter, size_t mostBytes, size_t mostRecords);

struct ChunkShape
{
    SourcePosition from; // Earlier records are skipped.
    size_t bytes = 0;
    size_t width = 0; // A short record still takes a cell for every column.
};

std::unique_ptr<ChunkReader> chunksOf(std::unique_ptr<RecordCutter> cutter, const ChunkShape& shape,
                                      std::function<RecordBatch(const SharedRecords&)> parse);

} // namespace rowferry
