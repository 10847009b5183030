#pragma once

#include "core/history/ImportRecord.h"
#include "core/model/Record.h"

namespace rowferry {

// What has been found in one file so far.
struct FileProgress
{
    Counts counts;
    QList<ColumnTotal> totals;
    QString fingerprint;
    qint64 trimmedValues = 0;
    qint64 numbersWithLeadingZeros = 0;
    qint64 newParents = 0;
    qint64 replacedRows = 0;
    bool repeatsKey = false;
    QStringList unknownColumns;
};

// How far an import has come. The ledger stores it in the same transaction as the rows that it counts.
struct Checkpoint
{
    qint64 commit = 0; // The number of that transaction, from 1.

    int fileIndex = 0;
    SourcePosition position; // Of a chunk in that file.
    qint64 recordsPastPosition = 0;
    QList<FileProgress> files;
    bool stoppedAtLimit = false;

    qint64 retriedRows = 0; // By all retries together.
    qint64 undoBytes = 0; // How much of the undo log counts. An undo makes it shrink.
    std::optional<Counts> undoCounts; // Once an undo has begun.

    bool allFilesDone() const { return fileIndex == files.size(); }
    Counts counts() const;

    QString toText() const;
    static Checkpoint fromText(const QString& text);
};

// What the engine keeps in an import's record. While the ledger is open, its checkpoint is the one that counts.
struct EngineState
{
    Checkpoint checkpoint;
    bool ledgerOpen = false;
    bool commitInDoubt = false; // A commit was sent with no ledger to tell whether it arrived.
    std::optional<qint64> limitReportedAt; // The commit at which the user was told of too many rejected rows.
    QStringList notes; // Those that do not follow from the checkpoint.

    static EngineState of(const ImportRecord& record);
    void storeIn(ImportRecord& record) const; // With the counts, totals and notes that follow from it.
};

// A note about one file, which names it if the import has several.
QString noteAbout(const ImportRecord& record, qsizetype fileIndex, const QString& note);

} // namespace rowferry
