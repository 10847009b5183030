#pragma once

#include "core/model/Counts.h"
#include "core/model/Failure.h"
#include "core/model/ImportRequest.h"
#include "core/model/Names.h"

#include <QDateTime>
#include <QJsonObject>

namespace rowferry {

using ImportId = QString;

enum class Status { Queued, Running, Paused, Interrupted, Cancelled, Failed, Completed, Undone };

template <>
inline constexpr std::array enumNames<Status>{"queued",    "running", "paused",    "interrupted",
                                              "cancelled", "failed",  "completed", "undone"};

struct ColumnTotal
{
    QString column;
    QString sum; // With a decimal point and no grouping.
};

// One file or sheet of an import.
struct FileRecord
{
    QString path; // Absolute. For standard input, the private copy.
    QString displayName;
    Profile profile; // As the user gave it.
    std::optional<Profile> settled; // Once planned: see Plan::settled.
    QStringList columns; // The file's.
    QString lineEnd;
    bool hasByteOrderMark = false;
    QString fingerprint; // Of the content.
    QString table;
    bool createsTable = false;
    Counts counts;
    QList<ColumnTotal> totals; // Of the number columns, over the accepted rows.
};

// What the history knows of one import. It never holds a password.
struct ImportRecord
{
    ImportId id;
    Status status = Status::Queued;
    QString database; // A saved connection's name, or a URL.
    QString databaseUrl; // What that stood for when the import began.
    LoadOptions load;
    bool dryRun = false;
    bool undoable = false; // For a trial run, whether the real one would be.
    QDateTime importTime; // UTC.
    QDateTime endTime;

    QList<FileRecord> files; // In load order.
    std::optional<qint64> total;
    std::optional<Counts> undoCounts; // Once an undo has begun.
    QStringList notes;
    std::optional<Failure> failure;

    QJsonObject engineState; // How far it has come. Only the engine looks inside.

    bool keepsUndoData() const { return undoable && !dryRun; }

    Counts counts() const
    {
        Counts sum;
        for (const FileRecord& file : files)
            sum += file.counts;
        return sum;
    }
};

} // namespace rowferry
