#include "tests/source/Reading.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class TextLayoutTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    // `table` is the names and then the records, with " / " between them.
    static void addCase(const char* name, const QByteArray& text, const QByteArray& table,
                        const ReadOptions& options = {})
    {
        QTest::newRow(name) << text << table << options;
    }

    static void addDialectCases()
    {
        addCase("semicolons and decimal commas", "id;price\n1;2,50\n2;3,50\n", "id|price / 2:1|2,50 / 3:2|3,50");
        addCase("the same without header", "1;2,50\n2;3,50\n", "column_1|column_2 / 1:1|2,50 / 2:2|3,50");
        addCase("tabs", "id\tn\n1\t1,234\n", "id|n / 2:1|1,234");
        addCase("lists inside a field", "id,tags\n1,a;b;c\n2,d;e;f\n", "id|tags / 2:1|a;b;c / 3:2|d;e;f");
        addCase("doubled bars", "a||b\n1||2\n3||4\n", "a|b / 2:1|2 / 3:3|4");
        addCase("comma and space", "a, b\n1, \"x, y\"\n", "a|b / 2:1|<x, y>");
        addCase("spaces", "id x y\n1 2 3\n4 5 6\n", "id|x|y / 2:1|2|3 / 3:4|5|6");
        addCase("given delimiter", "a<>b\n1<>2\n", "a|b / 2:1|2", {.delimiter = "<>"});
        addCase("late separator", "colour\nred\ngreen\nblack;white\n", "colour / 2:red / 3:green / 4:black;white");
        addCase("list of amounts", "price\n1,50\n2,75\n", "price / 2:1,50 / 3:2,75");
        addCase("list of names", "name\nAsh, Bo\nElm, Cy\n", "name / 2:Ash, Bo / 3:Elm, Cy");
        addCase("list with spaces", "full name\nBo Ash\nCy Elm\n", "full name / 2:Bo Ash / 3:Cy Elm");
        addCase("sep line and old line ends", "sep=|\ra|b\r1| x,y \r2|\" z \"\r", "a|b / 3:1| x,y  / 4:2|< z >");
        addCase("doubled carriage returns", "a,b\r\r\n1,2\r\r\n", "a|b / 2:1|2");
        addCase("stray carriage return", "a,b\n1,x\ry\n2,z\n", "a|b / 2:1|x\ry / 3:2|z");
        addCase("mixed line ends", "a,b\n1,x\r2,y\n3,z\r\n", "a|b / 2:1|x / 3:2|y / 4:3|z");
        addCase("backslash is text", "id,dir\n1,\"D:\\tmp\\\"\n2,\\N\n", "id|dir / 2:1|<D:\\tmp\\> / 3:2|\\N");
        addCase("backslash escapes", "id,size\n1,\"7\\\" disc\"\n", "id|size / 2:1|<7\" disc>");
        addCase("single quotes", "'id','name'\n1,'a, b'\n", "id|name / 2:1|<a, b>");
        addCase("apostrophes", "id,name\n1,'tis\n2,o'clock\n3,'x'\n", "id|name / 2:1|'tis / 3:2|o'clock / 4:3|'x'");
        addCase("stray quotes", "id,item\n1,7\" disc\n2,\"open\n3,cup\n",
                "id|item / 2:1|7\" disc / 3!Broken quotes / 4:3|cup");
        addCase("ragged rows", "a,b\n1,x\n3\n4,v,w\n6,z,\n",
                "a|b / 2:1|x / 3!Too few fields / 4!Too many fields / 5:6|z");
        addCase("padded rows", "a,b,c\n1\n2,3\n", "a|b|c / 2:1|~|~ / 3:2|3|~", {.padShortRows = true});
        addCase("blank rows", "a,b\n\n1,\n,\n \n\"\",\"\"\n2,\"\"\n\x1A", "a|b / 3:1|~ / 7:2|<>");
        addCase("fixed width", "id näme\n-- ----\n1  Zoë\n2\n3  Bob extra\n4  Al\n",
                "id|näme / 3:1  |Zoë / 4:2|~ / 5!Too many fields / 6:4  |Al", {.widths = {3, 4}});
    }

    static void addHeaderCases()
    {
        addCase("header only", "a,b", "a|b");
        addCase("awkward names", "a,,a, b ,a_2,\n1,2,3,4,5,\n", "a|column_2|a_3|b|a_2 / 2:1|2|3|4|5");
        addCase("no header", "1,ash,2024-01-01\n2,elm,soon\n3,,2024-01-03",
                "column_1|column_2|column_3 / 1:1|ash|2024-01-01 / 2:2|elm|soon / 3:3|~|2024-01-03");
        addCase("addresses without header", "a@example.com\nb@example.com\n",
                "column_1 / 1:a@example.com / 2:b@example.com");
        addCase("title without header", "Stock\n1;2\n3;4\n", "column_1|column_2 / 2:1|2 / 3:3|4");
        addCase("told there is no header", "a,b\n1,2\n", "column_1|column_2 / 1:a|b / 2:1|2", {.headerRow = 0});
        addCase("chosen header", "a,b\nc,d\ne,f\n", "c|d / 3:e|f", {.headerRow = 2});
        addCase("years as names", "land,2022,2023\nA,1.5,7\nB,2.5,8\n", "land|2022|2023 / 2:A|1.5|7 / 3:B|2.5|8");
        addCase("bad first row", "id,n\nx,y\n1,2\n3,4\n", "id|n / 2:x|y / 3:1|2 / 4:3|4");
        addCase("unnamed index column", ",a,b\nx,y,z\nu,v,w\n", "column_1|a|b / 2:x|y|z / 3:u|v|w");
        addCase("titles", "Stock\nMay, 2024\n\nid,item,n\n1,cup,2\n", "id|item|n / 5:1|cup|2");
        addCase("padded title", "Stock;;\n;;\nid;item;n\n1;cup;2\n", "id|item|n / 4:1|cup|2");
        addCase("title as wide as the table", "Exported:,2024-05-01\nid,n\n1,2\n3,4\n", "id|n / 3:1|2 / 4:3|4");
        addCase("title above words", "People\nfirst,last\nBo,Ash\nCy,Elm\n", "first|last / 3:Bo|Ash / 4:Cy|Elm");
        addCase("title above one column", "Stock\n\nn\n1\n2\n", "n / 4:1 / 5:2");
        addCase("details above the table", "Account,123\nPeriod,May\n\nday,n\n2024-01-01,5\n",
                "day|n / 5:2024-01-01|5");
        addCase("a second table is no header", "id,a\n1,x\n2,y\n\nk,b,c\n1,2,3\n2,3,4\n5,6,7\n",
                "id|a / 2:1|x / 3:2|y / 5!Too many fields / 6!Too many fields / 7!Too many fields / 8!Too many fields");
        addCase("years as data", "Bo,1990,2000\nCy,1985,\nDi,1970,2001\n",
                "column_1|column_2|column_3 / 1:Bo|1990|2000 / 2:Cy|1985|~ / 3:Di|1970|2001");
        addCase("comments", "# made by a tool, version 2, today\n# do not edit\na,b\n1,2\n", "a|b / 4:1|2");
        addCase("group header", ",North,,South,\nid,in,out,in,out\n1,2,3,4,5\n",
                "id|North in|North out|South in|South out / 3:1|2|3|4|5");
        addCase("names in two rows", "id,name,Sales,\n,,Q1,Q2\n1,a,2,3\n2,b,4,5\n",
                "id|name|Q1|Q2 / 3:1|a|2|3 / 4:2|b|4|5");
        addCase("names that could be units", "Stock,\nyear,count\n2024,3\n", "year|count / 3:2024|3");
        addCase("units", "id,mass,speed\n,kg,m/s\n1,2,3\n", "id|mass|speed / 3:1|2|3");
        addCase("dashes for units", "id,name,mass\n,-,-\n1,a,3\n-,-,-\n2,b,4\n",
                "id|name|mass / 3:1|a|3 / 4:-|-|- / 5:2|b|4");
        addCase("dashes among words", "name,town\n-,-\nAsh,Ulm\n", "name|town / 2:-|- / 3:Ash|Ulm");
        addCase("dashes beside a value", "name,a,b\nAsh,-,-\nElm,1,2\n", "name|a|b / 2:Ash|-|- / 3:Elm|1|2");
        addCase("repeated header", "a,b\na,b\n1,2\n", "a|b / 3:1|2");
    }

    static void addFooterCases()
    {
        addCase("totals", "id;item;price\n1;cup;2,50\n;;\nTotal;;2,50\n",
                "id|item|price / 2:1|cup|2,50 / 4!Totals or footnote");
        addCase("totals, notes and blank rows",
                "item,n\ncup,2\nGrand total,2\nSource: us,\nThe end\n" + QByteArray(",\n").repeated(300),
                "item|n / 2:cup|2 / 3!Totals or footnote / 4!Totals or footnote / 5!Totals or footnote");
        addCase("an average below a total", "item,n\ncup,2\nTotal,2\nAverage,2\n",
                "item|n / 2:cup|2 / 3!Totals or footnote / 4!Totals or footnote");
        addCase("an average below ids", "id,n\n1,2\n2,4\nAverage,3\n", "id|n / 2:1|2 / 3:2|4 / 4!Totals or footnote");
        addCase("Average as a value", "rating,n\nGood,2\nAverage,3\nTotal,5\n",
                "rating|n / 2:Good|2 / 3:Average|3 / 4!Totals or footnote");
        addCase("joined files", "item,shop\ncup,Bonn\nitem,shop\nitem,Ulm\n",
                "item|shop / 2:cup|Bonn / 3!Repeated header / 4:item|Ulm");
        addCase("a total among the data", "item,n\nTotal,2\ncup,3\n", "item|n / 2:Total|2 / 3:cup|3");
        addCase("a name that starts like a total", "film,year\nUp,2009\nTotal Recall,1990\n",
                "film|year / 2:Up|2009 / 3:Total Recall|1990");
        addCase("a last row with gaps", "item,n\ncup,2\nmug,\n", "item|n / 2:cup|2 / 3:mug|~");
        addCase("one column has no totals", "word\nsum\nTotal\n", "word / 2:sum / 3:Total");
    }

