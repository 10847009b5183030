#include "core/engine/JobQueue.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class JobQueueTest : public QObject
{
    Q_OBJECT

    struct Rig
    {
        Rig()
        {
            database.execute("CREATE TABLE t (name TEXT)");
            QObject::connect(&*queue, &JobQueue::jobStarted,
                             [this](const ImportId& id) { events.append(names[id] + " started"); });
            QObject::connect(&*queue, &JobQueue::jobEnded, [this](const ImportRecord& record) {
                events.append(names[record.id] + ' ' + nameOf(record.status)
                              + (history.tryLock(record.id) ? "" : " locked"));
            });
            QObject::connect(&*queue, &JobQueue::idle, [this] { events.append("idle"); });
        }

        // A slow one takes a minute.
        ImportId enqueue(const QString& name, bool slow)
        {
            const QString path =
                scratch.write(name + ".csv", "name\n" + (name.toUtf8() + '\n').repeated(slow ? 6000 : 1));
            const LoadOptions load = slow ? LoadOptions{.chunkRows = 10, .maxRowsPerSecond = 100} : LoadOptions();
            Job job =
                queueImport(history, {{{path, {.reading = {.headerRow = 1}, .table = "t"}}}, database.url(), load});
            const ImportId id = job.id;
            names.insert(id, name);
            queue->enqueue(std::move(job));
            return id;
        }

        Scratch scratch;
        TestDatabase database{Target::Sqlite};
        History history{scratch.path("history")};
        QHash<ImportId, QString> names;
        QStringList events;
        std::optional<JobQueue> queue{history};
    };

private slots:
    void runsOneAtATimeInOrder()
    {
        Rig rig;
        const ImportId a = rig.enqueue("a", false);
        const ImportId b = rig.enqueue("b", false);
        rig.queue->enqueue({Job::Kind::Resume, b});
        QVERIFY(rig.queue->runningId() == a && rig.queue->kindOf(b) == Job::Kind::Import);
        QCOMPARE(rig.queue->progress(b).value().phase, Progress::Phase::Waiting);
        QCOMPARE(rig.history.find(b)->status, Status::Queued);

        QTRY_VERIFY_WITH_TIMEOUT(rig.queue->isIdle(), 30'000);
        QCOMPARE(rig.events.join(", "), "a started, a completed, b started, b completed, idle");
        QCOMPARE(rig.database.rows("SELECT name FROM t ORDER BY rowid"), QStringList({"a", "b"}));
        QVERIFY(!rig.queue->progress(a));
    }

    void stopsWaitingAndRunningJobs()
    {
        Rig rig;
        const ImportId a = rig.enqueue("a", true);
        const ImportId b = rig.enqueue("b", false);
        rig.enqueue("c", false);
        rig.queue->cancel(b);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.queue->contains(b) && rig.queue->progress(a).value().savedRows > 0, 30'000);
        rig.queue->pause(a);
        QTRY_VERIFY_WITH_TIMEOUT(rig.queue->isIdle(), 30'000);
        QCOMPARE(rig.events.join(", "), "a started, b cancelled, a paused, c started, c completed, idle");

        rig.queue->enqueue({.kind = Job::Kind::Resume, .id = a, .load = LoadOptions()});
        rig.queue->enqueue({Job::Kind::Resume, b});
        QTRY_VERIFY_WITH_TIMEOUT(rig.queue->isIdle(), 30'000);
        QCOMPARE(rig.database.rows("SELECT name, count(*) FROM t GROUP BY name"),
                 QStringList({"a|6000", "b|1", "c|1"}));
    }

    void withdrawingARetryLeavesTheImportAsItWas()
    {
        Rig rig;
        rig.database.execute(
            "CREATE TRIGGER refuse BEFORE INSERT ON t WHEN NEW.name = 'a' BEGIN SELECT RAISE(ABORT, 'no'); END");
        const ImportId a = rig.enqueue("a", false);
        QTRY_VERIFY_WITH_TIMEOUT(rig.queue->isIdle(), 30'000);
        rig.enqueue("b", true);
        rig.queue->enqueue({Job::Kind::Retry, a});
        rig.queue->cancel(a);
        QTRY_VERIFY_WITH_TIMEOUT(!rig.queue->contains(a), 30'000);
        QCOMPARE(rig.history.find(a)->status, Status::Completed);
    }

    void destructionPauses()
    {
        Rig rig;
        const ImportId a = rig.enqueue("a", true);
        const ImportId b = rig.enqueue("b", false);
        rig.queue.reset();
        QCOMPARE(rig.history.find(a)->status, Status::Paused);
        QCOMPARE(rig.history.find(b)->status, Status::Paused);
    }
};

ROWFERRY_TEST(JobQueueTest);

} // namespace rowferry::test

#include "JobQueueTest.moc"
