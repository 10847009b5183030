#pragma once

#include "core/engine/preview/Preview.h"
#include "ui/common/Background.h"

#include <QObject>

#include <array>

namespace rowferry {

class DatabaseLink;
class ImportDraft;

// Keeps what is known about each file in step with the draft.
//
// Every result is stored with the inputs that it came from, so a step runs again only when those change. Two lanes
// work at once: a quick one for what the user is looking at, and a slow one for reading ahead and for the other files.
class Previewer : public QObject
{
    Q_OBJECT

public:
    Previewer(const ImportDraft& draft, const DatabaseLink& link);

    // Of the current file, and possibly null. After an edit, the earlier ones stay until the new ones are there.
    std::shared_ptr<const FileSample> sample() const;
    std::shared_ptr<const Preview> preview() const;
    std::optional<qint64> recordCount() const;

    // Of any file.
    const Preview* summary(int fileIndex) const; // Without the rows, unless it is the current file.
    std::optional<Failure> failure(int fileIndex) const;
    bool isUpToDate(int fileIndex) const;

    void advance(); // Call it after any change to the draft or the database.
    void forgetFiles();
    void setReadsAhead(bool readsAhead);

signals:
    void changed();

private:
    enum Step { Sample, Plan, ReadAhead, Count, StepCount }; // Plain, since it indexes arrays.

    struct Ticket
    {
        int fileIndex = 0;
        Step step = Sample;
        Profile profile; // As much of it as the step depends on.
        bool isSurveyed = false;

        bool operator==(const Ticket&) const = default;
    };

    struct Findings
    {
        std::shared_ptr<const FileSample> sample;
        std::shared_ptr<const Preview> preview;
        std::optional<Survey> survey;
        std::optional<qint64> recordCount;
        std::array<std::optional<Ticket>, StepCount> done;
        std::array<std::optional<Failure>, StepCount> failures;
    };

    struct Lane
    {
        BackgroundTask task;
        std::optional<Ticket> ticket;
    };

    Ticket ticketFor(int fileIndex, Step step) const;
    bool isDone(int fileIndex, Step step) const;
    bool canPlan(int fileIndex) const;
    bool needsReadingAhead(int fileIndex) const;
    std::optional<Ticket> quickWork() const;
    std::optional<Ticket> slowWork() const;
    void start(Lane& lane, const std::optional<Ticket>& ticket);
    template <typename Work, typename Keep>
    void run(Lane& lane, Work work, Keep keep);
    void releaseRows();

    const ImportDraft& m_draft;
    const DatabaseLink& m_link;
    QList<Findings> m_findings;
    Lane m_quickLane;
    Lane m_slowLane;
    bool m_readsAhead = true;
};

} // namespace rowferry
