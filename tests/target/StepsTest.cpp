#include "tests/target/Workbench.h"

namespace rowferry::test {

// What every target must do, on both write paths.
class StepsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data() { addWays(); }

    void valuesReadBackAsWritten()
    {
        QFETCH_GLOBAL(Way, way);
        const QString fraction = way.target == Target::Mariadb ? "(6)" : "";
        const Workbench bench(
            way,
            QString("CREATE TABLE t (id INTEGER PRIMARY KEY, n BIGINT, d NUMERIC(12,2), f DOUBLE PRECISION,"
                    "b BOOLEAN, day DATE, clock TIME%1, moment {timestamp}%1, s TEXT)")
                .arg(fraction));
        const auto decimal = [&](const char* text, const Cell& number) {
            return way.target == Target::Sqlite ? number : text;
        };
        const Given rows{{1, std::numeric_limits<qint64>::min(), decimal("-12.50", -12.5), 0.30000000000000004, 1,
                          "2024-02-29", "23:59:59.000001", "1999-12-31 23:59:59.500000",
                          "it's \"東京\" 🙂 \\N\t?\r\n:x {fn}"},
                         {2, std::numeric_limits<qint64>::max(), decimal("0.00", 0), -1.5e300, 0, "1000-01-01",
                          "00:00:00", "9999-12-31 00:00:00", ""},
                         {3, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr},
                         {4, 0, decimal("9999999999.99", 9999999999.99), 1e-300, 1, "2000-01-01", "12:00:00",
                          "2000-01-01 00:00:00", "\uFEFF" + std::string(60'000, 'x')}};
        const QString names = "id,n,d,f,b,day,clock,moment,s";
        QCOMPARE(bench.insert(names, rows).done, 4U);

        const auto verify = [&] {
            const Matches matches = bench.steps->fetch(bench.fields("id"), bench.columns(names), rows);
            for (size_t row = 0; row < 4; ++row) {
                for (size_t slot = 0; slot < matches.width; ++slot) {
                    QCOMPARE(displayText(matches.row(row)[slot]), displayText(Rows(rows)[row][slot]));
                    QCOMPARE(matches.row(row)[slot].kind(), Rows(rows)[row][slot].kind());
                }
            }
        };
        verify();
        bench.database->execute("UPDATE t SET n = 5, d = 5, f = 5, b = NULL, day = NULL, clock = NULL, s = 'x'");
        QCOMPARE(bench.update("id", names.mid(3), rows).done, 4U);
        verify();
    }

    void bytesComeBackForUndo()
    {
        QFETCH_GLOBAL(Way, way);
        const bool postgres = way.target == Target::Postgresql || way.target == Target::Odbc;
        const Workbench bench(
            way,
            QString("CREATE TABLE t (id INTEGER, b %1); INSERT INTO t VALUES (1, %2), (2, %3)")
                .arg(postgres ? "BYTEA" : "BLOB", postgres ? "'\\x00ff5c80'" : "x'00ff5c80'", postgres ? "''" : "x''"));
        const QString sql =
            QString("SELECT lower(%1) FROM t ORDER BY id").arg(postgres ? "encode(b, 'hex')" : "hex(b)");
        const Matches stored = bench.steps->fetch(bench.fields("id"), bench.columns("id,b"), Given{{1}, {2}});
        bench.database->execute("DELETE FROM t");
        QCOMPARE(bench.insert("id,b", std::array{stored.row(0), stored.row(1)}).done, 2U);
        QCOMPARE(bench.committed(sql), QStringList({"00ff5c80", ""}));
    }

    void givesNewIdsInOrder()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (id {id}, name VARCHAR(9) DEFAULT 'none')");
        std::vector<qint64> ids;
        QCOMPARE(bench.insert("name", Given{{"b"}, {"a"}, {"c"}}, &ids).done, 3U);
        QCOMPARE(bench.insert("", Given{{0}, {0}}, &ids).done, 2U);
        QCOMPARE(bench.insert("id,name", Given{{70, "given"}}, &ids).done, 1U);
        QCOMPARE(ids.size(), 5U);
        QVERIFY(std::ranges::is_sorted(ids));
        QCOMPARE(bench.fetch("id", "name", Given{{ids[0]}, {ids[1]}, {ids[2]}, {ids[4]}}),
                 QStringList({"b", "a", "c", "none"}));
    }

    void refusedRowsCostOnlyThemselves()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE p (id INTEGER PRIMARY KEY); INSERT INTO p VALUES (1);
            CREATE TABLE t (n INTEGER NOT NULL CHECK (n >= 0), code VARCHAR(9) UNIQUE, p INTEGER,
                            FOREIGN KEY (p) REFERENCES p (id)))");
        Given rows;
        for (int index = 0; index < 600; ++index) {
            rows.add({index == 0 ? Cell(nullptr) : Cell(index == 300 ? -1 : index),
                      std::to_string(index == 301 ? 7 : index), index == 599 ? 2 : 1});
        }
        const std::map<size_t, Refusal> refusals = bench.insertWhatFits("n,code,p", rows);
        QCOMPARE(refusals.size(), 4U);
        QCOMPARE(refusals.at(0).kind, Refusal::Kind::NotNull);
        QCOMPARE(refusals.at(300).kind, Refusal::Kind::Check);
        QCOMPARE(refusals.at(301).kind, Refusal::Kind::Duplicate);
        QCOMPARE(refusals.at(599).kind, Refusal::Kind::MissingParent);
        if (way.target != Target::Odbc || !way.portable)
            QCOMPARE(refusals.at(301).columnIndexes, bench.columns("code"));
        QCOMPARE(refusals.at(599).columnIndexes, bench.columns("p"));
        QCOMPARE(bench.committed("SELECT count(*) FROM t"), {"596"});
    }

