#include "tests/formats/Tables.h"

#include "core/model/Text.h"
#include "tests/support/Scratch.h"

namespace rowferry::test {

namespace {

QString spell(const Cell& cell)
{
    if (cell.kind == Cell::Kind::Absent || cell.kind == Cell::Kind::Null)
        return cell.kind == Cell::Kind::Null ? "~" : "-";
    return cell.kind == Cell::Kind::Quoted ? '<' + toQString(cell.text()) + '>' : toQString(cell.text());
}

struct Reading
{
    QStringList records;
    size_t cellCount = 0;
    std::vector<std::pair<SourcePosition, qsizetype>> starts; // With the count of the records before.

    Reading(const Source& source, SourcePosition from, size_t chunkBytes)
    {
        try {
            const std::unique_ptr<ChunkReader> reader = source.read(from, chunkBytes, {});
            while (const std::optional<Chunk> chunk = reader->next()) {
                starts.emplace_back(chunk->start, records.size());
                add(chunk->parse());
                if (isCutShort())
                    break;
            }
        } catch (const DamagedChunk& damage) {
            add(*damage.recordsBefore);
            if (!isCutShort())
                records.append("FAILED: " + damage.message);
        } catch (const Failure& failure) {
            records.append("FAILED: " + failure.message);
        }
    }

    bool isCutShort() const { return cellCount > 20'000; }

    void add(const RecordBatch& batch)
    {
        for (size_t index = 0; index < batch.size() && !isCutShort(); ++index) {
            cellCount += batch.width + 1;
            QStringList cells;
            std::ranges::transform(batch.record(index), std::back_inserter(cells), spell);
            const auto flaw = std::ranges::find(batch.flaws, index, &Flaw::recordIndex);
            records.append(QString::number(batch.lines[index])
                           + (flaw == batch.flaws.end() ? ':' + cells.join('|') : '!' + flaw->problem.reason));
        }
    }
};

QString difference(const QStringList& expected, const QStringList& found)
{
    return readingsDiffer + expected.join("; ") + " AGAINST " + found.join("; ");
}

} // namespace

QString tableOf(const QString& fileName, const QByteArray& content, const ReadOptions& options)
{
    const Scratch scratch;
    std::unique_ptr<Source> source;
    if (const auto failure = failureOf([&] { source = openSource(scratch.write(fileName, content), options); }))
        return "FAILED: " + failure->message;

    const Reading whole(*source, {}, 32 * 1024);
    const Reading pieces(*source, {}, 1);
    if (pieces.records != whole.records)
        return difference(whole.records, pieces.records);
    constexpr size_t mostRestarts = 4;
    for (size_t index = 0; !whole.isCutShort() && index < pieces.starts.size();
         index += 1 + pieces.starts.size() / mostRestarts) {
        const auto [start, countBefore] = pieces.starts[index];
        if (const Reading rest(*source, start, 64); rest.records != whole.records.mid(countBefore))
            return difference(whole.records.mid(countBefore), rest.records);
    }
    return (QStringList{source->info().columns.join('|')} + whole.records).join("; ");
}

} // namespace rowferry::test
