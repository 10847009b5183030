#pragma once

#include "core/engine/Job.h"

#include <QObject>
#include <QThreadPool>

#include <deque>

namespace rowferry {

// Runs jobs one at a time on a background thread, in the order given. No call blocks, except the destructor.
class JobQueue : public QObject
{
    Q_OBJECT

public:
    explicit JobQueue(History history, QObject* parent = nullptr);
    ~JobQueue() override; // Pauses every job, and waits for the running one to stop.

    // For a new import, call queueImport() off the GUI thread first. Ignored if that import is in the queue already.
    void enqueue(Job job);

    // A waiting job ends at once, without having started.
    void pause(const ImportId& id);
    void cancel(const ImportId& id);
    void pauseAll();

    bool isIdle() const;
    bool contains(const ImportId& id) const; // Running or waiting.
    std::optional<ImportId> runningId() const;
    std::optional<Job::Kind> kindOf(const ImportId& id) const;
    std::optional<Progress> progress(const ImportId& id) const; // Empty unless it is in the queue.

signals:
    void jobQueued(const rowferry::ImportId& id, rowferry::Job::Kind kind);
    void jobStarted(const rowferry::ImportId& id, rowferry::Job::Kind kind);
    void jobEnded(const rowferry::ImportRecord& record, rowferry::Job::Kind kind); // With what runJob() returned.
    void idle();

private:
    struct Entry
    {
        enum class State { Waiting, Running, Withdrawn };

        Job job;
        std::shared_ptr<JobControl> control;
        State state = State::Waiting;
    };

    using Entries = std::deque<Entry>;

    Entries::const_iterator findEntry(const ImportId& id) const;
    void stop(const ImportId& id, void (JobControl::*request)());
    void startNext();
    void launch(Entry& entry, Entry::State state);
    void finish(const ImportId& id, const ImportRecord& record);

    History m_history;
    Entries m_entries;
    QThreadPool m_threads;
};

} // namespace rowferry
