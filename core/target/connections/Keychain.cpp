#include "core/target/connections/Keychain.h"

#include "core/model/Text.h"

#include <QThread>

#include <future>
#include <qt6keychain/keychain.h>

namespace rowferry::keychain {
namespace {

// Long enough to unlock the keychain by hand.
constexpr std::chrono::seconds patience{30};

// QtKeychain runs every job on the event loop of the thread that used it first. That thread is never ended, since a job
// that has been given up may still be waiting on it.
QObject* jobHome()
{
    static QObject* const home = [] {
        auto* thread = new QThread;
        auto* object = new QObject;
        object->moveToThread(thread);
        thread->start();
        return object;
    }();
    return home;
}

// What the job read, or nothing if it failed.
template <typename Job>
std::optional<QString> run(const QString& key, const QString& secret = {})
{
    auto promise = std::make_shared<std::promise<std::optional<QString>>>();
    auto answer = promise->get_future();
    QMetaObject::invokeMethod(jobHome(), [promise, key, secret] {
        auto* job = new Job(u"rowferry"_s); // It deletes itself.
        job->setKey(key);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(secret);
        const auto report = [promise, job] {
            QString text;
            if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                text = job->textData();
            promise->set_value(job->error() == QKeychain::NoError ? std::optional(text) : std::nullopt);
        };
        QObject::connect(job, &Job::finished, job, report, Qt::SingleShotConnection);
        job->start();
    });
    return answer.wait_for(patience) == std::future_status::ready ? answer.get() : std::nullopt;
}

} // namespace

QString read(const QString& key)
{
    return run<QKeychain::ReadPasswordJob>(key).value_or(QString());
}

bool write(const QString& key, const QString& secret)
{
    return run<QKeychain::WritePasswordJob>(key, secret).has_value();
}

void remove(const QString& key)
{
    run<QKeychain::DeletePasswordJob>(key);
}

} // namespace rowferry::keychain
