#pragma once

#include "core/history/RejectStore.h"

namespace rowferry {

struct RejectExportOptions
{
    QString path; // A workbook if it ends in .xlsx, otherwise CSV.
    bool withEdits = true;
    RejectStore::List list = RejectStore::List::Import;
    std::optional<int> fileIndex; // Only this file of the import.
    std::stop_token stop;
};

struct RejectExport
{
    QStringList paths;
    qint64 rowCount = 0;
};

// Where several files of an import have rejected rows, each gets an export of its own, named after `path` and
// itself: rejected-orders.csv. Throws a Failure, and then leaves no part of a file behind.
RejectExport exportRejects(const History& history, const ImportRecord& record, const RejectExportOptions& options);

QStringList filesInUse(const ImportRecord& record); // Its inputs, and its database if that is a file.

// Throws a Failure if no file can be written at `path`, or if it is one of `inUse` by any name or link.
void checkOutputPath(const QString& path, const QStringList& inUse);

// Such as prices-feb-rejected.xlsx, for the suffix "xlsx".
QString suggestedExportName(const ImportRecord& record, const QString& suffix);

} // namespace rowferry
