#include "core/engine/LoadOrder.h"
#include "core/history/RejectStore.h"
#include "tests/engine/Importing.h"
#include "tests/support/TestMain.h"

#include <future>

namespace rowferry::test {

class JobsTest : public QObject
{
    Q_OBJECT

    static QByteArray numbers(int count)
    {
        QByteArray file = "n\n";
        for (int number = 0; number < count; ++number)
            file += QByteArray::number(number % 900) + '\n';
        return file;
    }

    // Pauses the import as soon as it has saved some rows.
    static ImportRecord runPartly(const Importing& importing, ImportRequest request)
    {
        request.load.maxRowsPerSecond = 100;
        JobControl control;
        std::future<ImportRecord> running = std::async(std::launch::async, [&] {
            return runJob(importing.history, queueImport(importing.history, request), control);
        });
        while (control.progress().savedRows == 0
               && running.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
            continue;
        control.pause();
        return running.get();
    }

    static ImportRecord resumeAtFullSpeed(const Importing& importing, const ImportRecord& record)
    {
        JobControl control;
        return runJob(importing.history, {.kind = Job::Kind::Resume, .id = record.id, .load = LoadOptions()}, control);
    }

    static ImportRequest folderRequest(const Importing& importing, const Profile& profile = {})
    {
        return {.files = listInputs({importing.scratch.path("seed")}, profile, false),
                .database = importing.database.url()};
    }

private slots:
    void pausesAndResumes_data() { addTargetRows(); }
    void pausesAndResumes()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        const Profile profile{.create = true, .columns = {{.column = "n", .rules = {{Rule::Kind::Unique}}}}};
        const ImportRequest request = importing.request(numbers(1000), profile);
        const ImportRecord paused = runPartly(importing, request);
        QCOMPARE(paused.status, Status::Paused);
        QCOMPARE(importing.database.rows("SELECT COUNT(*) FROM t"), {QString::number(paused.counts().read())});

        QCOMPARE(importing.run(request).failure.value().remedy, Failure::Remedy::ResumeOrForget);
        QCOMPARE(summary(resumeAtFullSpeed(importing, paused)), "900 inserted, 100 rejected");
        QCOMPARE(importing.database.rows("SELECT COUNT(*), COUNT(DISTINCT n) FROM t"), {"900|900"});
        QCOMPARE(importing.history.list().size(), 1);
    }

    void refusesToResumeWithoutItsLedger()
    {
        const Importing importing(Target::Sqlite);
        const ImportRecord paused = runPartly(importing, importing.request(numbers(1000), {.create = true}));
        importing.database.execute("DROP TABLE rowferry_ledger");
        const ImportRecord refused = resumeAtFullSpeed(importing, paused);
        QCOMPARE(refused.failure.value().kind, Failure::Kind::NeedsDecision);
        QCOMPARE(importing.history.find(paused.id).value().status, Status::Paused);
    }

    void forgettingFreesTheFile()
    {
        const Importing importing(Target::Sqlite);
        const ImportRequest request = importing.request(numbers(1000), {.create = true});
        forgetImport(importing.history, runPartly(importing, request).id);
        QCOMPARE(importing.database.rows("SELECT name FROM sqlite_master"), {"t"});
        QCOMPARE(summary(importing.run(request)), "1000 inserted");
    }

    void goesOnPastTheLimitWhenResumed()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute("CREATE TABLE t (n INTEGER)");
        const ImportRecord stopped = importing.run(importing.request("n\n1\nx\n2\n", {.maxRejects = 0}));
        QCOMPARE(stopped.status, Status::Failed);
        QCOMPARE(summary(stopped.counts()), "1 inserted, 1 rejected");
        QCOMPARE(summary(importing.run(Job::Kind::Resume, stopped)), "2 inserted, 1 rejected");
    }

