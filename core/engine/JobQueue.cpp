#include "core/engine/JobQueue.h"

namespace rowferry {

JobQueue::JobQueue(History history, QObject* parent)
    : QObject(parent)
    , m_history(std::move(history))
{
    m_threads.setMaxThreadCount(2); // One for the running job, and one to enter withdrawn jobs in the history.
}

JobQueue::~JobQueue()
{
    pauseAll();
    m_threads.waitForDone();
}

void JobQueue::enqueue(Job job)
{
    if (contains(job.id))
        return;
    const ImportId id = job.id;
    const Job::Kind kind = job.kind;
    m_entries.push_back({std::move(job), std::make_shared<JobControl>()});
    emit jobQueued(id, kind);
    startNext();
}

void JobQueue::pause(const ImportId& id)
{
    stop(id, &JobControl::pause);
}

void JobQueue::cancel(const ImportId& id)
{
    stop(id, &JobControl::cancel);
}

void JobQueue::pauseAll()
{
    for (const Entry& entry : m_entries)
        pause(entry.job.id);
}

bool JobQueue::isIdle() const
{
    return m_entries.empty();
}

bool JobQueue::contains(const ImportId& id) const
{
    return findEntry(id) != m_entries.end();
}

std::optional<ImportId> JobQueue::runningId() const
{
    const auto entry = std::ranges::find(m_entries, Entry::State::Running, &Entry::state);
    return entry == m_entries.end() ? std::nullopt : std::optional(entry->job.id);
}

std::optional<Job::Kind> JobQueue::kindOf(const ImportId& id) const
{
    const auto entry = findEntry(id);
    return entry == m_entries.end() ? std::nullopt : std::optional(entry->job.kind);
}

std::optional<Progress> JobQueue::progress(const ImportId& id) const
{
    const auto entry = findEntry(id);
    return entry == m_entries.end() ? std::nullopt : std::optional(entry->control->progress());
}

JobQueue::Entries::const_iterator JobQueue::findEntry(const ImportId& id) const
{
    return std::ranges::find(m_entries, id, [](const Entry& entry) { return entry.job.id; });
}

void JobQueue::stop(const ImportId& id, void (JobControl::*request)())
{
    for (Entry& entry : m_entries) {
        if (entry.job.id != id)
            continue;
        std::invoke(request, *entry.control);
        if (entry.state == Entry::State::Waiting)
            launch(entry, Entry::State::Withdrawn);
    }
}

void JobQueue::startNext()
{
    const auto entry = std::ranges::find(m_entries, Entry::State::Waiting, &Entry::state);
    if (runningId() || entry == m_entries.end())
        return;
    launch(*entry, Entry::State::Running);
    emit jobStarted(ImportId(entry->job.id), entry->job.kind);
}

void JobQueue::launch(Entry& entry, Entry::State state)
{
    entry.state = state;
    // runJob() gets the only reference to the lock, so that the import is free by the time that its end is signalled.
    const auto job = std::make_shared<Job>(std::exchange(entry.job, Job{entry.job.kind, entry.job.id}));
    m_threads.start([this, job, id = job->id, control = entry.control] {
        const ImportRecord record = runJob(m_history, std::move(*job), *control);
        QMetaObject::invokeMethod(
            this, [this, id, record] { finish(id, record); }, Qt::QueuedConnection);
    });
}

void JobQueue::finish(const ImportId& id, const ImportRecord& record)
{
    const auto entry = findEntry(id);
    const Job::Kind kind = entry->job.kind;
    m_entries.erase(entry);
    emit jobEnded(record, kind);
    startNext();
    if (isIdle())
        emit idle();
}

} // namespace rowferry
