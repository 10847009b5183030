#pragma once

#include "core/model/Failure.h"
#include "core/model/ReadOptions.h"
#include "core/model/Record.h"

#include <functional>
#include <stop_token>

namespace rowferry {

// What opening a file found out.
struct SourceInfo
{
    struct TitleLine
    {
        qint64 line = 0;
        QString text;
    };

    ReadOptions settings; // As given, with the format and every layout setting that applies to it filled in.
    QStringList columns; // Never empty or repeated names.
    bool columnsAreFinal = true; // False for JSON and XML that go on past the sample.
    bool isRejectsExport = false; // Its two marker columns are not among `columns`.
    QString lineEnd;
    bool hasByteOrderMark = false;
    QList<TitleLine> titleLines; // Set aside above the header.
    QStringList sheets; // A workbook's visible sheets with data.
    QStringList recordLists; // The paths that could be the record list.
    QStringList notes;
};

// A run of whole records, cut from the input but not yet parsed.
struct Chunk
{
    SourcePosition start;
    size_t byteCount = 0; // Held in memory.
    double fractionRead = 0; // Of the input, at the chunk's end.
    std::function<RecordBatch()> parse; // Called once, on any thread, and possibly after the reader is gone.
    size_t certainRecordCount = 1; // It holds at least this many.
};

// What Chunk::parse throws when it meets damage that cutting could not see.
class DamagedChunk : public Failure
{
public:
    DamagedChunk(const Failure& damage, RecordBatch recordsBefore)
        : Failure(damage)
        , recordsBefore(std::make_shared<RecordBatch>(std::move(recordsBefore)))
    {
    }

    std::shared_ptr<RecordBatch> recordsBefore;
};

class ChunkReader
{
public:
    virtual ~ChunkReader() = default;

    // Empty at the end. Damage throws a Failure that says where, once the records before it have been handed out.
    virtual std::optional<Chunk> next() = 0;
};

// One table in a file. The records never depend on the chunk size, or on where reading starts.
class Source
{
public:
    virtual ~Source() = default;

    virtual const SourceInfo& info() const = 0;

    // Starts exactly at `from`, the start of an earlier chunk. Several readers may be open at once, on any threads.
    virtual std::unique_ptr<ChunkReader> read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const = 0;

    // Appends columns that the sample lacked, as RecordBatch::unknownColumns names them. Affects later readers only.
    virtual void addColumns(const QStringList& /*names*/) {}
};

// Looks at the start of the file only, so it is quick at any size. Throws a Failure that names the cause.
std::unique_ptr<Source> openSource(const QString& path, const ReadOptions& options);

} // namespace rowferry