    void keysNeedNoIndex_data()
    {
        QTest::addColumn<QString>("index");
        QTest::newRow("none") << "";
        QTest::newRow("plain") << "CREATE INDEX i ON t (a, b)";
        QTest::newRow("unique") << "CREATE UNIQUE INDEX i ON t (b, a)";
    }

    void keysNeedNoIndex()
    {
        QFETCH_GLOBAL(Way, way);
        QFETCH(QString, index);
        const Workbench bench(way, "CREATE TABLE t (a VARCHAR(9), b DATE, v INTEGER); " + index);
        const int count = way.target == Target::Odbc && way.portable ? 600 : 5100; // More than a statement takes.
        Given rows;
        Given changed;
        QStringList expected;
        for (int number = 0; number < count; ++number) {
            const char* day = number % 2 == 0 ? "2024-01-01" : "2024-01-02";
            rows.add({std::to_string(number / 2), day, number});
            changed.add({std::to_string(number / 2), day, -number});
            expected.append(QString::number(-number));
        }
        QCOMPARE(bench.insert("a,b,v", rows).done, size_t(count));
        QCOMPARE(bench.update("a,b", "v", changed).done, size_t(count));
        QCOMPARE(bench.fetch("a,b", "v", rows), expected);
        QCOMPARE(bench.fetch("a", "v", Given{{"7"}, {"x"}, {"7"}}), QStringList({"several", "none", "several"}));
        QCOMPARE(bench.remove("a,b", Rows(rows).subspan(1)).done, size_t(count - 1));
        QCOMPARE(bench.committed("SELECT a, v FROM t"), {"0|0"});
    }

