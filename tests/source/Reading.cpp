#include "tests/source/Reading.h"

namespace rowferry::test {

QByteArray spellRecord(qint64 line, std::span<const Cell> cells)
{
    QByteArrayList texts;
    for (const Cell& cell : cells) {
        const QByteArray text(cell.data, cell.size);
        if (cell.kind == Cell::Kind::Null)
            texts.append("~");
        else
            texts.append(cell.kind == Cell::Kind::Quoted ? '<' + text + '>' : text);
    }
    return QByteArray::number(line) + ':' + texts.join('|');
}

QByteArrayList readRecords(const Source& source, size_t chunkBytes, SourcePosition from)
{
    return readRecords(*source.read(from, chunkBytes, {}));
}

QByteArrayList readRecords(ChunkReader& reader)
{
    QByteArrayList records;
    while (const std::optional<Chunk> chunk = reader.next()) {
        const RecordBatch batch = chunk->parse();
        auto flaw = batch.flaws.begin();
        for (size_t index = 0; index < batch.size(); ++index) {
            if (flaw != batch.flaws.end() && flaw->recordIndex == index)
                records.append(QByteArray::number(batch.lines[index]) + '!' + (flaw++)->problem.reason.toUtf8());
            else
                records.append(spellRecord(batch.lines[index], batch.record(index)));
        }
    }
    return records;
}

} // namespace rowferry::test
