#include "core/history/History.h"
#include "core/history/ResultText.h"
#include "core/history/Retention.h"
#include "core/history/TrialChanges.h"
#include "tests/history/FileSizeLimit.h"
#include "tests/history/FullProfile.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>

#include <sys/wait.h>
#include <unistd.h>

namespace rowferry::test {

class HistoryTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    History m_history;

    static QDateTime day(int number) { return {QDate(2027, 1, number), QTime(8, 30, 0, 250), Qt::UTC}; }

    ImportRecord add(Status status, int dayNumber = 1, const QString& table = "t", const QString& url = "sqlite:/a.db")
    {
        ImportRecord record{
            .status = status, .databaseUrl = url, .importTime = day(dayNumber), .files = {{.table = table}}};
        m_history.add(record);
        return record;
    }

    static QStringList idsOf(const QList<ImportRecord>& records)
    {
        QStringList ids;
        for (const ImportRecord& record : records)
            ids.append(record.id);
        return ids;
    }

private slots:
    void init() { m_history = History(m_scratch.emplace().path("history")); }

    void keepsEveryField()
    {
        Counts counts;
        counts[Outcome::Inserted] = 9007199254740993;
        counts[Outcome::Rejected] = 3;
        ImportRecord record{
            .status = Status::Failed,
            .database = "Shop",
            .databaseUrl = "sqlite:/shop.db",
            .load = {1, 2, 3, 4, 0, std::chrono::seconds(6), true},
            .dryRun = true,
            .undoable = true,
            .importTime = day(1),
            .endTime = day(2),
            .files = {{.path = "/in.csv",
                       .displayName = "in.csv",
                       .profile = fullProfile(),
                       .settled = Profile(),
                       .columns = {"a", "b"},
                       .lineEnd = "\r\n",
                       .hasByteOrderMark = true,
                       .fingerprint = "f00d",
                       .table = "t",
                       .createsTable = true,
                       .counts = counts,
                       .totals = {{"a", "1.50"}}}},
            .total = 0,
            .undoCounts = Counts(),
            .notes = {"A note."},
            .failure = Failure(Failure::Kind::Transient, "Lost.", "EOF", Failure::Remedy::EnterPassword),
            .engineState = {{"position", qint64{1} << 60}},
        };
        m_history.add(record);

        const ImportRecord found = m_history.find(record.id).value();
        QCOMPARE(found.status, Status::Failed);
        QCOMPARE(found.database + found.databaseUrl, "Shopsqlite:/shop.db");
        QVERIFY(found.load == record.load && found.dryRun && found.undoable);
        QCOMPARE(found.importTime, day(1));
        QCOMPARE(found.endTime, day(2));
        QVERIFY(found.total == 0 && found.undoCounts == Counts());
        QCOMPARE(found.notes, record.notes);
        QCOMPARE(found.engineState, record.engineState);
        QCOMPARE(found.failure->message + found.failure->details, "Lost.EOF");
        QVERIFY(found.failure->kind == Failure::Kind::Transient
                && found.failure->remedy == Failure::Remedy::EnterPassword);
        const FileRecord file = found.files.value(0);
        QCOMPARE(QStringList({file.path, file.displayName, file.lineEnd, file.fingerprint, file.table}) + file.columns,
                 QStringList({"/in.csv", "in.csv", "\r\n", "f00d", "t", "a", "b"}));
        QVERIFY(file.profile == fullProfile() && file.settled == Profile() && file.createsTable
                && file.counts == counts);
        QVERIFY(file.hasByteOrderMark);
        QCOMPARE(file.totals.value(0).column + file.totals.value(0).sum, "a1.50");
    }

    void listsNewestFirst()
    {
        QVERIFY(m_history.list().isEmpty());
        const QString second = add(Status::Completed, 2).id;
        const QString first = add(Status::Completed, 1).id;
        const QString third = add(Status::Paused, 3).id;
        QCOMPARE(idsOf(m_history.list()), QStringList({third, second, first}));

        m_history.remove(second);
        QVERIFY(!QFile::exists(m_history.folderOf(second)));
        QCOMPARE(idsOf(m_history.list()), QStringList({third, first}));
    }

