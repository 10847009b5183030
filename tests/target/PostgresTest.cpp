#include "tests/target/Workbench.h"

#include <random>

namespace rowferry::test {

class PostgresTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        addWays({Target::Postgresql});
        QTest::newRow("odbc") << Way{Target::Odbc, false};
    }

    void storedValuesCanBeWrittenBack_data()
    {
        QTest::addColumn<QString>("more"); // A column that decides how the rows travel.
        QTest::newRow("binary") << "jsonb DEFAULT '{\"a\": [1]}'";
        QTest::newRow("text") << "varchar(3)[] DEFAULT '{a,\"b,\"}'";
        QTest::newRow("money") << "money DEFAULT 1234.5";
    }

    void storedValuesCanBeWrittenBack()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, more);
        Workbench bench(way,
                        QString(R"(CREATE TYPE mood AS ENUM ('ok', 'so so');
            DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET timezone = ''Asia/Tokyo''', current_database()); END $$;
            CREATE TABLE t (id int2, n numeric, f real, d date, c time, s timestamp, z timestamptz, m mood, p char(3), more %1);
            INSERT INTO t VALUES (1, 'NaN', 'NaN', 'infinity', '24:00', '-infinity', 'infinity', 'ok', 'a'),
                (2, '-Infinity', 0.1, '0044-03-15 BC', '01:02:03.4', '0001-01-01 10:00:00.25 BC', '0002-02-03 04:05+00 BC', 'so so', ''),
                (3, 0.000012300, '-Infinity', '123456-01-02', NULL, '54321-01-01', '2024-03-31 02:30:00.000001+02', NULL, NULL))")
                            .arg(more));
        const QString sql = "SELECT t FROM t ORDER BY id";
        const QStringList before = bench.committed(sql);
        const QString names = "id,n,f,d,c,s,z,m,p,more";
        const Matches stored = bench.steps->fetch(bench.fields("id"), bench.columns(names), Given{{1}, {2}, {3}});
        QCOMPARE(displayText(stored.row(2)[6]), "2024-03-31 00:30:00.000001");
        const std::array rows{stored.row(0), stored.row(1), stored.row(2)};

        bench.database->execute("DELETE FROM t");
        QCOMPARE(bench.insert(names, rows).done, 3U);
        QCOMPARE(bench.committed(sql), before);
        QCOMPARE(bench.update("id", names.mid(3), rows).done, 3U);
        QCOMPARE(bench.committed(sql), before);
    }

    void randomNumbersAndTimesArriveExactly()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (id {id}, n numeric, s timestamp)");
        std::mt19937 random(7);
        const auto digits = [&](size_t count) {
            std::string text;
            while (text.size() < count)
                text += random() % 2 == 0 ? '0' : static_cast<char>('0' + random() % 10);
            return text;
        };
        Given rows;
        QStringList expected;
        for (int index = 0; index < 500; ++index) {
            const std::string whole = index % 3 == 0 ? "0" : (index % 2 == 0 ? "-1" : "9") + digits(random() % 25);
            const std::string number = whole + (index % 5 == 0 ? "" : "." + digits(1 + random() % 13));
            const QDateTime time =
                QDateTime(QDate(1, 1, 1), {0, 0}, Qt::UTC).addDays(random() % 3'650'000).addSecs(random() % 86400);
            const QString moment = time.toString("yyyy-MM-dd HH:mm:ss");
            rows.add({number, moment.toStdString()});
            expected.append(QString::fromStdString(number) + '|' + moment);
        }
        QCOMPARE(bench.insert("n,s", rows).done, 500U);
        QCOMPARE(bench.committed("SELECT n, s FROM t ORDER BY id"), expected);
    }

    void seesThroughDomainsAndEnums()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(
            way,
            R"(CREATE SCHEMA "Odd"; CREATE TYPE "Odd".size AS ENUM ('s', 'l'); ALTER TYPE "Odd".size ADD VALUE 'm' BEFORE 'l';
            CREATE DOMAIN code AS varchar(3) NOT NULL CHECK (VALUE <> 'bad'); CREATE DOMAIN sku AS code DEFAULT 'x';
            CREATE TABLE t (id bigint GENERATED ALWAYS AS IDENTITY, gone int, k sku, size "Odd".size, twice bigint GENERATED ALWAYS AS (id * 2) STORED);
            ALTER TABLE t DROP gone; CREATE UNIQUE INDEX ON t (lower(k)); CREATE TABLE "Odd"."Invoices" (n int))");
        QCOMPARE(bench.column("size").type.members, QStringList({"s", "m", "l"}));
        QCOMPARE(bench.column("k").type.maxCharacters, 3);
        QVERIFY(!bench.column("k").nullable && bench.column("k").hasDefault);
        QVERIFY(bench.column("id").generatedId && bench.column("twice").computed
                && !bench.table.uniqueKeys.at(0).plain);
        QCOMPARE(bench.database->findTable("odd.invoices").value().name.display(), "Odd.Invoices");
        QCOMPARE(bench.database->findTable("public.t").value().name, bench.table.name);

        const auto refusals =
            bench.insertWhatFits("id,k,size", Given{{5, "abc", "m"}, {6, "long", "m"}, {7, "bad", "m"}});
        QCOMPARE(refusals.at(1).kind, Refusal::Kind::BadValue);
        QCOMPARE(refusals.at(2).kind, Refusal::Kind::Check);
        QCOMPARE(bench.update("id", "k", Given{{5, "long"}}).done, 0U);
        QCOMPARE(bench.update("k", "id,size", Given{{"abc", 5, "l"}}).done, 1U);
        QCOMPARE(bench.committed("SELECT * FROM t"), {"5|abc|l|10"});
    }

    void theDatabaseJudgesOtherTypes()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE EXTENSION citext;
            CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false);
            CREATE TABLE t (u uuid PRIMARY KEY, e citext UNIQUE, l text COLLATE loose, n numeric, j jsonb, q tsquery);
            INSERT INTO t VALUES ('aaaaaaaa-0000-0000-0000-000000000000', 'Ana', 'José', 1.5))");
        const Given ids{
            {"AAAAAAAA000000000000000000000000"}, {"nonsense"}, {"aaaaaaaa-0000-0000-0000-000000000000"}, {"?"}};
        QCOMPARE(bench.fetch("u", "e", ids), QStringList({"Ana", "none", "Ana", "none"}));
        QCOMPARE(bench.steps->groupKeys(bench.fields("u"), ids), std::vector<size_t>({0, 1, 0, 3}));

        const Given keys{{"ANA", "jose", "1.50"}, {"ana", "JOSÉ", "1.5"}, {"ana", "josa", "1.5"}};
        QVERIFY(std::ranges::none_of(bench.table.columns, &Column::comparesExactly));
        QCOMPARE(bench.fetch("e,l,n", "l", keys), QStringList({"José", "José", "none"}));
        QCOMPARE(bench.steps->groupKeys(bench.fields("e,l,n"), keys), std::vector<size_t>({0, 0, 2}));

        QCOMPARE(bench.update("e", "q", Given{{"Ana", "a b &"}}).refusal.value().kind, Refusal::Kind::BadValue);

        Arena arena;
        const Given documents{{R"({"b":1,"a":2})"}, {"{"}};
        const std::vector<Value> normal = bench.steps->normalise(bench.fields("j").front(), documents, arena);
        QCOMPARE(displayText(normal[0]), R"({"a": 2, "b": 1})");
        QCOMPARE(displayText(normal[1]), "{");
    }

    void writesToEveryKindOfTable_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("partitioned") << R"(CREATE TABLE t (k int PRIMARY KEY, v int) PARTITION BY RANGE (k);
            CREATE TABLE low PARTITION OF t FOR VALUES FROM (0) TO (2); CREATE TABLE high PARTITION OF t FOR VALUES FROM (2) TO (9))";
        QTest::newRow("view")
            << "CREATE TABLE u (k int, v int); CREATE VIEW t AS SELECT * FROM u WHERE k < 9 WITH CHECK OPTION";
        QTest::newRow("row-security") << R"(CREATE TABLE t (k int, v int); ALTER TABLE t ENABLE ROW LEVEL SECURITY;
            CREATE POLICY small ON t USING (k < 9))";
        QTest::newRow("rule") << R"(CREATE TABLE t (k int, v int); CREATE TABLE log (k int CHECK (k < 9));
            CREATE RULE r AS ON INSERT TO t DO ALSO INSERT INTO log VALUES (NEW.k))";
        QTest::newRow("dropping-trigger") << R"(CREATE TABLE t (k int, v int);
            CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN CASE WHEN NEW.k < 9 THEN NEW END; END';
            CREATE TRIGGER f BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f())";
        QTest::newRow("deferred-key") << R"(CREATE TABLE p (id int PRIMARY KEY); INSERT INTO p VALUES (1), (2), (3);
            CREATE TABLE t (k int REFERENCES p DEFERRABLE INITIALLY DEFERRED, v int))";
    }

    void writesToEveryKindOfTable()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, sql);
        Workbench bench(way, sql);
        bench.database->rollback();
        bench.connect(bench.server.addAccount("SELECT, INSERT, UPDATE"));
        const auto refusals = bench.insertWhatFits("k,v", Given{{1, 1}, {99, 1}, {2, 1}, {3, 1}});
        QVERIFY(refusals.size() == 1 && refusals.contains(1));
        QCOMPARE(bench.update("k", "v", Given{{2, 7}, {3, 8}}).done, 2U);
        QCOMPARE(bench.committed("SELECT k, v FROM t ORDER BY k"), QStringList({"1|1", "2|7", "3|8"}));
        QVERIFY(failureOf([&] { bench.remove("k", Given{{1}}); }).value().message.contains("privilege"));
        bench.database->rollback();
    }

    void aTriggerMayRaiseAnyCode()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE t (n int); CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN RAISE 'Not today' USING ERRCODE = 'U0001'; END $$;
            CREATE TRIGGER f BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f())");
        QVERIFY(bench.table.hasTriggers);
        const Refusal refusal = bench.insert("n", Given{{1}}).refusal.value();
        QCOMPARE(refusal.kind, Refusal::Kind::Trigger);
        QCOMPARE(refusal.databaseMessage, "Not today");
    }

    void copyNamesTheRowAndColumn()
    {
        const Workbench bench({Target::Postgresql}, "CREATE TABLE t (s text, u uuid)");
        const StepResult result =
            bench.insert("s,u", Given{{"two\nlines", nullptr}, {"b", "x, line 9"}, {"c", nullptr}});
        QCOMPARE(result.hint, 1U);
        QCOMPARE(result.refusal.value().columnIndexes, bench.columns("u"));
    }

    void sequencesOnlyMoveForward_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("grant");
        QTest::addColumn<bool>("moves");
        QTest::newRow("update") << "serial"
                                << "GRANT UPDATE ON t_id_seq TO PUBLIC" << true;
        QTest::newRow("usage") << "int GENERATED ALWAYS AS IDENTITY"
                               << "SELECT 1" << true;
        QTest::newRow("nothing") << "int GENERATED ALWAYS AS IDENTITY"
                                 << "REVOKE ALL ON t_id_seq FROM %1" << false;
    }

    void sequencesOnlyMoveForward()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, id);
        QFETCH(QString, grant);
        QFETCH(bool, moves);
        Workbench bench(way, "CREATE TABLE t (id " + id + ")");
        bench.connect(bench.server.addAccount("SELECT, INSERT"));
        bench.server.execute(grant.replace("%1", bench.database->select("SELECT current_user").at(0).at(0).toString()));
        QCOMPARE(bench.database->advanceSequence(bench.table, 0, 40), moves);
        QCOMPARE(bench.database->advanceSequence(bench.table, 0, 7), moves);
        QCOMPARE(bench.committed("INSERT INTO t DEFAULT VALUES RETURNING id"), {moves ? "41" : "1"});
    }
};

ROWFERRY_TEST(PostgresTest);

} // namespace rowferry::test

#include "PostgresTest.moc"
