#pragma once

// What the result page says about an import.

#include "core/history/TrialChanges.h"
#include "ui/result/TextTable.h"

namespace rowferry {

struct ImportEntry;

QString headingText(const ImportEntry& entry);
QString circumstancesText(const ImportEntry& entry); // The files, the target and the time.
QString savedText(const ImportRecord& record); // "420,000 rows are saved."
QString undoForecastText(const ImportRecord& record);
QString undoCountsText(const Counts& counts);
QString durationText(qint64 seconds);

// With sums in the user's number format, and where there are several files, the file before each column.
QList<ColumnTotal> totalsInWords(const ImportRecord& record);

QString resultAsText(const ImportEntry& entry); // For the clipboard.

TextTable::Content filesTable(const ImportRecord& record);
TextTable::Content settingsTable(const ImportEntry& entry);
TextTable::Content changesTable(const ImportRecord& record, const QList<TrialChange>& changes);

} // namespace rowferry