    void findsWhatANewImportMustKnow()
    {
        const auto idsFor = [&](const char* start) { return idsOf(m_history.listInto("sqlite:/a.db", "t", start)); };
        add(Status::Paused, 1, "other table");
        add(Status::Paused, 1, "t", "sqlite:/other.db");
        std::array records{add(Status::Paused), add(Status::Running)};
        QCOMPARE(idsFor("5-").size(), 2);

        for (ImportRecord& record : records) {
            record.status = Status::Completed;
            record.files[0].fingerprint = "5-f00d";
            m_history.save(record);
        }
        QCOMPARE(idsFor("6-").size(), 0);
        QCOMPARE(idsFor("5-").size(), 1);

        records[0].status = Status::Undone;
        m_history.save(records[0]);
        QCOMPARE(idsFor("5-"), QStringList{records[1].id});
        m_history.remove(records[1].id);
        QCOMPARE(idsFor("5-").size(), 0);
    }

    void onlyOneHoldsAnImport()
    {
        ImportRecord record{.status = Status::Running};
        auto lock = m_history.add(record);
        QVERIFY(!m_history.tryLock(record.id));
        QCOMPARE(m_history.find(record.id)->status, Status::Running);
        QVERIFY(!m_history.tryLock(record.id)); // Looking did not release it.
        lock.reset();
        QCOMPARE(m_history.find(record.id)->status, Status::Interrupted);
        QVERIFY(m_history.tryLock(record.id));
    }

    void aKilledProcessGivesUpItsLock()
    {
        const ImportId id = add(Status::Running).id;
        const pid_t child = fork();
        if (child == 0) {
            const auto lock = m_history.tryLock(id);
            raise(SIGSTOP);
            _exit(0);
        }
        waitpid(child, nullptr, WUNTRACED);
        const Status whileAlive = m_history.find(id)->status;
        const bool takenWhileAlive = m_history.tryLock(id) != nullptr;
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        QCOMPARE(whileAlive, Status::Running);
        QVERIFY(!takenWhileAlive);
        QCOMPARE(m_history.find(id)->status, Status::Interrupted);
        QVERIFY(m_history.tryLock(id));
    }

    void liveCountsLastForOneRun()
    {
        const ImportId id = add(Status::Running).id;
        QVERIFY(!m_history.liveCounts(id));
        Counts counts;
        counts[Outcome::Updated] = 70;
        m_history.publish(id, {counts, 100});
        QVERIFY(m_history.liveCounts(id)->counts == counts && m_history.liveCounts(id)->total == 100);
        m_history.publish(id, {counts});
        QVERIFY(!m_history.liveCounts(id).value().total);
        m_history.tryLock(id);
        QVERIFY(!m_history.liveCounts(id));
    }

