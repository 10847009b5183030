#include "core/source/workbook/xlsx/SharedStrings.h"
#include "tests/formats/Tables.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"
#include "tests/support/WorkbookBuilder.h"

#include <QtEndian>

namespace rowferry::test {

class WorkbookTest : public QObject
{
    Q_OBJECT

    static QString withoutHeader(const PackageParts& parts)
    {
        return tableOf("in.xlsx", zipOf(parts), {.headerRow = 0}).section("; ", 1);
    }

    static QByteArray numberRows(int count)
    {
        QByteArray rows;
        for (int number = 1; number <= count; ++number)
            rows += "<row><c><v>" + QByteArray::number(number) + "</v></c></row>";
        return rows;
    }

private slots:
    void readsStyledNumbers_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("number");
        QTest::addColumn<QString>("cell");
        const auto row = [](const char* format, const char* number, const char* cell) {
            QTest::addRow("%s %s", format, number) << format << number << cell;
        };
        row("dd/mm/yyyy", "45366", "2024-03-15");
        row("dd/mm/yyyy", "45366.5", "2024-03-15 12:00:00");
        row("[$-409]d\\-mmm\\-yy;@", "59", "1900-02-28");
        row("mmm yy", "61", "1900-03-01");
        row("yyyy-mm-dd hh:mm", "45366.999999999", "2024-03-16 00:00:00");
        row("h:mm:ss.000 AM/PM", "0.50000144", "12:00:00.124");
        row("[h]:mm", "1.5", "36:00:00");
        row("dd/mm/yyyy", "-1", "-1");
        row("dd/mm/yyyy", "1E+300", "1E+300");
        row("00000", "731", "00731");
        row("000\\-00\\-0000", "12345678", "012345678");
        row("00000", "7.5", "7.5");
        row("0.0 \"days\"", "3", "3");
        row("[Red]#,##0\\ \\m", "3", "3");
        row("0%", "0.05", "0.05");
        row("General", "9007199254740993", "9007199254740993");
    }

    void readsStyledNumbers()
    {
        QFETCH(QString, format);
        QFETCH(QString, number);
        QFETCH(QString, cell);
        const QByteArray rows = "<row><c s='1'><v>" + number.toUtf8() + "</v></c></row>";
        QCOMPARE(withoutHeader(xlsxParts({{"S", rows}}, {}, {format.toUtf8()})), "1:" + cell);
    }

    void followsTheEpoch()
    {
        PackageParts parts = xlsxParts({{"S", "<row><c s='1'><v>43904</v></c></row>"}}, {}, {"d.m.y"});
        parts["xl/workbook.xml"].replace("<workbookPr/>", "<workbookPr date1904='true'/><x15:workbookPr/>");
        QCOMPARE(withoutHeader(parts), "1:2024-03-15");
    }

    void rejectsTheZeroThatScriptsPutForAFormula()
    {
        PackageParts parts = xlsxParts({{"S", "<row><c><v>0</v></c></row><row><c><f>A1</f><v>0</v></c></row>"}});
        QCOMPARE(withoutHeader(parts), "1:0; 2:0");
        parts["xl/workbook.xml"].replace("</sheets>", "</sheets><calcPr fullCalcOnLoad='1'/>");
        QCOMPARE(withoutHeader(parts), "1:0; 2!Formula without a value");
    }

