#include "core/target/sqlite/SqliteTypes.h"
#include "tests/target/Workbench.h"

namespace rowferry::test {

class SqliteTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addWays({Target::Sqlite}); }

    void readsDeclaredTypes()
    {
        using Kind = ColumnType::Kind;
        QCOMPARE(sqlite::typeOf("int").maximum, std::numeric_limits<qint64>::max());
        QCOMPARE(sqlite::typeOf("TINYINT UNSIGNED").maximum, 255);
        QCOMPARE(sqlite::typeOf("UNSIGNED BIG INT").minimum, 0);
        QVERIFY(sqlite::typeOf("tinyint(1)").takesBooleans);
        QCOMPARE(sqlite::typeOf("Decimal( 10 , 3 )").scale, 3);
        QCOMPARE(sqlite::typeOf("NUMERIC(5)").scale, 0);
        QCOMPARE(sqlite::typeOf("NUMERIC").scale, std::nullopt);
        QCOMPARE(sqlite::typeOf("NVARCHAR (7)").maxCharacters, 7);
        QVERIFY(sqlite::typeOf("timestamp(3) with time zone").zoned);
        QCOMPARE(sqlite::typeOf("POINT").kind, Kind::Text);
        QCOMPARE(sqlite::typeOf("").kind, Kind::Text);
    }

    // Whatever is accepted reads back the same, and whatever is refused would not have stayed text.
    void affinityRewritesNothing()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (s STRING)");
        const Given kept{{"7"},   {"-12"}, {"1.5"}, {"abc"}, {"1e"}, {"0x10"},
                         {"1-2"}, {"+"},   {"."},   {"inf"}, {" "},  {"1 2"}};
        const Given rewritten{{"007"},
                              {"+7"},
                              {" 7"},
                              {"1e5"},
                              {"1.50"},
                              {"2.0"},
                              {".5"},
                              {"5."},
                              {"-0"},
                              {"1e999"},
                              {"12345678901234567890"},
                              {"0.12345678901234567"}};
        QVERIFY(bench.insertWhatFits("s", kept).empty());
        QStringList expected;
        for (const Row row : Rows(kept))
            expected.append(displayText(*row));
        QCOMPARE(bench.fetch("s", "s", kept), expected);

        QCOMPARE(bench.insertWhatFits("s", rewritten).size(), Rows(rewritten).size());
        QCOMPARE(bench.fetch("s", "s", Given{{"007"}}), {"none"});
        QCOMPARE(bench.update("s", "s", Given{{"abc", "007"}}).refusal.value().columnIndexes, bench.columns("s"));
        QCOMPARE(bench.committed("SELECT s FROM t ORDER BY rowid"), expected);
        for (const Row row : Rows(rewritten))
            bench.database->execute("INSERT INTO t VALUES (?)", {displayText(*row)});
        QCOMPARE(bench.committed("SELECT count(*) FROM t WHERE rowid > 12 AND typeof(s) = 'text'"), {"0"});
    }

    void conflictClausesAreOverridden_data()
    {
        QTest::addColumn<QString>("clause");
        for (const char* clause : {"IGNORE", "REPLACE", "FAIL", "ROLLBACK"})
            QTest::newRow(clause) << clause;
    }

    void conflictClausesAreOverridden()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, clause);
        const Workbench bench(way, "CREATE TABLE t (id INTEGER, k INTEGER UNIQUE ON CONFLICT " + clause + ")");
        QCOMPARE(bench.insertWhatFits("id,k", Given{{1, 1}, {2, 1}, {3, 3}}).size(), 1U);
        QCOMPARE(bench.update("id", "k", Given{{3, 1}}).refusal.value().kind, Refusal::Kind::Duplicate);
        QCOMPARE(bench.committed("SELECT id, k FROM t"), QStringList({"1|1", "3|3"}));
    }

    void triggersRunAsTheyWereWritten()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE t (n INTEGER); CREATE TABLE log (n); CREATE TABLE tags (name UNIQUE);
            CREATE TRIGGER a BEFORE INSERT ON t BEGIN
                INSERT INTO log VALUES (NEW.n);
                INSERT OR IGNORE INTO tags VALUES ("seen");
                SELECT CASE NEW.n WHEN 2 THEN RAISE(FAIL, 'two') WHEN 3 THEN RAISE(IGNORE) WHEN 9 THEN RAISE(ROLLBACK, 'nine') END;
            END)");
        const std::map<size_t, Refusal> refusals = bench.insertWhatFits("n", Given{{1}, {2}, {3}, {4}});
        QCOMPARE(refusals.at(1).kind, Refusal::Kind::Trigger);
        QCOMPARE(refusals.at(1).databaseMessage, "two");
        QCOMPARE(refusals.at(2).kind, Refusal::Kind::NotAffected);
        QCOMPARE(bench.committed("SELECT n FROM log"), QStringList({"1", "4"}));

        const StepResult ended = bench.insert("n", Given{{5}, {9}, {6}});
        QVERIFY(ended.refusal.value().endedTransaction && ended.done == 1 && ended.suspects == 1);
        bench.database->rollback();
        QCOMPARE(bench.server.rows("SELECT n FROM t"), QStringList({"1", "4"}));
    }

    void deferredKeysAreCheckedAtOnce()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE P (id INTEGER PRIMARY KEY); INSERT INTO p VALUES (1);
            CREATE TABLE t (n, p INTEGER REFERENCES p DEFERRABLE INITIALLY DEFERRED))");
        QCOMPARE(bench.table.foreignKeys.at(0).parent.name, "P");
        QCOMPARE(bench.table.foreignKeys.at(0).parentColumns, {"id"});
        QCOMPARE(bench.insertWhatFits("n,p", Given{{"a", 1}, {"b", 2}, {"c", 1}}).at(1).kind,
                 Refusal::Kind::MissingParent);
        QCOMPARE(bench.update("n", "p", Given{{"a", 2}}).done, 0U);
        QCOMPARE(bench.committed("SELECT n, p FROM t"), QStringList({"a|1", "c|1"}));
    }

    void keysFollowTheirCollation_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("column") << "CREATE TABLE t (k TEXT COLLATE nocase, v INTEGER)";
        QTest::newRow("index") << "CREATE TABLE t (k TEXT, v INTEGER, UNIQUE (k COLLATE NOCASE))";
        QTest::newRow("without-rowid")
            << "CREATE TABLE t (k TEXT COLLATE NOCASE PRIMARY KEY, v INT) WITHOUT ROWID, STRICT";
    }

    void keysFollowTheirCollation()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, sql);
        const Workbench bench(way, sql + "; INSERT INTO t VALUES ('Ab', 1), ('É', 2)");
        QVERIFY(!bench.column("k").comparesExactly && !bench.column("k").generatedId);
        const Given keys{{"aB", 5}, {"é", 6}, {"AB", 7}, {"É", 8}};
        QCOMPARE(bench.steps->groupKeys(bench.fields("k"), keys), std::vector<size_t>({0, 1, 0, 3}));
        QCOMPARE(bench.fetch("k", "v", keys), QStringList({"1", "none", "1", "2"}));
        QCOMPARE(bench.update("k", "v", Rows(keys).subspan(2)).done, 2U);
        QCOMPARE(bench.remove("k", Rows(keys).first(1)).done, 1U);
        QCOMPARE(bench.committed("SELECT k, v FROM t"), {"É|8"});
    }

    void aFunctionThatFailsRefusesItsRow()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (j TEXT, a AS (json_extract(j, '$.a')) STORED)");
        QVERIFY(bench.column("a").computed);
        QCOMPARE(bench.insertWhatFits("j", Given{{R"({"a":1})"}, {"{"}, {R"({"a":3})"}}).size(), 1U);
        QCOMPARE(bench.committed("SELECT a FROM t"), QStringList({"1", "3"}));
    }

    void aStrictTableRefusesItsRow()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (b BLOB, a ANY) STRICT");
        QCOMPARE(bench.insertWhatFits("b,a", Given{{nullptr, "007"}, {"text", "x"}, {nullptr, "y"}}).size(), 1U);
        QCOMPARE(bench.committed("SELECT a FROM t"), QStringList({"007", "y"}));
    }

    void namesWhatIsWrongWithTheFile()
    {
        const Scratch scratch;
        const auto messageFor = [](const QString& path, bool create = false) {
            const Failure failure =
                failureOf([&] { Database::open({.database = path}, {.createFile = create}); }).value();
            return failure.kind == Failure::Kind::NeedsDecision ? failure.message : QString();
        };
        QVERIFY(messageFor(scratch.path("missing.db")).contains("does not exist"));
        QVERIFY(!QFile::exists(scratch.path("missing.db")));
        QVERIFY(messageFor(scratch.path("no/folder.db"), true).contains("folder"));
        QVERIFY(messageFor(scratch.path()).contains("is a folder"));
        QVERIFY(
            messageFor(scratch.write("list.db", QByteArray("a,b\n").repeated(99))).contains("not a SQLite database"));
    }

    void namesALockAFullDiskAndAReadOnlyDatabase()
    {
        QFETCH_GLOBAL(Way, way);
        Workbench bench(way, "CREATE TABLE t (s TEXT)");
        const Failure locked =
            failureOf([&] { bench.server.open({.statementTimeout = std::chrono::seconds(0)})->begin(); }).value();
        QVERIFY(locked.kind == Failure::Kind::Transient && locked.message.contains("locked"));

        const Given large{{std::string(100'000, 'x')}, {"y"}};
        bench.database->select("PRAGMA max_page_count = 5");
        QVERIFY(failureOf([&] { bench.insert("s", large); }).value().message.contains("is full"));
        bench.database->rollback();
        bench.database->execute("PRAGMA query_only = ON");
        QVERIFY(failureOf([&] { bench.database->begin(); }).value().message.contains("read-only"));
    }
};

ROWFERRY_TEST(SqliteTest);

} // namespace rowferry::test

#include "SqliteTest.moc"