    void everythingIsPrivate()
    {
        const ImportId id = add(Status::Running).id;
        m_history.publish(id, {});
        saveTrialChanges(m_history, id, {});
        int entryCount = 0;
        for (QDirIterator entries(m_scratch->path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext(); ++entryCount) {
            const QFileInfo entry = entries.nextFileInfo();
            QVERIFY2(!entry.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(entry.filePath()));
        }
        QVERIFY(entryCount > 5);
    }

    void aNewerStoreIsLeftAlone()
    {
        ImportRecord record = add(Status::Completed);
        const QByteArray before = m_scratch->read("history/" + record.id + "/record.json");
        m_scratch->write("history/version", "2\n");
        record.notes.append("changed");
        const QList<std::function<void()>> calls{
            [&] { m_history.list(); },       [&] { m_history.find(record.id); },
            [&] { m_history.save(record); }, [&] { m_history.remove(record.id); },
            [&] { add(Status::Queued); },
        };
        for (const auto& call : calls)
            QVERIFY(failureOf(call).value().message.contains("newer version"));
        QCOMPARE(m_scratch->read("history/" + record.id + "/record.json"), before);
        QCOMPARE(m_scratch->read("history/version"), "2\n");
    }

    void aDamagedRecordHidesNoOther()
    {
        const ImportId sound = add(Status::Completed).id;
        const ImportId damaged = add(Status::Completed).id;
        m_scratch->write("history/" + damaged + "/record.json", "{\"status\": ");
        QCOMPARE(idsOf(m_history.list()), QStringList{sound});
        QVERIFY(failureOf([&] { m_history.find(damaged); }).value().message.contains("damaged"));
    }

    void anIdIsNeverAPath()
    {
        const ImportId id = add(Status::Completed).id;
        m_scratch->write("neighbour/record.json", "{}");
        for (const QString text : {"", ".", "..", "../neighbour"}) {
            QVERIFY(!m_history.find(text));
            m_history.remove(text);
        }
        QVERIFY(m_history.find(id));
        QCOMPARE(m_scratch->read("neighbour/record.json"), "{}");
    }

    void aFullDiskKeepsTheLastSave()
    {
        ImportRecord record = add(Status::Paused);
        record.status = Status::Completed;
        std::optional<Failure> onSave;
        std::optional<Failure> onAdd;
        {
            const FileSizeLimit limit(20);
            onSave = failureOf([&] { m_history.save(record); });
            onAdd = failureOf([&] { add(Status::Queued); });
        }
        QVERIFY(onSave.value().message.contains("record.json cannot be written: File too large"));
        QVERIFY(onAdd);
        QCOMPARE(idsOf(m_history.list()), QStringList{record.id});
        QCOMPARE(m_history.find(record.id)->status, Status::Paused);
    }

    void undoDataHasASize()
    {
        const ImportId id = add(Status::Completed).id;
        m_scratch->write("history/" + id + "/undo-0", "12345");
        m_scratch->write("history/" + id + "/undo.index", "67");
        QCOMPARE(m_history.undoDataBytes(id), 7);
    }

    void trialChangesTellNullFromEmpty()
    {
        const ImportId id = add(Status::Completed).id;
        QVERIFY(loadTrialChanges(m_history, id).isEmpty());
        saveTrialChanges(m_history, id, {{1, 5, "A1", "price", std::nullopt, ""}});
        const TrialChange change = loadTrialChanges(m_history, id).value(0);
        QVERIFY(change.fileIndex == 1 && change.line == 5 && change.key == "A1" && change.column == "price");
        QVERIFY(!change.before && change.after == "");
    }

    void onlyFinishedImportsExpire()
    {
        const QString completed = add(Status::Completed, 2).id;
        const QString undone = add(Status::Undone, 1).id;
        add(Status::Completed, 15);
        for (const Status status : {Status::Running, Status::Paused, Status::Cancelled, Status::Failed})
            add(status);
        QVERIFY(expiredImports(m_history, day(20)).isEmpty());
        setDaysToKeepImports(7);
        QCOMPARE(expiredImports(m_history, day(20)), QStringList({completed, undone}));
        setDaysToKeepImports(std::nullopt);
        QVERIFY(expiredImports(m_history, day(20)).isEmpty());
    }

    void theResultAddsUp()
    {
        Counts counts;
        counts[Outcome::Inserted] = 12;
        counts[Outcome::Unchanged] = 1189;
        counts[Outcome::Rejected] = 3;
        QCOMPARE(countsText(counts), "1,204 read = 12 added + 0 updated + 1,189 unchanged + 3 rejected");
        counts[Outcome::Skipped] = 1;
        QCOMPARE(countsText(counts), "1,205 read = 12 added + 0 updated + 1,189 unchanged + 1 skipped + 3 rejected");
    }
};

ROWFERRY_TEST(HistoryTest);

} // namespace rowferry::test

#include "HistoryTest.moc"
