#include "core/source/text/TextChunker.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"
#include "core/source/text/CsvScanner.h"
#include "core/source/text/TextRecords.h"

namespace rowferry {
namespace {

// Chunks are slices of shared buffers, so only the unfinished record at the end of a buffer is ever copied.
class TextChunker final : public ChunkReader
{
public:
    TextChunker(std::shared_ptr<const TextTable> table, SourcePosition from, size_t chunkBytes, std::stop_token stop)
        : m_table(std::move(table))
        , m_chunkBytes(std::max<size_t>(chunkBytes, 1))
        , m_recordWeight(std::max(m_table->width, smallestRecordWeight))
        , m_stop(std::move(stop))
        , m_stream(m_table->input.open(from.byteOffset, m_stop))
        , m_position(from)
    {
        for (const char byte : " \t\r\x1A" + dialect().delimiter + dialect().quote.value_or(' '))
            m_mayBeBlank[static_cast<uchar>(byte)] = true;
    }

    std::optional<Chunk> next() override
    {
        for (;;) {
            throwIfStopped(m_stop);
            if (const Cut cut = findCut(); cut.recordCount > 0)
                return take(cut);
            if (m_ended)
                return std::nullopt;
            if (m_unread.size() > largestRecordBytes + longestLineEnd)
                giveUpOnLongRecord();
            else
                readMore();
        }
    }

private:
    // A parsed record takes room however short it is, so it counts as at least this many bytes, or one for each cell.
    static constexpr size_t smallestRecordWeight = 16;
    static constexpr size_t longestLineEnd = 2;

    struct Cut
    {
        size_t byteCount = 0;
        size_t recordCount = 0; // With blank rows.
        size_t certainRecordCount = 0;
        qint64 lineCount = 0;
    };

    const TextDialect& dialect() const { return m_table->dialect; }

    Cut findCut()
    {
        Cut cut;
        const std::string_view lines = m_unread.substr(0, m_wholeLineBytes);
        if (lines.empty())
            return cut;
        CsvScanner scanner(lines, dialect(), !m_ended, CsvScanner::Detail::RecordsOnly);
        scanner.setBrokenUntil(lines.data()
                               + std::clamp<qint64>(m_brokenUntil - m_position.byteOffset, 0, std::ssize(lines)));
        while (!scanner.atEnd() && std::max(cut.byteCount, cut.recordCount * m_recordWeight) < m_chunkBytes) {
            const ScannedRecord record = scanner.next([](const RawField&) {});
            if (record.kind == ScannedRecord::Kind::Unfinished)
                break;
            if (record.text.size() > largestRecordBytes)
                throw recordTooLarge(m_position.line + cut.lineCount);
            cut.byteCount = static_cast<size_t>(scanner.position() - lines.data());
            cut.lineCount += record.lineCount;
            ++cut.recordCount;
            if (!std::ranges::all_of(record.text, [this](char byte) { return m_mayBeBlank[static_cast<uchar>(byte)]; }))
                ++cut.certainRecordCount;
        }
        m_brokenUntil = std::max(m_brokenUntil, m_position.byteOffset + (scanner.brokenUntil() - lines.data()));
        return cut;
    }

    Chunk take(const Cut& cut)
    {
        const TextSlice slice{m_buffer, m_unread.substr(0, cut.byteCount), m_position.line, cut.recordCount};
        Chunk chunk{.start = m_position,
                    .byteCount = std::max(cut.byteCount, cut.recordCount * m_recordWeight),
                    .fractionRead = m_stream->fractionRead(),
                    .parse = [table = m_table, slice] { return parseTextRecords(*table, slice); },
                    .certainRecordCount = cut.certainRecordCount};
        m_unread.remove_prefix(cut.byteCount);
        m_wholeLineBytes -= cut.byteCount;
        m_position.byteOffset += static_cast<qint64>(cut.byteCount);
        m_position.line += cut.lineCount;
        return chunk;
    }

    // Grows by a factor while a record is unfinished, so that scanning it again and again stays linear.
    void readMore()
    {
        const size_t kept = m_unread.size();
        const size_t room = largestRecordBytes + longestLineEnd + 1 - kept;
        const size_t wanted = std::min(std::max(m_chunkBytes - std::min(kept, m_chunkBytes), kept * 3), room);
        std::shared_ptr<char[]> buffer = std::make_unique_for_overwrite<char[]>(kept + wanted);
        m_unread.copy(buffer.get(), kept);
        m_buffer = std::move(buffer);

        size_t count = readNamingLine(m_buffer.get() + kept, wanted);
        m_ended = count == 0;
        if (m_ended && kept > 0 && m_buffer[kept - 1] != '\n')
            m_buffer[kept + count++] = '\n';
        m_unread = {m_buffer.get(), kept + count};
        m_wholeLineBytes = wholeLines(m_unread, dialect()).size();
    }

    size_t readNamingLine(char* buffer, size_t size)
    {
        try {
            return m_stream->read(buffer, size);
        } catch (Failure& failure) {
            failure.message =
                Tr::tr("Reading stopped at line %1. %2").arg(QString::number(m_position.line), failure.message);
            throw;
        }
    }

    // A record past the limit is either that large, or has a quote that never closes and costs only its first line.
    // Reading on to the next single quote tells which, without keeping the text.
    void giveUpOnLongRecord()
    {
        if (m_wholeLineBytes == 0)
            throw recordTooLarge(m_position.line);
        qint64 offset = m_position.byteOffset + static_cast<qint64>(m_wholeLineBytes);
        const std::unique_ptr<ByteStream> ahead = m_table->input.open(offset, m_stop);
        bool afterSingleQuote = false;
        for (QByteArray block; !(block = ahead->readUpTo(1024 * 1024)).isEmpty();) {
            throwIfStopped(m_stop);
            for (const char byte : std::as_const(block)) {
                if (byte == dialect().quote) {
                    afterSingleQuote = !afterSingleQuote;
                } else if (afterSingleQuote) {
                    if (byte == '\n' || byte == '\r' || byte == dialect().delimiter.front())
                        throw recordTooLarge(m_position.line);
                    m_brokenUntil = offset;
                    return;
                }
                ++offset;
            }
        }
        if (afterSingleQuote)
            throw recordTooLarge(m_position.line);
        m_brokenUntil = offset;
    }

    const std::shared_ptr<const TextTable> m_table;
    const size_t m_chunkBytes;
    const size_t m_recordWeight;
    const std::stop_token m_stop;
    const std::unique_ptr<ByteStream> m_stream;
    std::array<bool, 256> m_mayBeBlank{};

    std::shared_ptr<char[]> m_buffer;
    std::string_view m_unread;
    size_t m_wholeLineBytes = 0; // Of m_unread.
    SourcePosition m_position; // Of m_unread.
    qint64 m_brokenUntil = 0; // As a byte offset: see CsvScanner.
    bool m_ended = false;
};

} // namespace

std::unique_ptr<ChunkReader> readTextChunks(std::shared_ptr<const TextTable> table, SourcePosition from,
                                            size_t chunkBytes, std::stop_token stop)
{
    return std::make_unique<TextChunker>(std::move(table), from, chunkBytes, std::move(stop));
}

} // namespace rowferry
