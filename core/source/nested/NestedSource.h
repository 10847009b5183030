#pragma once

#include "core/source/input/TextInput.h"
#include "core/source/nested/RecordBuilder.h"

namespace rowferry {

// Records whose fields name themselves, as in JSON and XML. The columns are the fields of the first records.
class NestedSource : public Source
{
public:
    // The cutter may start anywhere up to the position.
    using OpenCutter = std::function<std::unique_ptr<RecordCutter>(SourcePosition, const std::stop_token&)>;
    using Parse = std::function<RecordBatch(const SharedRecords&, const ColumnsByPath&)>;

    // Where the records do not name their fields, `info` brings the columns and there is no `sample`.
    NestedSource(SourceInfo info, OpenCutter openCutter, Parse parse, const std::optional<RecordSample>& sample,
                 SourcePosition firstRecord = {});

    const SourceInfo& info() const override { return m_info; }
    std::unique_ptr<ChunkReader> read(SourcePosition from, size_t chunkBytes, std::stop_token stop) const override;
    void addColumns(const QStringList& names) override;

private:
    void appendColumns(const QStringList& names);

    SourceInfo m_info;
    OpenCutter m_openCutter;
    Parse m_parse;
    SourcePosition m_firstRecord;
    std::shared_ptr<const ColumnsByPath> m_columns = std::make_shared<ColumnsByPath>();
};

// The start of the text. Throws a Failure if it does not decode.
QByteArray decodedStart(const TextInput& input);

RecordSample sampleNestedRecords(RecordCutter& cutter);

// Damage after the first record is left for the import to meet.
RecordBatch parseUpToDamage(const std::function<RecordBatch()>& parse);

// Says which list was taken for the records, if there were others.
QString noteOnOtherLists(const QString& chosen, const QStringList& lists);
Failure noSuchRecordList(const QString& fileName, const QString& path, const QStringList& lists);

} // namespace rowferry
