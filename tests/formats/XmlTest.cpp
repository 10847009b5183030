#include "tests/formats/Tables.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>

namespace rowferry::test {

class XmlTest : public QObject
{
    Q_OBJECT

private slots:
    void readsRecords_data()
    {
        QTest::addColumn<QString>("xml");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* name, const char* xml, const char* table) {
            QTest::newRow(name) << xml << table;
        };

        row("attributes", "<l><p id='4'><t>A &amp; <![CDATA[</p>]]></t><z/></p>\n<p id='>'><z>1</z></p></l>",
            "id|t|z; 1:4|A & </p>|~; 2:>|-|1");
        row("nested", "<l><p><a><b>1</b></a></p><p><a/></p></l>", "a.b; 1:1; 1:~");
        row("text with attributes", "<l><p><n u='kg'>5</n></p><p><n u='g'/></p></l>", "n.u|n; 1:kg|5; 1:g|~");
        row("own text", "<l><c id='1'>red</c><c id='2'>tan</c></l>", "id|c; 1:1|red; 1:2|tan");
        row("plain values", "<l><c>red</c><c>tan</c></l>", "c; 1:red; 1:tan");
        row("mixed text", "<l><p><d>a <b>b</b> c</d></p><p/></l>", "d.b|d; 1:b|a b c; 1:-|-");
        row("repeated", "<l><p><t>a</t><n>1</n><t>\"</t></p><p><t>c</t></p></l>",
            "t|n; 1:<[\"a\",\"\\\"\"]>|1; 1:<[\"c\"]>|-");
        row("repeated groups", "<l><p><i n='1'>x</i><i><e/></i></p><p/></l>",
            "i; 1:<[{\"n\":\"1\",\"#text\":\"x\"},{\"e\":null}]>; 1:-");
        row("inside a reply", "<r><head><v>1</v></head><body><p a='1'/><!-- <p> --><p a='2'/></body></r>",
            "a; 1:1; 1:2");
        row("one record", "<orders><order><id>1</id><i a='1'/><i a='2'/></order></orders>",
            "id|i; 1:1|<[{\"a\":\"1\"},{\"a\":\"2\"}]>");
        row("the root is the record", "<p><a>1</a><b>2</b></p>", "a|b; 1:1|2");
        row("no records", "<l count='0'>\n</l>", "");
        row("namespaces",
            "<x:l xmlns:x='u'><x:p xmlns='v'><x:a>1</x:a><b xsi:nil='true'/><x:b>2</x:b></x:p><x:p/></x:l>",
            "a|b|x:b; 1:1|~|2; 1:-|-|-");
        row("own entities", "<!DOCTYPE l [<!ENTITY co 'A > B'> <!-- ' -->]><l><p><n>&co;</n></p></l>", "n; 1:A > B");
        row("unused outside DTD", "<!DOCTYPE l SYSTEM 'l.dtd'><l><p><n>1</n></p></l>", "n; 1:1");
    }

    void readsRecords()
    {
        QFETCH(QString, xml);
        QTEST(tableOf("in.xml", xml.toUtf8()), "table");
    }

    void choosesTheRecords()
    {
        const QByteArray xml = "<r><g><i a='1'/><i a='2'/></g><g><i a='3'/></g><more><m b='4'/><m b='5'/></more></r>";
        for (const char* path : {"i", "g.i", "/r/g/i"})
            QCOMPARE(tableOf("in.xml", xml, {.records = path}), "a; 1:1; 1:2; 1:3");
        QCOMPARE(tableOf("in.xml", xml, {.records = "more"}), "b; 1:4; 1:5");
        QVERIFY(tableOf("in.xml", xml, {.records = "x"}).endsWith("(--records): r.g, r.g.i, r.more.m."));
    }

    void notesRecordsThatAreLeftOut()
    {
        const Scratch scratch;
        const QByteArray xml =
            "<l><head><v>1</v></head><b><t>1</t></b><b><t>2</t></b><magazine><t>3</t></magazine></l>";
        const QString notes = openSource(scratch.write("in.xml", xml), {})->info().notes.join(' ');
        QVERIFY2(notes.contains("l.magazine") && !notes.contains("l.head"), qPrintable(notes));
    }

    void decodesAsDeclared()
    {
        const QString records = "<l><p><n>é€</n></p></l>";
        const QString declared = "<?xml version='1.0' encoding='UTF-16'?>" + records;
        QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(tableOf("in.xml", utf16(declared)), "n; 1:é€");
        QCOMPARE(tableOf("in.xml", declared.toUtf8()), "n; 1:é€");
        const QByteArray western = "<l><p><n>\xE9\x80</n></p></l>";
        QCOMPARE(tableOf("in.xml", "<?xml version='1.0' encoding='windows-1252'?>" + western), "n; 1:é€");
        QCOMPARE(tableOf("in.xml", western, {.encoding = "windows-1252"}), "n; 1:é€");
        QVERIFY(tableOf("in.xml", western).contains("encoding"));
    }

    void reportsDamage_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut in a record") << QByteArray("\n<p><a>3") << "line 2: The file ends";
        QTest::newRow("cut after a record") << QByteArray("\n") << "line 2: The file ends";
        QTest::newRow("wrong end tag") << QByteArray("<p>\n<a>3</p></l>") << "line 2: The file is damaged";
        QTest::newRow("bare ampersand") << QByteArray("<p>\n<a>A & B</a></p></l>") << "line 2: The file is damaged";
        QTest::newRow("junk after") << QByteArray("</l>junk") << "junk";
        QTest::newRow("too deep") << "<p>" + QByteArray("<a>").repeated(300) << "256";
    }

    void reportsDamage()
    {
        QFETCH(QByteArray, ending);
        QFETCH(QString, cause);
        const QString table = tableOf("in.xml", "<l><p><a>1</a></p><p><a>2</a></p>" + ending);
        QVERIFY2(table.startsWith("a; 1:1; 1:2; FAILED") && table.contains(cause), qPrintable(table));
    }

    void neverReadsAnExternalEntity()
    {
        const Scratch scratch;
        const QByteArray entity = scratch.write("other.txt", "private").toUtf8();
        const QByteArray dtd = scratch.write("other.dtd", "<!ENTITY e 'private'>").toUtf8();
        for (const QByteArray& doctype :
             QByteArrayList{"[<!ENTITY e SYSTEM '" + entity + "'>]", "SYSTEM '" + dtd + "'"}) {
            for (const char* records : {"<p><a>&e;</a></p>", "<p a='&e;'/>", "<p a='1'/>&e;"}) {
                const QString table = tableOf("in.xml", "<!DOCTYPE l " + doctype + "><l>" + records + "</l>");
                QVERIFY2(table.contains("never read") && !table.contains("private"), qPrintable(table));
            }
        }
    }

    void refusesEntityBombs()
    {
        QByteArray entities = "<!ENTITY e0 'ha'>";
        for (int level = 1; level < 10; ++level) {
            const QByteArray inner = "&e" + QByteArray::number(level - 1) + ';';
            entities += "<!ENTITY e" + QByteArray::number(level) + " '" + inner.repeated(10) + "'>";
        }
        QVERIFY(tableOf("in.xml", "<!DOCTYPE l [" + entities + "]><l><p><a>&e9;</a></p></l>").contains("limit"));
    }
};

ROWFERRY_TEST(XmlTest);

} // namespace rowferry::test

#include "XmlTest.moc"