    void readsXlsxCells_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* name, const char* rows, const char* table) {
            QTest::newRow(name) << rows << table;
        };

        row("gaps",
            "<row r='2'><c r='A2'><v>1</v></c><c r='C2'><v>3</v></c><c><v>4</v></c></row><row r='3'><c s='1'/></row>"
            "<row><c r='B4' t='b'><v>1</v></c></row>",
            "2:1|~|3|4; 4:~|true|~|~");
        row("shared", "<row><c t='s'><v>1</v></c><c t='s'><v>0</v></c><c t='s'><v>2</v></c></row>", "1:a&b|~|東京");
        row("escapes", "<row><c t='str'><v>a_x000D_&#10;_x005F_x0041__xD83D__xDE00_</v></c></row>", "1:a\r\n_x0041_😀");
        row("inline", "<x:row><x:c t='inlineStr'><x:v>0</x:v><x:is><x:t><![CDATA[</row>]]></x:t></x:is></x:c></x:row>",
            "1:</row>");
        row("ISO dates", "<row><c t='d'><v>2024-03-15T08:30:00.5</v></c></row>", "1:2024-03-15 08:30:00.500");
        row("formulas",
            "<row><c><f>1+1</f><v>2</v></c><c t='str'><f>x</f><v></v></c></row><row><c><f>A1</f><v/></c></row>",
            "1:2; 2!Formula without a value");
        row("error", "<row><c t='e'><v>#N/A</v></c></row>", "1!Error in a cell");
        row("no such string", "<row><c t='s'><v>3</v></c></row>", "1!Damaged cell");
    }

    void readsXlsxCells()
    {
        QFETCH(QString, rows);
        const QByteArray strings = "<si/><si><r><rPr><b/></rPr><t>a&amp;</t></r><r><t>b</t></r></si>"
                                   "<si><t>東京</t><rPh><t>とうきょう</t></rPh></si>";
        QTEST(withoutHeader(xlsxParts({{"S", rows.toUtf8()}}, strings)), "table");
    }

    void readsOdsCells_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("table");
        const auto row = [](const char* name, const char* cells, const char* table) {
            QTest::newRow(name) << cells << table;
        };

        row("text", "<cell><annotation><p>no</p></annotation><p>a<s c='2'/><span>b</span></p><p>c</p></cell>",
            "1:a  b\nc");
        row("repeats",
            "<cell number-columns-repeated='2' value-type='float' value='0.5'><p>50%</p></cell>"
            "<covered-table-cell/><cell value-type='boolean' boolean-value='true'/><cell "
            "number-columns-repeated='99999'/>",
            "1:0.5|0.5|~|true");
        row("moments",
            "<cell value-type='date' date-value='2024-03-15'/><cell value-type='time' time-value='PT08H30M01.25S'/>",
            "1:2024-03-15|08:30:01.250");
        row("zeros", "<cell value-type='float' value='731'><p>00731</p></cell>", "1:00731");
        row("error", "<cell value-type='string' string-value='' calcext:value-type='error'><p>#DIV/0!</p></cell>",
            "1!Error in a cell");
        row("formula", "<cell formula='of:=1+1'/>", "1!Formula without a value");
    }

    void readsOdsCells()
    {
        QFETCH(QString, cells);
        cells.replace("<cell", "<table:table-cell").replace("</cell", "</table:table-cell");
        QTEST(withoutHeader(odsParts({{"S", "<table-row>" + cells.toUtf8() + "</table-row>"}})), "table");
    }

    void repeatsOdsRows()
    {
        const auto rows = [](const QByteArray& count, const QByteArray& cell) {
            return "<table-row number-rows-repeated='" + count + "'><table-cell " + cell + "/></table-row>";
        };
        const QByteArray seven = "value-type='float' value='7'";
        QCOMPARE(withoutHeader(odsParts({{"S", rows("2", "") + rows("3", seven) + rows("1048570", "")}})),
                 "3:7; 4:7; 5:7");
        QVERIFY(tableOf("in.ods", zipOf(odsParts({{"S", rows("1048576", seven + " number-columns-repeated='1024'")}})))
                    .contains("expands beyond the limit"));
    }

    void findsTheTable()
    {
        const QList<QStringList> rows{{"Stock report"},  {},        {"", "item", "count"},
                                      {"", "cup", "2"},  {"", " "}, {"", "mug", "3"},
                                      {"", "Total", "5"}};
        const QString table = "item|count; 4:cup|2; 6:mug|3; 7!Totals or footnote";
        QCOMPARE(tableOf("in.xlsx", xlsxOf(rows)), table);
        QCOMPARE(tableOf("misnamed.xls", odsOf(rows)), table);
    }

    void rejectsLateValuesOutsideTheTable()
    {
        const QByteArray rows = numberRows(1100) + "<row><c><v>1</v></c><c r='D1101'><v>2</v></c></row>";
        QVERIFY(withoutHeader(xlsxParts({{"S", rows}})).endsWith("1100:1100; 1101!Value outside the table"));
    }

    void choosesTheSheet()
    {
        const auto sheets = [](const QByteArray& row) {
            const auto holding = [&](const char* value) { return QByteArray(row).replace("%", value); };
            return QList<SheetXml>{
                {"Old", holding("1"), true}, {"Empty", ""}, {"A", holding("2")}, {"B", holding("3")}};
        };
        for (const QByteArray& book :
             {zipOf(xlsxParts(sheets("<row><c><v>%</v></c></row>"))),
              zipOf(odsParts(sheets("<table-row><table-cell value-type='float' value='%'/></table-row>")))}) {
            const Scratch scratch;
            QCOMPARE(openSource(scratch.write("in.xlsx", book), {})->info().sheets, QStringList({"A", "B"}));
            QCOMPARE(tableOf("in.xlsx", book, {.headerRow = 0}), "column_1; 1:2");
            QCOMPARE(tableOf("in.xlsx", book, {.headerRow = 0, .sheet = "b"}), "column_1; 1:3");
            QCOMPARE(tableOf("in.xlsx", book, {.headerRow = 0, .sheet = "Old"}), "column_1; 1:1");
            QVERIFY(tableOf("in.xlsx", book, {.sheet = "Empty"}).contains("is empty"));
            QVERIFY(tableOf("in.xlsx", book, {.sheet = "C"}).contains("\"A\", \"B\""));
        }
    }

    void passesOverACover()
    {
        const auto line = [](const QByteArray& text) { return "<row><c t='str'><v>" + text + "</v></c></row>"; };
        const SheetXml data{"Data", numberRows(1)};
        const SheetXml cover{"First", line("Exported on Monday")};
        QCOMPARE(withoutHeader(xlsxParts({cover, {"Read me", line("Draft")}, data})), "1:1");
        QCOMPARE(withoutHeader(xlsxParts({{"First", line("Full name") + line("Ana de Luca")}, data})),
                 "1:Full name; 2:Ana de Luca");
        QCOMPARE(withoutHeader(xlsxParts({cover})), "1:Exported on Monday");
    }

    void spillsSharedStrings()
    {
        constexpr size_t count = 5000;
        const auto textOf = [](size_t index) { return std::string(index % 300, 'x') + std::to_string(index); };
        QByteArray items;
        for (size_t index = 0; index < count; ++index)
            items += "<si><t>" + QByteArray::fromStdString(textOf(index)) + "</t></si>";
        const Scratch scratch;
        const ZipPackage package(SourceFile(scratch.write("in.xlsx", zipOf(xlsxParts({}, items)))));
        SharedStrings strings(package, "xl/sharedStrings.xml", 32 * 1024);
        Arena arena;
        SharedStrings::Cursor cursor(strings, arena, {});

        std::vector<std::pair<size_t, std::string_view>> found;
        for (size_t step = 0; step < 2 * count; ++step)
            found.emplace_back(step * 37 % count, cursor.at(step * 37 % count).value());
        QVERIFY(std::ranges::all_of(found, [&](const auto& pair) { return pair.second == textOf(pair.first); }));
        QVERIFY(!cursor.at(count));
    }

    void readsSharedStringsOnlyAsFarAsNeeded()
    {
        const QByteArray strings = QByteArray("<si><t>a</t></si>").repeated(20'000) + "<si></broken>";
        QCOMPARE(withoutHeader(xlsxParts({{"S", "<row><c t='s'><v>0</v></c></row>"}}, strings)), "1:a");
    }

    void reportsDamage()
    {
        PackageParts parts = xlsxParts({{"S", numberRows(3)}});
        const QByteArray book = zipOf(parts, Zipping::Stored);
        QVERIFY(tableOf("in.xlsx", book.left(book.size() / 2)).contains("damaged"));
        QVERIFY(tableOf("in.xlsx", QByteArray(book).replace("<v>2</v>", "<v>7</v>")).contains("damaged"));

        QByteArray wrongSum = zipOf(parts);
        constexpr int sumToName = 30;
        char& sum = wrongSum[wrongSum.lastIndexOf("xl/worksheets/sheet1.xml") - sumToName];
        sum = static_cast<char>(~sum);
        QVERIFY(tableOf("in.xlsx", wrongSum).contains("damaged"));

        parts["xl/worksheets/sheet1.xml"].chop(35);
        QVERIFY(withoutHeader(parts).startsWith("1:1; 2:2; FAILED: in.xlsx (S), line 3: The file ends"));
    }

    void refusesWhatItCannotRead()
    {
        PackageParts locked = odsParts({});
        locked["META-INF/manifest.xml"] = "<manifest><file-entry><manifest:encryption-data/></file-entry></manifest>";
        QVERIFY(tableOf("in.ods", zipOf(locked)).contains("password"));

        PackageParts binary = xlsxParts({});
        binary["_rels/.rels"].replace("workbook.xml", "workbook.bin");
        QVERIFY(tableOf("in.xlsx", zipOf(binary)).contains(".xlsb"));

        QByteArray bomb = zipOf(xlsxParts({{"S", numberRows(1)}}));
        constexpr int sizeToName = 22;
        qToLittleEndian<quint32>(1U << 30, bomb.data() + bomb.lastIndexOf("xl/worksheets/sheet1.xml") - sizeToName);
        QVERIFY(tableOf("in.xlsx", bomb).contains("expands beyond the limit"));
        QVERIFY(
            tableOf("in.xlsx", zipOf(xlsxParts({{"S", "<row><c r='XFE1'><v>1</v></c></row>"}}))).contains("columns"));
    }
};

ROWFERRY_TEST(WorkbookTest);

} // namespace rowferry::test

#include "WorkbookTest.moc"