    void aKeyIsNeverCutShort()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(
            way, "CREATE TABLE t (k VARCHAR(3) PRIMARY KEY, c CHAR(4)); INSERT INTO t VALUES ('abc', 'x')");
        QCOMPARE(bench.fetch("k", "c", Given{{"abcd"}, {"abc"}}), QStringList({"none", "x"}));
        QCOMPARE(bench.fetch("c", "k", Given{{"x"}, {"xy"}}), QStringList({"abc", "none"}));
    }

    void staleHandlesStillReachTheRightRow()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way,
                              "CREATE TABLE t (k INTEGER, v INTEGER); INSERT INTO t VALUES (1, 0), (2, 0), (3, 0)");
        const Given rows{{1, 10}, {2, 20}, {3, 30}};
        const std::vector<Value> handles = bench.steps->fetch(bench.fields("k"), {}, rows).handles;
        bench.database->execute("UPDATE t SET k = 5 - k WHERE k > 1");
        QCOMPARE(bench.steps->update(bench.fields("k"), bench.fields("v", 1), rows, handles).done, 3U);
        QCOMPARE(bench.committed("SELECT k, v FROM t ORDER BY k"), QStringList({"1|10", "2|20", "3|30"}));
    }

    void aWrongCountWritesNothing()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way,
                              "CREATE TABLE t (k INTEGER, v INTEGER); INSERT INTO t VALUES (1, 0), (1, 0), (2, 0)");
        for (const StepResult& result :
             {bench.update("k", "v", Given{{1, 9}, {2, 9}}), bench.remove("k", Given{{7}, {2}})}) {
            QCOMPARE(result.done, 0U);
            QCOMPARE(result.refusal.value().kind, Refusal::Kind::NotAffected);
        }
        QCOMPARE(bench.committed("SELECT count(*), sum(v) FROM t"), {"3|0"});
    }

    void aParentInUseStays()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1), (2);
            CREATE TABLE c (t INTEGER, FOREIGN KEY (t) REFERENCES t (id)); INSERT INTO c VALUES (1))");
        QCOMPARE(bench.remove("id", Given{{1}}).refusal.value().kind, Refusal::Kind::StillReferenced);
        QCOMPARE(bench.remove("id", Given{{2}}).done, 1U);
        QCOMPARE(bench.committed("SELECT id FROM t"), {"1"});
    }

    void savepointsNest()
    {
        QFETCH_GLOBAL(Way, way);
        Workbench bench(way, "CREATE TABLE t (n INTEGER)");
        bench.database->savepoint();
        bench.insert("n", Given{{1}});
        bench.database->savepoint();
        bench.insert("n", Given{{2}});
        bench.database->rollbackSavepoint();
        bench.database->releaseSavepoint();
        QCOMPARE(bench.committed("SELECT n FROM t"), {"1"});

        bench.insert("n", Given{{3}});
        bench.database->rollback();
        bench.database->rollback();
        bench.database->begin();
        bench.insert("n", Given{{4}});
        bench.connect(bench.server.connection());
        QCOMPARE(bench.database->execute("UPDATE t SET n = ? WHERE n > ?", {1, 0}), 1);
        QCOMPARE(bench.committed("SELECT n FROM t"), {"1"});
    }

    void scansInPages()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, "CREATE TABLE t (n INTEGER, s TEXT); INSERT INTO t VALUES (1, 'a')");
        for (int doubling = 0; doubling < 13; ++doubling)
            bench.database->execute("INSERT INTO t SELECT n, s FROM t");
        int pages = 0;
        qint64 sum = 0;
        bench.steps->scan(bench.columns("s,n"), [&](const Matches& page) {
            ++pages;
            for (size_t index = 0; index < page.counts.size(); ++index)
                sum += page.row(index)[0].text() == "a" ? page.row(index)[1].integer() : 0;
        });
        QCOMPARE(sum, 8192);
        QVERIFY(pages > 1);
    }

    void createsTheTableThatItDesigned()
    {
        QFETCH_GLOBAL(Way, way);
        using Kind = ColumnType::Kind;
        const Workbench bench(way, "CREATE TABLE t (n INTEGER)");
        const QString name = "Size 5\" `x` [kg] ?";
        const QList<Column> wanted{{"it's \"a\" b.c", {}},
                                   {"`?` :x %1", {.kind = Kind::Integer}},
                                   {"select", {.kind = Kind::Decimal, .precision = 9, .scale = 2}},
                                   {"größe [m]", {.kind = Kind::Float}},
                                   {"n", {.kind = Kind::Boolean}},
                                   {"c0", {.kind = Kind::Date}},
                                   {"rowid", {.kind = Kind::Timestamp}}};
        const Table designed = bench.database->designTable(name, wanted);
        bench.database->createTable(designed);
        const Table made = bench.database->findTable(name.toUpper()).value();
        QCOMPARE(made.name, designed.name);
        for (int index = 0; index < wanted.size(); ++index) {
            QCOMPARE(made.columns.at(index).name, wanted[index].name);
            QVERIFY2(made.columns[index].type == designed.columns[index].type, qPrintable(wanted[index].name));
        }

        const std::unique_ptr<TableSteps> steps = bench.database->steps(made);
        const Given rows{{"a", 1, 1.5}, {"b", 2, 2.5}};
        QVERIFY(!bench.database->hasRows(made.name));
        QCOMPARE(steps->insert({{0, 0}, {1, 1}}, rows, nullptr).done, 2U);
        const std::vector<Value> handles = steps->fetch({{1, 1}}, {0}, rows).handles;
        QCOMPARE(steps->update({{1, 1}}, {{3, 2}}, rows, handles).done, 2U);
        QCOMPARE(steps->fetch({{0, 0}}, {3}, rows).row(1)->real(), 2.5);
        QVERIFY(bench.database->hasRows(made.name));
    }

    void describesColumnsAndKeys()
    {
        QFETCH_GLOBAL(Way, way);
        const Workbench bench(way, R"(CREATE TABLE p (a INTEGER, b INTEGER, PRIMARY KEY (b, a));
            CREATE TABLE t (id {id}, code VARCHAR(12) NOT NULL, small SMALLINT DEFAULT 3, price NUMERIC(8,2) DEFAULT NULL,
                x INTEGER, y INTEGER, UNIQUE (small, code), FOREIGN KEY (y, x) REFERENCES p (b, a));
            CREATE TABLE c (t INTEGER, FOREIGN KEY (t) REFERENCES t (id) ON DELETE CASCADE))");
        const Table& table = bench.table;
        QCOMPARE(bench.database->tableNames().size(), 3);
        QVERIFY(!bench.database->findTable("missing"));
        QVERIFY(bench.column("id").generatedId && bench.column("code").required() && bench.column("small").hasDefault);
        QVERIFY(!bench.column("price").hasDefault && bench.column("price").nullable);
        QCOMPARE(bench.column("code").type.maxCharacters, 12);
        QCOMPARE(bench.column("small").type.maximum, 32767);
        QCOMPARE(bench.column("price").type.precision, 8);
        QCOMPARE(bench.column("price").type.scale, 2);

        QCOMPARE(table.uniqueKeys.size(), 2);
        QVERIFY(table.uniqueKeys[0].primary && table.uniqueKeys[1].plain);
        QCOMPARE(table.uniqueKeys[1].columnIndexes, QList<int>({2, 1}));
        QCOMPARE(table.foreignKeys.size(), 1);
        QCOMPARE(table.foreignKeys[0].child, table.name);
        QCOMPARE(table.foreignKeys[0].childColumns, QStringList({"y", "x"}));
        QCOMPARE(table.foreignKeys[0].parentColumns, QStringList({"b", "a"}));
        QVERIFY(!table.foreignKeys[0].deleteChangesChildren);
        QCOMPARE(table.referencedBy.size(), 1);
        QCOMPARE(table.referencedBy[0].child.display(), "c");
        QVERIFY(table.referencedBy[0].deleteChangesChildren);
    }
};

ROWFERRY_TEST(StepsTest);

} // namespace rowferry::test

#include "StepsTest.moc"