    void allOrNothingShowsTheRowAtFault_data() { addTargetRows(); }
    void allOrNothingShowsTheRowAtFault()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        const Profile profile{
            .create = true, .columns = {{.column = "n", .rules = {{Rule::Kind::Max, {"5"}}}}}, .atomic = true};
        const ImportRecord failed = importing.run(importing.request("n\n1\n9\n2\n", profile));
        QCOMPARE(failed.status, Status::Failed);
        QCOMPARE(summary(failed.counts()), "1 rejected");
        QCOMPARE(importing.rejectedLines(failed), {3});
        QVERIFY(!importing.database.open()->findTable("t"));
        QVERIFY(obstacleTo(Job::Kind::Retry, failed));
    }

    void retriesEditedRows()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute("CREATE TABLE t (sku TEXT, n INTEGER)");
        const Profile profile{.columns = {{.column = "sku", .rules = {{Rule::Kind::Unique}}}}};
        const ImportRecord record =
            importing.run(importing.request("sku,n\na,1\na,2\nb,x\nc,y\nd,4,4\ne,5\n", profile));
        RejectStore store(importing.history, record.id);
        const std::vector<qint64> ids = store.ids();
        const auto cells = [](const char* sku, const char* n) {
            return QList<StoredCell>{{Cell::Kind::Bare, sku}, {Cell::Kind::Bare, n}};
        };
        store.edit({{ids.at(1), cells("b", "3")}, {ids.at(2), cells("c", "4")}});

        QCOMPARE(summary(importing.run(Job::Kind::Retry, record, {{ids[1]}})), "3 inserted, 3 rejected");
        const ImportRecord retried = importing.run(Job::Kind::Retry, record);
        QCOMPARE(summary(retried), "4 inserted, 2 rejected");
        QCOMPARE(retried.status, Status::Completed);
        QCOMPARE(importing.rejectedLines(retried), QList<qint64>({3, 6}));
        QCOMPARE(importing.database.rows("SELECT sku FROM t ORDER BY sku"), QStringList({"a", "b", "c", "e"}));
        QCOMPARE(importing.database.rows("SELECT name FROM sqlite_master"), {"t"});
    }

    void undoLeavesEditedAndReferencedRowsAlone_data() { addTargetRows(); }
    void undoLeavesEditedAndReferencedRowsAlone()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER, remark TEXT); INSERT INTO t VALUES (1, 1, NULL), (2, "
            "2, NULL);"
            "CREATE TABLE child (t_id INTEGER, FOREIGN KEY (t_id) REFERENCES t (id) ON DELETE CASCADE)");
        ImportRequest request = importing.request("id,n\n1,10\n2,20\n3,30\n4,40\n2,21\n", {.mode = Mode::Upsert});
        request.undoable = true;
        const ImportRecord record = importing.run(request);
        importing.database.execute("UPDATE t SET remark = 'mine' WHERE id = 2; INSERT INTO child VALUES (3)");

        QCOMPARE(summary(importing.run(Job::Kind::Undo, record)), "1 updated, 1 deleted, 1 skipped, 2 rejected");
        QCOMPARE(importing.database.rows("SELECT id, n FROM t ORDER BY id"), QStringList({"1|1", "2|21", "3|30"}));
        QCOMPARE(importing.rejectedRows(record, true).at(0).problem.reason, "Edited since");
        QCOMPARE(importing.history.undoDataBytes(record.id), 0);
    }

    void undoOnTwoConnectionsLeavesEditsAlone_data() { addTargetRows(); }

    // One change a block, and the edit at each place in turn. It puts back a value that the import gave in between.
    void undoOnTwoConnectionsLeavesEditsAlone()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        for (int edited = 1; edited <= 3; ++edited) {
            importing.database.execute("DROP TABLE IF EXISTS t; CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER)");
            ImportRequest request =
                importing.request("id,n\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n5,1\n", {.mode = Mode::Upsert});
            request.load = {.connections = 2, .chunkRows = 1, .retries = 0};
            request.undoable = true;
            const ImportRecord record = importing.run(request);
            importing.database.execute(QString("UPDATE t SET n = 1 WHERE id = %1").arg(edited));
            QCOMPARE(summary(importing.run(Job::Kind::Undo, record)), "2 updated, 4 deleted, 1 skipped, 1 rejected");
            QCOMPARE(importing.database.rows("SELECT id FROM t"), {QString::number(edited)});
        }
    }

    void undoRestoresEveryType_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("values");
        QTest::newRow("sqlite") << Target::Sqlite << "a BLOB, b, c REAL, d DATETIME, e DECIMAL(9,2)"
                                << "x'00ff', '007', 0.1, 1700000000, 'n/a'";
        QTest::newRow("postgresql")
            << Target::Postgresql << "a BYTEA, b JSONB, c REAL, d TIMESTAMPTZ, e INTERVAL, f INTEGER[], g CHAR(4)"
            << R"('\x00ff', '{"a": 1}', 0.1, '2020-01-01 10:00:00.000001+02', '1 day', '{1,NULL}', 'ab')";
        QTest::newRow("mariadb")
            << Target::Mariadb
            << "a BLOB, b BIT(9), c FLOAT, d TIMESTAMP(3) NULL ON UPDATE CURRENT_TIMESTAMP(3), e SET('x', 'y'), f YEAR"
            << "x'00ff', b'101', 0.1, '2020-01-01 10:00:00.001', 'x,y', 2020";
    }

    void undoRestoresEveryType()
    {
        QFETCH(const Target, target);
        QFETCH(const QString, columns);
        QFETCH(const QString, values);
        const Importing importing(target);
        importing.database.execute(
            QString("CREATE TABLE t (id {id}, n INTEGER, %1); INSERT INTO t VALUES (1, 1, %2), (2, 2, %2)")
                .arg(columns, values));
        const QStringList before = importing.database.rows("SELECT * FROM t ORDER BY id");
        for (const Mode mode : {Mode::Upsert, Mode::Delete, Mode::Replace}) {
            ImportRequest request = importing.request("id,n\n1,5\n3,5\n", {.mode = mode});
            request.undoable = true;
            const ImportRecord record = importing.run(request);
            QVERIFY2(importing.database.rows("SELECT * FROM t ORDER BY id") != before, qPrintable(summary(record)));
            QVERIFY(!summary(importing.run(Job::Kind::Undo, record)).contains("rejected"));
            QCOMPARE(importing.database.rows("SELECT * FROM t ORDER BY id"), before);
        }
    }

    void undoNeedsAKey()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute("CREATE TABLE t (n INTEGER)");
        ImportRequest request = importing.request("n\n1\n");
        request.undoable = true;
        QCOMPARE(importing.run(request).failure.value().kind, Failure::Kind::NeedsDecision);
        QCOMPARE(importing.database.rows("SELECT * FROM t"), QStringList());
    }

    void aFolderLoadsParentsFirstAndIsUndoneAsAWhole_data() { addTargetRows(); }
    void aFolderLoadsParentsFirstAndIsUndoneAsAWhole()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE zones (id INTEGER PRIMARY KEY);"
                                   "CREATE TABLE accounts (id INTEGER PRIMARY KEY, zone_id INTEGER, FOREIGN KEY "
                                   "(zone_id) REFERENCES zones (id))");
        importing.scratch.write("seed/accounts.csv", "id,zone_id\n1,7\n");
        importing.scratch.write("seed/zones.csv", "id\n7\n8\n");
        ImportRequest request = folderRequest(importing);
        request.undoable = true;
        const ImportRecord record = importing.run(request);
        QCOMPARE(summary(record), "3 inserted");
        QCOMPARE(record.files.at(0).table, "zones");
        QCOMPARE(summary(importing.run(Job::Kind::Undo, record)), "3 deleted");
    }

    void aCycleOrAFileWithNoTableIsNamedFirst()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute(
            "CREATE TABLE free (id INTEGER); CREATE TABLE hens (id INTEGER PRIMARY KEY, egg REFERENCES eggs (id));"
            "CREATE TABLE eggs (id INTEGER PRIMARY KEY, hen REFERENCES hens (id))");
        for (const char* name : {"seed/free.csv", "seed/hens.csv", "seed/eggs.csv"})
            importing.scratch.write(name, "id\n1\n");
        QVERIFY(summary(importing.run(folderRequest(importing))).contains("eggs, hens"));
        importing.scratch.write("seed/stray.csv", "id\n1\n");
        QVERIFY(summary(importing.run(folderRequest(importing))).contains("stray.csv"));
        QCOMPARE(importing.database.rows("SELECT * FROM free"), QStringList());
    }

    void severalFilesMakeOneTableThatFitsThemAll_data() { addTargetRows(); }
    void severalFilesMakeOneTableThatFitsThemAll()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.scratch.write("seed/a.csv", "amount,zip\n1000,1234\n");
        importing.scratch.write("seed/b.csv", "zip,amount\n0123,2.25\n");
        QCOMPARE(summary(importing.run(folderRequest(importing, {.table = "t", .create = true}))), "2 inserted");
        QCOMPARE(importing.database.rows("SELECT zip, amount FROM t WHERE amount < 3"), {"0123|2.25"});
    }
};

ROWFERRY_TEST(JobsTest);

} // namespace rowferry::test

#include "JobsTest.moc"
