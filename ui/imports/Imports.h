#pragma once

#include "ui/common/Background.h"
#include "ui/imports/ImportEntry.h"

#include <QTimer>

namespace rowferry {

class JobQueue;

// The window's live picture of the history, and its way to start and stop work. It has no widget.
//
// The history is read again and again, since the command line and other windows write to it too.
class Imports : public QObject
{
    Q_OBJECT

public:
    explicit Imports(History history, QObject* parent = nullptr);

    const History& history() const { return m_history; }
    const QList<ImportId>& ids() const { return m_ids; } // Newest first.
    const ImportEntry* find(const ImportId& id) const; // Valid until the event loop runs again.
    bool isIdle() const;

    void start(const ImportRequest& request, const QString& password, std::function<void(Result<ImportId>)> done);
    void run(Job job); // On an import that the history has.
    void pause(const ImportId& id);
    void cancel(const ImportId& id);
    void pauseAll();
    void forget(const ImportId& id);
    void forgetExpired();

signals:
    void firstRead();
    void listChanged();
    void entryChanged(const rowferry::ImportId& id);
    void jobEnded(const rowferry::ImportId& id);
    // A new import wrote nothing and has left the history again. Its failure says why.
    void needsDecision(const rowferry::ImportRecord& record);
    void failed(const rowferry::Failure& failure);
    void idle();

private:
    void readHistory();
    void takeEntries(const QList<ImportEntry>& stored);
    void readProgress();
    void endJob(const ImportRecord& record, Job::Kind kind);
    void markStopping(const ImportId& id);
    void remove(const ImportId& id);

    History m_history;
    JobQueue* m_queue;
    QList<ImportId> m_ids;
    QHash<ImportId, ImportEntry> m_entries;
    QHash<ImportId, ImportEntry::EndedJob> m_openJobs; // What will be known of each once it ends.
    QString m_readError;
    bool m_everRead = false;

    QTimer m_historyTimer;
    QTimer m_progressTimer;
    BackgroundTask m_readTask;
    BackgroundTask m_startTask{BackgroundTask::Policy::InOrder};
    BackgroundTask m_forgetTask{BackgroundTask::Policy::InOrder};
};

} // namespace rowferry