private slots:
    void findsTable_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<ReadOptions>("options");
        addDialectCases();
        addHeaderCases();
        addFooterCases();
    }

    void findsTable()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, table);
        QFETCH(ReadOptions, options);
        const QString path = m_scratch.write("in.csv", text);
        const auto detected = openSource(path, options);
        const auto settled = openSource(path, detected->info().settings);
        for (const Source* source : {detected.get(), settled.get()}) {
            const QByteArrayList names{source->info().columns.join('|').toUtf8()};
            for (const size_t chunkBytes : {4096, 1, 7, 40})
                QCOMPARE((names + readRecords(*source, chunkBytes)).join(" / "), table);
        }
    }

    void describesWhatItFound()
    {
        const auto source = openSource(m_scratch.write("in.txt", "Stock report\r\n\r\nid;n\r\n1;2\r\n"), {});
        const SourceInfo& info = source->info();
        QCOMPARE(info.settings.format, Format::Csv);
        QCOMPARE(info.settings.delimiter, ";");
        QCOMPARE(info.settings.quote, "\"");
        QCOMPARE(info.settings.headerRow, 3);
        QCOMPARE(info.lineEnd, "\r\n");
        QCOMPARE(info.titleLines.size(), 1);
        QVERIFY(info.notes.value(0).contains("Stock report"));
    }

    void findsHeaderBeyondFirstSample()
    {
        const QString path = m_scratch.write("in.csv", QByteArray("a long preamble\n").repeated(20000) + "a,b\n1,2\n");
        QCOMPARE(readRecords(*openSource(path, {.headerRow = 20001})), QByteArrayList{"20002:1|2"});
    }
};

ROWFERRY_TEST(TextLayoutTest);

} // namespace rowferry::test

#include "TextLayoutTest.moc"
