#include "ui/common/Background.h"

#include "core/model/Text.h"

#include <QThreadPool>

#include <deque>
#include <mutex>

namespace rowferry {
namespace {

// Apart from the global pool, so that the window never waits behind an import's chunks. Most of this work waits for a
// disk or a server, so the number of cores does not limit it.
QThreadPool& windowPool()
{
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(qApp);
        created->setMaxThreadCount(16);
        qAddPostRoutine([] { windowPool().waitForDone(); });
        return created;
    }();
    return *pool;
}

std::optional<Failure> failureIn(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Failure& failure) {
        return failure;
    } catch (const std::exception& error) {
        return Failure(Failure::Kind::Fatal, Tr::tr("Something unexpected went wrong."),
                       QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

} // namespace

// The work started since the last cancel. Only the GUI thread counts.
struct BackgroundTask::Round
{
    std::stop_source stop;
    int openCount = 0;
};

struct BackgroundTask::Lane
{
    std::mutex mutex;
    std::deque<std::function<void()>> waiting; // The front one is running.

    // Whether the lane was idle, so that the caller must have it drained.
    bool add(std::function<void()> step)
    {
        const std::scoped_lock lock(mutex);
        waiting.push_back(std::move(step));
        return waiting.size() == 1;
    }

    void drain()
    {
        std::unique_lock lock(mutex);
        while (!waiting.empty()) {
            const std::function<void()> step = std::move(waiting.front());
            lock.unlock();
            step();
            lock.lock();
            waiting.pop_front();
        }
    }
};

BackgroundTask::BackgroundTask(Policy policy)
    : m_round(std::make_shared<Round>())
    , m_lane(policy == Policy::InOrder ? std::make_shared<Lane>() : nullptr)
{
}

BackgroundTask::~BackgroundTask()
{
    m_round->stop.request_stop();
}

void BackgroundTask::cancel()
{
    m_round->stop.request_stop();
    m_round = std::make_shared<Round>();
}

bool BackgroundTask::isRunning() const
{
    return m_round->openCount > 0;
}

void BackgroundTask::start(std::function<void(const std::stop_token&)> work,
                           std::function<void(const std::optional<Failure>&)> done)
{
    if (!m_lane)
        cancel();
    ++m_round->openCount;
    const std::stop_token stop = m_lane ? std::stop_token() : m_round->stop.get_token();
    auto step = [round = m_round, stop, work = std::move(work), done = std::move(done)]() mutable {
        if (stop.stop_requested())
            return;
        std::optional<Failure> failure = failureIn([&] { work(stop); });
        auto deliver = [round, failure = std::move(failure), done = std::move(done)] {
            --round->openCount;
            if (!round->stop.stop_requested())
                done(failure);
        };
        QMetaObject::invokeMethod(qApp, std::move(deliver), Qt::QueuedConnection);
    };
    if (!m_lane)
        windowPool().start(std::move(step));
    else if (m_lane->add(std::move(step)))
        windowPool().start([lane = m_lane] { lane->drain(); });
}

} // namespace rowferry
