#include "core/source/nested/NestedSource.h"

#include "core/model/Text.h"
#include "core/source/Limits.h"

namespace rowferry {

namespace {

QString someOf(const QStringList& lists)
{
    constexpr qsizetype mostNamed = 8;
    return lists.mid(0, mostNamed).join(u", "_s) + (lists.size() > mostNamed ? u", …"_s : QString());
}

} // namespace

NestedSource::NestedSource(SourceInfo info, OpenCutter openCutter, Parse parse,
                           const std::optional<RecordSample>& sample, SourcePosition firstRecord)
    : m_info(std::move(info))
    , m_openCutter(std::move(openCutter))
    , m_parse(std::move(parse))
    , m_firstRecord(firstRecord)
{
    if (sample) {
        m_info.columns = parseUpToDamage([&] { return m_parse(sample->records, {}); }).unknownColumns;
        m_info.columnsAreFinal = sample->isWhole;
    }
    appendColumns(std::exchange(m_info.columns, {}));
}

std::unique_ptr<ChunkReader> NestedSource::read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const
{
    return chunksOf(
        m_openCutter(from, stop), {from == SourcePosition() ? m_firstRecord : from, chunkBytes, m_columns->size()},
        [parse = m_parse, columns = m_columns](const SharedRecords& records) { return parse(records, *columns); });
}

void NestedSource::addColumns(const QStringList& names)
{
    appendColumns(names);
}

void NestedSource::appendColumns(const QStringList& names)
{
    auto columns = std::make_shared<ColumnsByPath>(*m_columns);
    for (const QString& name : names) {
        if (columns->emplace(name.toStdString(), static_cast<int>(columns->size())).second)
            m_info.columns.append(name);
    }
    if (columns->size() > largestColumnCount)
        throw tooManyColumns();
    m_columns = std::move(columns);
}

QByteArray decodedStart(const TextInput& input)
{
    constexpr qsizetype size = 256 * 1024;
    QByteArray start(size, Qt::Uninitialized);
    start.resize(static_cast<qsizetype>(input.open()->read(start.data(), size)));
    input.requireDecodable(toView(start), start.size() < size);
    return start;
}

RecordSample sampleNestedRecords(RecordCutter& cutter)
{
    constexpr size_t mostBytes = 2 * 1024 * 1024;
    constexpr size_t mostRecords = 20'000;
    return sampleRecords(cutter, mostBytes, mostRecords);
}

RecordBatch parseUpToDamage(const std::function<RecordBatch()>& parse)
{
    try {
        return parse();
    } catch (const DamagedChunk& damage) {
        if (damage.recordsBefore->size() == 0)
            throw;
        return std::move(*damage.recordsBefore);
    }
}

QString noteOnOtherLists(const QString& chosen, const QStringList& lists)
{
    return Tr::tr(
               "The rows are read from %1. The file also holds %2: to read that, choose the record list (--records).")
        .arg(chosen, someOf(lists));
}

Failure noSuchRecordList(const QString& fileName, const QString& path, const QStringList& lists)
{
    const QString message = lists.isEmpty()
        ? Tr::tr("%1 has no records at \"%2\". Choose another record list (--records).").arg(fileName, path)
        : Tr::tr("%1 has no records at \"%2\". Choose another record list (--records): %3.")
              .arg(fileName, path, someOf(lists));
    return {Failure::Kind::NeedsDecision, message};
}

} // namespace rowferry
