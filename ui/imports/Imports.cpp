#include "ui/imports/Imports.h"

#include "core/engine/JobQueue.h"
#include "core/history/Retention.h"

namespace rowferry {
namespace {

using namespace std::chrono_literals;

// All that shows when someone else has worked on an import.
auto stateOf(const ImportRecord& record)
{
    return std::tuple(record.status, record.counts(), record.undoCounts, record.total, record.endTime, record.notes,
                      record.files.value(0).columns, record.engineState);
}

std::optional<Progress> progressElsewhere(const History& history, const ImportRecord& record)
{
    if (record.status != Status::Running)
        return std::nullopt;
    const LiveCounts live = history.liveCounts(record.id).value_or(LiveCounts{record.counts(), record.total});
    Progress progress{.phase = Progress::Phase::Writing, .counts = live.counts};
    if (const qint64 total = live.total.value_or(0))
        progress.fraction = static_cast<double>(live.counts.read()) / static_cast<double>(total);
    return progress;
}

} // namespace

Imports::Imports(History history, QObject* parent)
    : QObject(parent)
    , m_history(std::move(history))
    , m_queue(new JobQueue(m_history, this))
{
    m_historyTimer.setSingleShot(true);
    m_progressTimer.setInterval(150ms);
    connect(&m_historyTimer, &QTimer::timeout, this, &Imports::readHistory);
    connect(&m_progressTimer, &QTimer::timeout, this, &Imports::readProgress);
    connect(m_queue, &JobQueue::jobStarted, this, &Imports::readProgress);
    connect(m_queue, &JobQueue::jobEnded, this, &Imports::endJob);
    connect(m_queue, &JobQueue::idle, &m_progressTimer, &QTimer::stop);
    connect(m_queue, &JobQueue::idle, this, &Imports::idle);
    readHistory();
}

const ImportEntry* Imports::find(const ImportId& id) const
{
    const auto found = m_entries.constFind(id);
    return found == m_entries.cend() ? nullptr : &*found;
}

bool Imports::isIdle() const
{
    return m_queue->isIdle();
}

void Imports::start(const ImportRequest& request, const QString& password, std::function<void(Result<ImportId>)> done)
{
    const auto enter = [history = m_history, request, password] {
        Job job = queueImport(history, request, password);
        return std::pair(history.find(job.id).value(), std::move(job));
    };
    m_startTask.run(enter, [this, done = std::move(done)](Result<std::pair<ImportRecord, Job>> entered) {
        if (!entered) {
            done({.failure = entered.failure});
            return;
        }
        const ImportRecord& record = entered->first;

        if (!m_entries.contains(record.id))
            m_ids.prepend(record.id);
        m_entries.insert(record.id, {record});
        run(std::move(entered->second));
        emit listChanged();
        done({record.id});
    });
}

void Imports::run(Job job)
{
    const ImportId id = job.id;
    const auto entry = m_entries.find(id);
    if (entry == m_entries.end() || entry->job)
        return;
    entry->job = job.kind;
    entry->progress = Progress();
    entry->lastJob.reset();
    m_openJobs.insert(id,
                      {.job = {.kind = job.kind, .id = id, .rowIds = job.rowIds},
                       .rejectedBefore = entry->record.counts()[Outcome::Rejected]});

    m_queue->enqueue(std::move(job));
    m_progressTimer.start();
    readHistory();
    emit entryChanged(id);
}

void Imports::pause(const ImportId& id)
{
    m_queue->pause(id);
    markStopping(id);
}

void Imports::cancel(const ImportId& id)
{
    m_queue->cancel(id);
    markStopping(id);
}

void Imports::pauseAll()
{
    for (const ImportId& id : m_openJobs.keys())
        pause(id);
}

void Imports::forget(const ImportId& id)
{
    m_forgetTask.run([history = m_history, id] { forgetImport(history, id); },
                     [this, id](const Result<std::monostate>& forgotten) {
                         if (forgotten)
                             remove(id);
                         else
                             emit failed(*forgotten.failure);
                     });
}

// What cannot be forgotten now is tried again at the next start.
void Imports::forgetExpired()
{
    m_forgetTask.run(
        [history = m_history] {
            for (const ImportId& id : expiredImports(history))
                forgetImport(history, id);
        },
        [this](const Result<std::monostate>&) { readHistory(); });
}

// Call this after each change made here: it also drops a reading that began before the change.
void Imports::readHistory()
{
    const auto read = [history = m_history] {
        QList<ImportEntry> entries;
        for (const ImportRecord& record : history.list())
            entries.append({.record = record, .progress = progressElsewhere(history, record)});
        return entries;
    };
    m_historyTimer.stop();
    m_readTask.run(read, [this](const Result<QList<ImportEntry>>& entries) {
        // A long history is read less often, so that watching it never costs much.
        m_historyTimer.start(std::clamp<std::chrono::milliseconds>(m_ids.size() * 5ms, 500ms, 20s));
        const QString error = entries ? QString() : entries.failure->message;
        if (std::exchange(m_readError, error) != error && !entries)
            emit failed(*entries.failure);
        if (entries)
            takeEntries(*entries);
    });
}

void Imports::takeEntries(const QList<ImportEntry>& stored)
{
    QList<ImportId> ids;
    QList<ImportId> changed;
    QHash<ImportId, ImportEntry> entries;
    // A job of ours stays listed until its end has been dealt with, even if it has left the history.
    for (const ImportId& id : m_openJobs.keys()) {
        if (std::ranges::none_of(stored, [&](const ImportEntry& entry) { return entry.record.id == id; })) {
            ids.append(id);
            entries.insert(id, m_entries.value(id));
        }
    }
    for (const ImportEntry& fresh : stored) {
        const ImportId& id = fresh.record.id;
        ImportEntry entry = m_entries.value(id);
        const bool differs = stateOf(entry.record) != stateOf(fresh.record);
        if (entry.record.status != fresh.record.status && !entry.job)
            entry.lastJob.reset();
        if (!entry.job)
            entry.progress = fresh.progress;
        if (differs || fresh.progress)
            changed.append(id);
        entry.record = fresh.record;
        ids.append(id);
        entries.insert(id, entry);
    }
    m_entries = entries;
    if (std::exchange(m_ids, ids) != ids)
        emit listChanged();
    if (!std::exchange(m_everRead, true)) {
        emit firstRead();
        return;
    }
    for (const ImportId& id : changed)
        emit entryChanged(id);
}

void Imports::readProgress()
{
    if (const std::optional<ImportId> id = m_queue->runningId()) {
        Progress progress = m_queue->progress(*id).value();
        progress.phase = std::max(progress.phase, Progress::Phase::Connecting); // Its turn has come.
        m_entries[*id].progress = progress;
        emit entryChanged(*id);
    }
}

void Imports::endJob(const ImportRecord& record, Job::Kind kind)
{
    ImportEntry::EndedJob ended = m_openJobs.take(record.id);
    ended.failure = record.failure;
    if (kind == Job::Kind::Import && record.failure && record.failure->kind == Failure::Kind::NeedsDecision
        && record.counts().read() == 0) {
        emit needsDecision(record);
        remove(record.id);
        return;
    }
    // A job that could not even read the record gives back little more than its failure.
    const ImportRecord known = record.files.isEmpty() ? m_entries.value(record.id).record : record;
    m_entries.insert(record.id, {.record = known, .lastJob = ended});
    readHistory();
    emit entryChanged(record.id);
    emit jobEnded(record.id);
}

void Imports::markStopping(const ImportId& id)
{
    if (!m_openJobs.contains(id))
        return;
    m_entries[id].stopping = true;
    emit entryChanged(id);
}

void Imports::remove(const ImportId& id)
{
    m_ids.removeOne(id);
    m_entries.remove(id);
    readHistory();
    emit listChanged();
}

} // namespace rowferry
