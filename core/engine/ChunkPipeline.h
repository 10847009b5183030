#pragma once

#include "core/model/Failure.h"
#include "core/source/Source.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <condition_variable>
#include <deque>
#include <thread>

namespace rowferry {

struct PipelineOptions
{
    SourcePosition from;
    std::optional<int> workers; // One for each core when empty.
    size_t chunkBytes = 256 * 1024;
    size_t queueBytes = 4 * 1024 * 1024; // Of input. A chunk that is larger still passes, alone.
};

// Reads a source on a thread of its own, runs a QtConcurrent task for each chunk, and hands out the results in file
// order. QtConcurrent::mapped would keep every result until the end, so the futures wait in a queue bounded in bytes.
template <typename Result>
class ChunkPipeline
{
public:
    struct Item
    {
        Result result;
        SourcePosition start;
        size_t byteCount = 0;
        double fractionRead = 0;
    };

    ChunkPipeline(const Source& source, std::function<Result(RecordBatch)> task, const PipelineOptions& options,
                  const std::stop_token& stop)
        : m_task(std::move(task))
        , m_options(options)
        , m_stop(stop)
    {
        m_pool.setMaxThreadCount(options.workers.value_or(QThread::idealThreadCount()));
        m_reader = std::jthread([this, &source](const std::stop_token& closing) { read(source, closing); });
        m_forwardStop.emplace(stop, [this] { m_reader.request_stop(); });
    }

    ~ChunkPipeline()
    {
        m_forwardStop.reset();
        m_reader.request_stop();
        m_reader.join();
        for (Queued& queued : m_queue)
            queued.future.cancel();
        m_pool.waitForDone();
    }

    // Empty at the end. Throws what the reader or a task threw, at its place in the file.
    std::optional<Item> next()
    {
        if (m_damage)
            std::rethrow_exception(m_damage);
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, m_stop, [this] { return !m_queue.empty() || m_ended; });
        throwIfStopped(m_stop);
        if (m_queue.empty()) {
            if (m_error)
                std::rethrow_exception(m_error);
            return std::nullopt;
        }
        Queued queued = std::move(m_queue.front());
        m_queue.pop_front();
        m_queuedBytes -= queued.byteCount;
        lock.unlock();
        m_changed.notify_all();

        queued.future.waitForFinished();
        m_damage = queued.done->damage;
        return std::move(queued.done->item);
    }

private:
    struct Done
    {
        std::optional<Item> item;
        std::exception_ptr damage; // Met inside the chunk, after the item's records.
    };

    struct Queued
    {
        QFuture<void> future;
        std::shared_ptr<Done> done; // Not the future's result, which Qt would want to copy.
        size_t byteCount = 0;
    };

    void read(const Source& source, const std::stop_token& closing)
    {
        std::exception_ptr error;
        try {
            const std::unique_ptr<ChunkReader> reader = source.read(m_options.from, m_options.chunkBytes, closing);
            while (std::optional<Chunk> chunk = reader->next())
                submit(std::move(*chunk), closing);
        } catch (...) {
            error = std::current_exception();
        }
        const std::scoped_lock lock(m_mutex);
        m_error = error;
        m_ended = true;
        m_changed.notify_all();
    }

    void submit(Chunk chunk, const std::stop_token& closing)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, closing, [this] { return m_queuedBytes < m_options.queueBytes; });
        throwIfStopped(closing);
        const size_t byteCount = chunk.byteCount;
        auto done = std::make_shared<Done>();
        auto work = [this, done, chunk = std::make_shared<Chunk>(std::move(chunk))] {
            RecordBatch batch;
            try {
                batch = chunk->parse();
            } catch (const DamagedChunk& damage) {
                if (damage.recordsBefore->size() == 0)
                    throw;
                batch = std::move(*damage.recordsBefore);
                done->damage = std::current_exception();
            }
            done->item.emplace(Item{m_task(std::move(batch)), chunk->start, chunk->byteCount, chunk->fractionRead});
        };
        m_queue.push_back({QtConcurrent::run(&m_pool, std::move(work)), done, byteCount});
        m_queuedBytes += byteCount;
        m_changed.notify_all();
    }

    const std::function<Result(RecordBatch)> m_task;
    const PipelineOptions m_options;
    const std::stop_token m_stop;
    QThreadPool m_pool;
    std::exception_ptr m_damage;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Queued> m_queue;
    size_t m_queuedBytes = 0;
    bool m_ended = false;
    std::exception_ptr m_error;

    std::jthread m_reader;
    std::optional<std::stop_callback<std::function<void()>>> m_forwardStop;
};

} // namespace rowferry
