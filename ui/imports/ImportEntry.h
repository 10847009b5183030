#pragma once

#include "core/engine/Job.h"
#include "ui/common/Theme.h"

class QIcon;

namespace rowferry {

// An import as the window shows it: its record, and what is going on with it.
struct ImportEntry
{
    // A job that this window ran. The history does not keep a failure that left the import as it was.
    struct EndedJob
    {
        Job job;
        std::optional<Failure> failure;
        qint64 rejectedBefore = 0;
    };

    ImportRecord record;
    std::optional<Job::Kind> job; // Waiting or running in this window.
    std::optional<Progress> progress; // Also of a job in another program.
    bool stopping = false;
    std::optional<EndedJob> lastJob;

    bool isBusy() const;
    Counts counts() const; // Live, while rows are being read.
    std::optional<Failure> failure() const; // Never that the user asked to stop.
    std::optional<QString> obstacleTo(Job::Kind kind) const;
    std::optional<QString> obstacleToForgetting() const;

    Tone tone() const;
    QIcon icon() const;
    QString stateText() const; // "Running, 62%", "Completed, 3 rejected"
    QString databaseText() const;
    QString timeText() const; // As short as will do.
};

} // namespace rowferry
