#pragma once

#include "core/model/ReadOptions.h"
#include "core/model/RejectedRow.h"

namespace rowferry {

// The file that the rows came from, as its SourceInfo described it.
struct RejectsOrigin
{
    QStringList columns;
    ReadOptions settings;
    QString lineEnd;
    bool hasByteOrderMark = false;
};

// Writes rejected rows, one at a time, to a file that imports again once it is corrected. Every step may throw a
// Failure. Nothing is at the path, and an older file there is untouched, until finish() returns.
class RejectsWriter
{
public:
    virtual ~RejectsWriter() = default;

    virtual void add(const RejectedRow& row) = 0; // Writes its current cells, edits included.
    virtual void finish() = 0;
};

// A workbook if the path ends in .xlsx, otherwise delimited text. The caller makes sure that it is not the input.
std::unique_ptr<RejectsWriter> createRejectsWriter(const QString& path, const RejectsOrigin& origin);

} // namespace rowferry
