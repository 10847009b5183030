#pragma once

#include "core/model/Failure.h"
#include "core/model/RejectedRow.h"
#include "core/source/Source.h"

namespace rowferry {

struct SampleRecord
{
    qint64 line = 0;
    QList<StoredCell> cells; // A flawed record may have more or fewer than the file has columns.
    std::optional<Problem> flaw;
};

// The first records of a file, as the import's own reader gives them.
struct FileSample
{
    QString path;
    SourceInfo info;
    QList<SampleRecord> records;
    bool isWholeFile = false;
    std::optional<Failure> damage; // What ended the sample early.

    // Opening a workbook takes a while, so the source is kept. Reach it through sourceOf().
    std::shared_ptr<Source> source;
};

// Quick at any file size. Throws a Failure if the file cannot be opened.
FileSample readSample(const QString& path, const ReadOptions& reading, const std::stop_token& stop);

// A source that the caller may plan with while other threads do the same.
std::shared_ptr<Source> sourceOf(const FileSample& sample);

// Reads the whole file.
qint64 countRecords(const FileSample& sample, const std::stop_token& stop);

// The first lines of a text file that are not blank, uncut, for marking the widths of its columns.
QStringList firstLines(const QString& path, const std::optional<QString>& encoding, int count,
                       const std::stop_token& stop);

// The text of one cell of the sample. Empty where the record has no such cell.
QString cellText(const SampleRecord& record, int columnIndex);

// The first few different texts in a column, none of them empty.
QStringList distinctTexts(const FileSample& sample, int columnIndex, int maxCount);

} // namespace rowferry
