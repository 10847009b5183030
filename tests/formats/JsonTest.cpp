#include "core/engine/ChunkPipeline.h"
#include "tests/formats/Tables.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void readsDocuments_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* name, const char* json, const char* table) {
            QTest::newRow(name) << json << table;
        };

        row("absent is not null", "[{\"a\":1,\"b\":null},\n{\"b\":\"\"}]", "a|b; 1:1|~; 2:-|<>");
        row("digits", "[{\"n\":12345678901234567890.10},{\"n\":-1E+400}]", "n; 1:12345678901234567890.10; 1:-1E+400");
        row("NaN", "[{\"n\":NaN,\"t\":true}]", "n|t; 1:NaN|true");
        row("escapes", "[{\"\\u00e9\":\"a\\\"\\\\\",\"b\":\"\\ud83d\\ude00]}\"}]", "é|b; 1:<a\"\\>|<😀]}>");
        row("nested", "[{\"a\":null},{\"a\":{\"b\":{\"c\":1}}},{\"a\":{}}]", "a.b.c; 1:~; 1:1; 1:-");
        row("value or group", "[{\"a\":1},{\"a\":{\"b\":2}}]", "a|a.b; 1:1|-; 1:-|2");
        row("lists", "[{\"l\": [ 1.0, {\"k\" : \"\\u00e9\\n\"}, [] ], \"o\": {}}]",
            "l|o; 1:<[1.0,{\"k\":\"é\\n\"},[]]>|<{}>");
        row("key twice", "[{\"a\":1,\"a\":2},{\"a\":3,\"a\":3}]", "a; 1!Field given twice; 1:3");
        row("empty key", "[{\"\":1}]", "unnamed; 1:1");
        row("reply", "{\"tags\":[\"x\"],\"d\":{\"people\":[{\"id\":1},{\"id\":2}]},\"n\":2}", "id; 1:1; 1:2");
        row("usual name", "{\"included\":[{\"long\":\"................\"}],\"data\":[{\"id\":1}]}", "id; 1:1");
        row("empty reply", "{\"page\":1,\"data\":[]}", "");
        row("empty list", "[ ]", "");
        row("one object", "{\"id\":1,\"tags\":[\"x\"]}", "id|tags; 1:1|<[\"x\"]>");
        row("run of objects", "{\n\"id\":1,\"l\":[{}]\n}\n{\n\"id\":2\n}", "id|l; 1:1|<[{}]>; 4:2|-");
        row("run of lists", "[{\"id\":1}]\n[{\"id\":2}]", "id; 1:1; 2:2");
        row("lines by another name", "{\"id\":1}\n{\"id\":\n{\"id\":3}", "id; 1:1; 2!Damaged line; 3:3");
        row("values", "[1,\"b\",null]", "value; 1:1; 1:<b>; 1:~");
        row("stray values", "[{\"a\":1},null,{\"a\":2}]", "a; 1:1; 1!Not a record; 1:2");
        row("grid", "[[\"id\",\"name\"],[1,\"Ana\"],[2]]", "id|name; 1:1|<Ana>; 1:2|-");
        row("grid without header", "[[1,2],\n[3,4]]", "column_1|column_2; 1:1|2; 2:3|4");
        row("grid with names beside", "{\"columns\":[\"x\",\"y\"],\"data\":[[1,2]]}", "x|y; 1:1|2");
        row("half a character", "[{\"a\":\"\\ud83d\"},{\"a\":\"b\"}]", "a; 1!Damaged text; 1:<b>");
    }

    void readsDocuments()
    {
        QFETCH(QString, json);
        QTEST(tableOf("in.json", json.toUtf8()), "table");
    }

    void rejectsDamagedLines_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"{\"id\":", "{\"id\":2", "{\"id\":2}}", "{\"id\":2} {\"id\":3}", "{\"id\":02}", "{\"id\":tru}",
              "{\"id\":2,}", "{\"x\":{\"y\":1}", "{\"x\":[1,]}", "{\"x\":[1}}", "{\"id\":\"a\":1}", "{\"id\" 2}",
              "{id:2}", "{\"id\":\"a}", "{\"id\":1 2}", "junk", "]"})
            QTest::newRow(line) << line;
    }

    void rejectsDamagedLines()
    {
        QFETCH(QString, line);
        QCOMPARE(tableOf("in.jsonl", "{\"id\":1}\r\n\r\n" + line.toUtf8() + "\r\n{\"id\":4}"),
                 "id; 1:1; 3!Damaged line; 4:4");
    }

    void reportsDamage_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut in a record") << QByteArray(",\n{\"id\":") << "line 2: The file ends";
        QTest::newRow("cut after a record") << QByteArray("\n") << "line 2: The file ends";
        QTest::newRow("no comma") << QByteArray("\n{\"id\":2}]") << "line 2: The file is damaged";
        QTest::newRow("last comma") << QByteArray(",\n]") << "A comma follows";
        QTest::newRow("bad value") << QByteArray(",\n{\"id\":oops},{\"id\":3}]") << "line 2: The file is damaged";
        QTest::newRow("junk after") << QByteArray("]\n<html>") << "line 2: The file is damaged";
        QTest::newRow("too deep") << ",{\"id\":" + QByteArray(300, '[') << "256";
    }

    void reportsDamage()
    {
        QFETCH(QByteArray, ending);
        QFETCH(QString, cause);
        const QString table = tableOf("in.json", "[{\"id\":1}" + ending);
        QVERIFY2(table.startsWith("id; 1:1; FAILED") && table.contains(cause), qPrintable(table));
    }

    void pipelineHandsOutTheRecordsBeforeDamage()
    {
        const Scratch scratch;
        const auto source = openSource(scratch.write("in.json", "[{\"a\":1},{\"a\":2},{\"a\":x},{\"a\":4}]"), {});
        ChunkPipeline<size_t> pipeline(*source, [](const RecordBatch& batch) { return batch.size(); }, {}, {});
        QCOMPARE(pipeline.next()->result, size_t{2});
        QVERIFY(failureOf([&] { pipeline.next(); }));
    }

    void choosesTheRecordList()
    {
        const QByteArray json = "{\"a\":[{\"x\":1}],\"b\":{\"c\":[{\"y\":[{\"z\":2}]},{\"y\":[{\"z\":3}]}]}}";
        for (const char* path : {"a", "$.a[*]", "/a"})
            QCOMPARE(tableOf("in.json", json, {.records = path}), "x; 1:1");
        QCOMPARE(tableOf("in.json", json, {.records = "b.c.y"}), "z; 1:2; 1:3");
        QVERIFY(tableOf("in.json", json, {.records = "d"}).endsWith("(--records): a, b.c."));

        const Scratch scratch;
        const SourceInfo info = openSource(scratch.write("in.json", json), {})->info();
        QCOMPARE(info.recordLists, QStringList({"b.c", "a", "$"}));
        QCOMPARE(info.notes.size(), 1);
        QCOMPARE(tableOf("in.json", json, info.settings), tableOf("in.json", json));
    }

    void addsKeysThatTheSampleLacked()
    {
        const Scratch scratch;
        const QByteArray lines =
            QByteArray("{\"id\":123456789}\n").repeated(25'000) + "{\"late\":7}\n{\"id\":\"\xFF\"}";
        const auto source = openSource(scratch.write("in.jsonl", lines), {});
        const auto readAll = [&] { return source->read({}, 1024 * 1024, {})->next()->parse(); };
        QVERIFY(!source->info().columnsAreFinal);
        QCOMPARE(readAll().unknownColumns, QStringList{"late"});

        source->addColumns({"late"});
        const RecordBatch batch = readAll();
        QVERIFY(batch.unknownColumns.isEmpty());
        QVERIFY(batch.record(25'000)[1].text() == "7");
        QCOMPARE(batch.flaws.size(), size_t{1});
        QVERIFY(batch.flaws[0].problem.message.contains("--encoding"));
    }

    void refusesWhatIsPastTheLimits()
    {
        QByteArray wide = "{\"k\":0";
        for (int index = 0; index < 16'384; ++index)
            wide += ",\"" + QByteArray::number(index) + "\":0";
        QVERIFY(tableOf("in.jsonl", wide + '}').contains("more columns"));
        QVERIFY(tableOf("in.jsonl", QByteArray("{\"a\":").repeated(257) + '1' + QByteArray(257, '}')).contains("256"));
        QVERIFY(tableOf("in.json", "[{\"a\":\"" + QByteArray(65 * 1024 * 1024, 'x')).contains("64 MiB"));
    }
};

ROWFERRY_TEST(JsonTest);

} // namespace rowferry::test

#include "JsonTest.moc"
