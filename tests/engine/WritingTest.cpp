#include "core/history/TrialChanges.h"
#include "tests/engine/Importing.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class WritingTest : public QObject
{
    Q_OBJECT

private slots:
    void explainsRefusals_data() { addTargetRows(); }
    void explainsRefusals()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE shops (id INTEGER PRIMARY KEY); INSERT INTO shops VALUES (1);"
            "CREATE TABLE t (sku VARCHAR(9) PRIMARY KEY, shop INTEGER, FOREIGN KEY (shop) REFERENCES shops (id))");
        const ImportRecord record = importing.run(importing.request("SKU,Shop\na,1\na,1\nb,7\n"));
        const QList<RejectedRow> rows = importing.rejectedRows(record);
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].problem.message, "t already has a row with SKU \"a\", and allows no second one.");
        QCOMPARE(rows[1].problem.message, "Shop \"7\" is not in shops. Correct it, or add it there first.");
        QCOMPARE(rows[1].problem.columnIndex, 1);
    }

    void aFileImportedTwiceIsNoted_data() { addTargetRows(); }
    void aFileImportedTwiceIsNoted()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE t (n INTEGER PRIMARY KEY)");
        QByteArray file = "n\n";
        for (int number = 0; number < 3000; ++number)
            file += QByteArray::number(number) + '\n';
        QCOMPARE(importing.run(importing.request(file)).notes, QStringList());
        const ImportRecord again = importing.run(importing.request(file, {}, "copy.csv"));
        QCOMPARE(summary(again), "3000 rejected");
        QVERIFY(again.notes.join(' ').contains("already been imported"));
    }

    void twoConnectionsKeepFileOrder_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<Mode>("mode");
        for (const Target target : {Target::Postgresql, Target::Mariadb}) {
            for (const Mode mode : {Mode::Insert, Mode::SkipExisting, Mode::Upsert})
                QTest::addRow("%s %s", nameOf(target), qPrintable(rowferry::nameOf(mode))) << target << mode;
        }
    }

    // Each batch starts with the key on which the one before it ends, so the later one is apt to get there first.
    void twoConnectionsKeepFileOrder()
    {
        QFETCH(const Target, target);
        QFETCH(const Mode, mode);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE t (k INTEGER PRIMARY KEY, batch INTEGER)");
        constexpr int batchRows = 3001;
        QByteArray file = "k,batch\n";
        for (int row = 0; row < 5 * batchRows; ++row)
            file += QByteArray::number(row - row / batchRows) + ',' + QByteArray::number(row / batchRows) + '\n';
        ImportRequest request = importing.request(file, {.mode = mode});
        request.load = {.connections = 2, .chunkRows = batchRows, .retries = 0};

        const char* repeats = mode == Mode::Insert ? "rejected" : mode == Mode::Upsert ? "updated" : "skipped";
        QCOMPARE(summary(importing.run(request)), QString("15001 inserted, 4 ") + repeats);
        QCOMPARE(
            importing.database.rows("SELECT batch FROM t WHERE k IN (3000, 6000, 9000, 12000) ORDER BY k").join(""),
            mode == Mode::Upsert ? "1234" : "0123");
    }

    // The third batch is written beside the second, and cannot see that this changes the same row.
    void twoConnectionsKnowOtherSpellingsOfAKey_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QStringList>("table");
        QTest::newRow("changed back") << Mode::Upsert << QByteArray("x,1\ncafe,2\nCAFÉ,1\n") << "1 inserted, 2 updated"
                                      << QStringList{"cafe|1", "x|1"};
        QTest::newRow("deleted twice") << Mode::Delete << QByteArray("x,1\ncafe,1\nCAFÉ,1\n") << "1 deleted, 2 skipped"
                                       << QStringList();
        QTest::newRow("skipped, so not refused") << Mode::SkipExisting << QByteArray("x,1\ntea,1\nTEA,-1\n")
                                                 << "2 inserted, 1 skipped" << QStringList{"cafe|1", "tea|1", "x|1"};
    }

    void twoConnectionsKnowOtherSpellingsOfAKey()
    {
        QFETCH(const Mode, mode);
        QFETCH(const QByteArray, rows);
        const Importing importing(Target::Mariadb);
        importing.database.execute(
            "CREATE TABLE t (k VARCHAR(9) PRIMARY KEY, n INTEGER CHECK (n > 0)); INSERT INTO t VALUES ('cafe', 1)");
        ImportRequest request = importing.request("k,n\n" + rows, {.mode = mode});
        request.load = {.connections = 2, .chunkRows = 1, .retries = 0};
        QTEST(summary(importing.run(request)), "counts");
        QTEST(importing.database.rows("SELECT k, n FROM t ORDER BY k"), "table");
    }

    // An empty table lets rows be taken for new without asking, which must not get one rejected.
    void anotherSpellingOfANewKeyIsNotNew()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute(
            "CREATE TABLE t (k TEXT COLLATE NOCASE UNIQUE, n INTEGER NOT NULL CHECK (n > 0), m INTEGER)");
        QCOMPARE(summary(importing.run(importing.request("k,n\ntea,1\nTEA,-1\n", {.mode = Mode::SkipExisting}))),
                 "1 inserted, 1 skipped");
        importing.database.execute("DELETE FROM t");
        const QByteArray lacksN = R"([{"k": "tea", "n": 1}, {"k": "TEA", "m": 2}])";
        QCOMPARE(summary(importing.run(importing.request(lacksN, {.mode = Mode::Upsert}, "in.json"))),
                 "1 inserted, 1 updated");
    }

    void absentKeysGetDefaultsInFileOrder_data() { addTargetRows(); }
    void absentKeysGetDefaultsInFileOrder()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE t (id {id}, n INTEGER CHECK (n >= 0), state VARCHAR(9) DEFAULT 'new' "
                                   "CHECK (state IS NOT NULL), "
                                   "size INTEGER NOT NULL DEFAULT 1 CHECK (size > 0))");
        QByteArray file;
        QStringList expected;
        for (int n = 0; n < 90; ++n) {
            const QString state = n % 2 == 0 ? "" : n % 4 == 1 ? R"(, "state": "old")" : R"(, "state": null)";
            const QString size = n % 3 == 0 ? QString(R"(, "size": %1)").arg(n % 9) : "";
            file += QString(R"({"n": %1%2%3})"
                            "\n")
                        .arg(QString::number(n), state, size)
                        .toUtf8();
            if (n % 9 != 0 && n % 4 != 3) {
                expected.append(QString("%1|%2|%3").arg(n).arg(n % 2 == 0 ? "new" : "old").arg(n % 3 == 0 ? n % 9 : 1));
            }
        }
        for (const bool undoable : {true, false}) {
            ImportRequest request = importing.request(file, {}, "in.jsonl");
            request.undoable = undoable;
            const ImportRecord record = importing.run(request);
            QCOMPARE(summary(record), "60 inserted, 30 rejected");
            QCOMPARE(importing.database.rows("SELECT n, state, size FROM t ORDER BY id"), expected);
            if (undoable)
                QCOMPARE(summary(importing.run(Job::Kind::Undo, record)), "60 deleted");
        }
    }

    void frequentRefusalsOfUpdatesAndDeletesCostOnlyThemselves_data() { addTargetRows(); }

    // Enough of each kind for a server to be asked about them in bulk.
    void frequentRefusalsOfUpdatesAndDeletesCostOnlyThemselves()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE shops (id INTEGER PRIMARY KEY); INSERT INTO shops VALUES (1), (2);"
            "CREATE TABLE t (k INTEGER PRIMARY KEY, code INTEGER UNIQUE, n INTEGER CHECK (n >= 0), shop INTEGER,"
            "FOREIGN KEY (shop) REFERENCES shops (id)); CREATE TABLE sales (k INTEGER, FOREIGN KEY (k) REFERENCES t "
            "(k))");
        QString stored = "k,code,n,shop\n";
        QString changed = stored;
        QList<qint64> refusedLines;
        for (int k = 0; k < 100; ++k) {
            stored += QString("%1,%1,0,1\n%2,%2,0,1\n").arg(k).arg(k + 100);
            const int code = k % 5 == 0 ? k + 100 : k % 5 == 3 ? k + 200 : k;
            changed += QString("%1,%2,%3,%4\n").arg(k).arg(code).arg(k % 5 == 1 ? -1 : 1).arg(k % 5 == 2 ? 9 : 2);
            if (k % 5 < 3)
                refusedLines.append(k + 2);
        }
        QCOMPARE(summary(importing.run(importing.request(stored.toUtf8()))), "200 inserted");
        const ImportRecord updated = importing.run(importing.request(changed.toUtf8(), {.mode = Mode::Update}));
        QCOMPARE(importing.rejectedLines(updated), refusedLines);
        QCOMPARE(importing.rejectedRows(updated).last().problem.message,
                 "shop \"9\" is not in shops. Correct it, or add it there first.");
        QCOMPARE(importing.database.rows("SELECT COUNT(*) FROM t WHERE n = 1 AND shop = 2"), {"40"});

        importing.database.execute("INSERT INTO sales SELECT k FROM t WHERE n = 1");
        QCOMPARE(summary(importing.run(importing.request(stored.toUtf8(), {.mode = Mode::Delete}))),
                 "160 deleted, 40 rejected");
    }

    void aForeignKeyToAMissingColumnIsNamed()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute("CREATE TABLE t (k INTEGER PRIMARY KEY); INSERT INTO t VALUES (1);"
                                   "CREATE TABLE child (k REFERENCES t (gone) ON DELETE CASCADE)");
        QVERIFY(summary(importing.run(importing.request("k\n1\n", {.mode = Mode::Delete})))
                    .contains("foreign key mismatch"));
    }

    void anEmptyIdIsANewRow_data() { addTargetRows(); }
    void anEmptyIdIsANewRow()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE t (id {id}, name TEXT)");
        QCOMPARE(summary(importing.run(importing.request("id,name\n,a\n1,b\n,c\n50,d\n", {.mode = Mode::Upsert}))),
                 "4 inserted");
        QCOMPARE(importing.database.rows("SELECT name FROM t ORDER BY id"), QStringList({"b", "d", "a", "c"}));
        QCOMPARE(summary(importing.run(importing.request("id,name\n100,e\n,f\n"))), "2 inserted");
        QCOMPARE(importing.database.rows("SELECT name FROM t WHERE id > 100"), QStringList{"f"});
    }

    void absentValuesGetTheirDefaults_data() { addTargetRows(); }
    void absentValuesGetTheirDefaults()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (k INTEGER PRIMARY KEY, a INTEGER DEFAULT 7, b INTEGER NOT NULL, c INTEGER);"
            "INSERT INTO t VALUES (1, 1, 1, 1)");
        Profile profile{.mode = Mode::Upsert};
        for (const char* column : {"a", "b", "c"})
            profile.mapping(column).keepIfBlank = true;
        const ImportRecord record =
            importing.run(importing.request("k,a,b,c\n1,,,5\n2,,2,\n3,3,3,3\n4,4,,4\n2,9,,\n", profile));
        QCOMPARE(summary(record), "2 inserted, 2 updated, 1 rejected");
        QCOMPARE(importing.database.rows("SELECT * FROM t ORDER BY k"),
                 QStringList({"1|1|1|5", "2|9|2|<null>", "3|3|3|3"}));
    }

    void looksUpInItsOwnTable_data() { addTargetRows(); }
    void looksUpInItsOwnTable()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (id {id}, name VARCHAR(9), boss_id INTEGER, FOREIGN KEY (boss_id) REFERENCES t (id))");
        const Profile profile{.columns = {{.column = "boss_id", .sources = {"boss"}, .lookup = Lookup{"t", "name"}}}};
        const ImportRecord record =
            importing.run(importing.request("name,boss\nash,\nelm,ash\nfir,yew\nyew,elm\n", profile));
        QCOMPARE(importing.rejectedLines(record), QList<qint64>{4});
        QCOMPARE(summary(importing.run(Job::Kind::Retry, record)), "4 inserted");
        QCOMPARE(importing.database.rows("SELECT t.name, b.name FROM t JOIN t b ON b.id = t.boss_id ORDER BY t.name"),
                 QStringList({"elm|ash", "fir|yew", "yew|elm"}));
    }

    void deleteNeverCascades_data() { addTargetRows(); }
    void deleteNeverCascades()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (id INTEGER PRIMARY KEY, code VARCHAR(9)); INSERT INTO t VALUES (1, 'a'), (2, 'b');"
            "CREATE TABLE child (t_id INTEGER, FOREIGN KEY (t_id) REFERENCES t (id) ON DELETE CASCADE);"
            "INSERT INTO child VALUES (1)");
        const ImportRecord record =
            importing.run(importing.request("code\na\nb\n", {.mode = Mode::Delete, .key = {"code"}}));
        QCOMPARE(summary(record), "1 deleted, 1 rejected");
        QVERIFY(importing.rejectedRows(record).front().problem.message.contains("child"));
        QCOMPARE(importing.database.rows("SELECT * FROM child"), QStringList{"1"});
    }

    void writesToATableThatCannotRollBack_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::newRow("MyISAM") << "MyISAM";
        if (!qEnvironmentVariableIsSet("ROWFERRY_TEST_MYSQLD"))
            QTest::newRow("Aria") << "Aria";
    }

    void writesToATableThatCannotRollBack()
    {
        QFETCH(const QString, engine);
        const Importing importing(Target::Mariadb);
        importing.database.execute(QString("CREATE TABLE grps (id {id}, name VARCHAR(9)) ENGINE = %1;"
                                           "CREATE TABLE t (n INTEGER PRIMARY KEY, group_id INTEGER) ENGINE = %1")
                                       .arg(engine));
        const Profile profile{
            .columns = {{.column = "group_id", .sources = {"grp"}, .lookup = Lookup{"grps", "name", true}}},
            .maxRejects = 3};
        const ImportRecord record =
            importing.run(importing.request("n,grp\n1,a\n1,a\n1,a\n1,a\n2,b\n1,a\n3,c\n", profile));
        QCOMPARE(summary(record.counts()), "2 inserted, 4 rejected");
        QCOMPARE(importing.database.rows("SELECT n, name FROM t RIGHT JOIN grps ON id = group_id ORDER BY n"),
                 QStringList({"1|a", "2|b"}));
        QCOMPARE(importing.run(Job::Kind::Resume, record).failure.value().kind, Failure::Kind::NeedsDecision);
    }

    void anotherSpellingOfTheSameValueIsNoChange()
    {
        const Importing importing(Target::Postgresql);
        importing.database.execute("CREATE TABLE t (k INTEGER PRIMARY KEY, u UUID, j JSONB)");
        const QByteArray file = "k;u;j\n1;A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11;[1,2]\n";
        QCOMPARE(summary(importing.run(importing.request(file, {.mode = Mode::Upsert}))), "1 inserted");
        QCOMPARE(summary(importing.run(importing.request(file, {.mode = Mode::Upsert}))), "1 unchanged");
    }

    void addsUpNumberColumnsExactly_data() { addTargetRows(); }
    void addsUpNumberColumnsExactly()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute(
            "CREATE TABLE t (n BIGINT, price NUMERIC(12,2) CHECK (price < 100), weight DOUBLE PRECISION)");
        ImportRequest request =
            importing.request("n,price,weight\n9000000000000000000,0.10,0.1\n9000000000000000000,-0.30,0.2\n5,100,1\n");
        request.load.chunkRows = 1;
        const ImportRecord record = importing.run(request);
        QStringList sums;
        for (const ColumnTotal& total : record.files.at(0).totals)
            sums.append(total.sum);
        QCOMPARE(sums, QStringList({"18000000000000000000", "-0.20", "0.3"}));
    }

    void notesAKeyThatRepeatsInALaterBatch()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute("CREATE TABLE t (k INTEGER PRIMARY KEY)");
        ImportRequest request = importing.request("k\n1\n2\n3\n1\n", {.mode = Mode::SkipExisting});
        request.load.chunkRows = 2;
        QVERIFY(importing.run(request).notes.join(' ').contains("repeats"));
    }

    void aLookupAppliesToTheTablesThatHaveItsColumn()
    {
        const Importing importing(Target::Sqlite);
        importing.database.execute(
            "CREATE TABLE zones (id {id}, name TEXT); CREATE TABLE t (zone INTEGER REFERENCES zones)");
        Profile profile;
        profile.mapping("zone").lookup = Lookup{"zones", "name"};
        ImportRequest request = importing.request("zone\nSouth\n", profile);
        profile.table = "zones";
        request.files += importing.request("name\nNorth\nSouth\n", profile, "zones.csv").files;
        QCOMPARE(summary(importing.run(request)), "3 inserted");
        QCOMPARE(importing.database.rows("SELECT zone FROM t"), QStringList{"2"});
    }

    void aDotInAFilesNameIsNoSchema_data() { addTargetRows(); }
    void aDotInAFilesNameIsNoSchema()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        const ImportRequest request =
            importing.request("n\n1\n", {.table = "sales.2024", .create = true}, "sales.2024.csv");
        QCOMPARE(summary(importing.run(request)), "1 inserted");
        QCOMPARE(summary(importing.run(request)), "1 inserted");
        QCOMPARE(importing.database.rows("SELECT n FROM \"sales.2024\""), QStringList({"1", "1"}));
    }

    void aTrialRunShowsChangesAndLeavesNoTable_data() { addTargetRows(); }
    void aTrialRunShowsChangesAndLeavesNoTable()
    {
        QFETCH(const Target, target);
        const Importing importing(target);
        importing.database.execute("CREATE TABLE t (k INTEGER PRIMARY KEY, n INTEGER); INSERT INTO t VALUES (1, 20)");
        ImportRequest request = importing.request("k,n\n2,5\n1,2000\n", {.mode = Mode::Upsert});
        request.files.append(importing.request("a\nx\n", {.table = "fresh", .create = true}, "other.csv").files);
        request.dryRun = true;
        const ImportRecord record = importing.run(request);
        QCOMPARE(summary(record), "2 inserted, 1 updated");
        const QList<TrialChange> changes = loadTrialChanges(importing.history, record.id);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0].line, 3);
        QCOMPARE(changes[0].before.value() + " to " + changes[0].after.value(), "20 to 2000");
        QCOMPARE(importing.database.open()->tableNames().size(), 1);
    }
};

ROWFERRY_TEST(WritingTest);

} // namespace rowferry::test

#include "WritingTest.moc"
