#include "core/source/export/RejectsWriter.h"
#include "tests/source/Reading.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

namespace rowferry::test {

class ExportTest : public QObject
{
    Q_OBJECT

    using Kind = Cell::Kind;

    Scratch m_scratch;

    static QList<RejectedRow> rejectAll(const Source& source)
    {
        QList<RejectedRow> rows;
        const auto reader = source.read({}, 4096, {});
        while (const std::optional<Chunk> chunk = reader->next()) {
            const RecordBatch batch = chunk->parse();
            for (size_t index = 0; index < batch.size(); ++index) {
                const auto flaw = std::ranges::find(batch.flaws, index, &Flaw::recordIndex);
                RejectedRow row{.line = batch.lines[index], .flawed = flaw != batch.flaws.end()};
                row.problem = row.flawed ? flaw->problem : Problem{"Refused", "It is “wrong”.", 0};
                for (const Cell& cell : row.flawed ? std::span<const Cell>(flaw->cells) : batch.record(index))
                    row.cells.append({cell.kind, QByteArray(cell.data, cell.size)});
                rows.append(row);
            }
        }
        return rows;
    }

    QString write(const QString& name, const RejectsOrigin& origin, const QList<RejectedRow>& rows)
    {
        const auto writer = createRejectsWriter(m_scratch.path(name), origin);
        for (const RejectedRow& row : rows)
            writer->add(row);
        writer->finish();
        return m_scratch.path(name);
    }

    QByteArray exportOf(const QByteArray& text, const ReadOptions& options = {})
    {
        const auto source = openSource(m_scratch.write("in.csv", text), options);
        const SourceInfo& info = source->info();
        write("out.csv", {info.columns, info.settings, info.lineEnd, info.hasByteOrderMark}, rejectAll(*source));
        return m_scratch.read("out.csv");
    }

    QByteArray readBack(const QByteArray& text, const ReadOptions& options = {})
    {
        return readRecords(*openSource(m_scratch.write("back.csv", text), options)).join(" / ");
    }

    static void addEndings()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("CSV") << "out.csv";
        QTest::newRow("workbook") << "out.xlsx";
    }

private slots:
    void keepsDialectAndEncoding()
    {
        const ReadOptions options{.encoding = "windows-1252", .delimiter = ";", .headerRow = 2};
        const QByteArray text = exportOf("Title\r\nid;n\xE4me\r\n-1;=1+1\r\n2;\"\"\r\n3;'a\r\n", options);
        QCOMPARE(text,
                 "id;n\xE4me;rowferry_line;rowferry_error\r\n"
                 "-1;'=1+1;3;\"id: It is \x93wrong\x94.\"\r\n"
                 "2;\"\";4;\"id: It is \x93wrong\x94.\"\r\n"
                 "3;''a;5;\"id: It is \x93wrong\x94.\"\r\n");
        QCOMPARE(readBack(text, options), "2:-1|=1+1 / 3:2|<> / 4:3|'a");
    }

    void keepsByteOrderMark()
    {
        QVERIFY(exportOf("\357\273\277a\n1\n").startsWith("\357\273\277a,"));
        QVERIFY(exportOf(QByteArray("\377\376a\0\n\0", 6)).startsWith("\377\376a"));
    }

    void keepsSingleQuotes()
    {
        const QByteArray text = exportOf("a;b\n'x;y';=1\n", {.quote = "'"});
        QVERIFY(text.contains("\n'x;y';'''=1';2;'a: "));
        QCOMPARE(readBack(text), "2:<x;y>|<=1>");
    }

    void cellsComeBackAsTheyWere_data() { addEndings(); }

    void cellsComeBackAsTheyWere()
    {
        QFETCH(QString, name);
        const QList<StoredCell> cells{{Kind::Absent, ""},          {Kind::Null, ""},
                                      {Kind::Quoted, ""},          {Kind::Quoted, " a,\"b\"\r\nc "},
                                      {Kind::Bare, "@_x000D_"},    {Kind::Bare, "<r>x</r>"},
                                      {Kind::Number, "-1.234e+5"}, {Kind::SheetNumber, "1.234"},
                                      {Kind::Boolean, "true"},     {Kind::Temporal, "2024-01-05 10:00:00"}};
        const QStringList columns = QString("=a b c d e f g h i j").split(' ');
        const ReadOptions profile{.format = Format::Json, .records = "data.items"};
        const auto source = openSource(write(name, {columns, profile}, {{.line = 7, .cells = cells}}), profile);
        QVERIFY(source->info().isRejectsExport);
        QCOMPARE(source->info().columns, columns);
        const RejectedRow row = rejectAll(*source).value(0);
        QVERIFY(!row.flawed);
        QCOMPARE(row.cells, cells);
    }

    void flawedRowsStayRejected_data() { addEndings(); }

    void flawedRowsStayRejected()
    {
        QFETCH(QString, name);
        auto source = openSource(m_scratch.write("in.csv", "a,b,c\n1,2\n1,2,3,4\n1,\"2,3\n1,2,3\nTotal,2,3\n"), {});
        QList<RejectedRow> rows = rejectAll(*source);
        rows.append(
            {.line = 9, .cells = {{Kind::Bare, "1"}, {Kind::Bare, "Z\xFC"}, {Kind::Bare, "3"}}, .flawed = true});
        rows.append({.line = 10, .rawText = "{\"a\": ", .flawed = true});
        for (int round = 0; round < 2; ++round) {
            source = openSource(write(name, {source->info().columns}, rows), {});
            rows = rejectAll(*source);
            QList<bool> flawed;
            for (const RejectedRow& row : rows)
                flawed.append(row.flawed);
            QCOMPARE(flawed, QList<bool>({true, true, true, false, true, true, true}));
        }
    }

    void raggedRowsGoInOnceCorrected()
    {
        const QByteArray text = exportOf("a,b\n007\n4,v,w\n5,u\n");
        QByteArray resaved = QByteArray(text).replace("007", "7").replace("\n", ",\n");
        QCOMPARE(readBack(resaved), "2!Not corrected yet / 3!Too many fields / 4:5|u");
        QCOMPARE(readBack(resaved.replace("7,,", "7,x,").replace("v,w", "v,")), "2:7|x / 3:4|v / 4:5|u");
        QCOMPARE(readBack(QByteArray(text).replace("007", "7,x").replace("v,w", "vw")), "2:7|x / 3:4|vw / 4:5|u");
        QCOMPARE(readBack("a;b;rowferry_line;rowferry_error\n7;;2;\n8;x;;\n9;y\n", {.delimiter = ","}),
                 "2:7|~ / 3:8|x / 4:9|y");
    }

    void failedExportLeavesOlderFile()
    {
        const RejectedRow row{.line = 5, .cells = {{Kind::Bare, QByteArray(40000, 'x') + "表"}}};
        for (const QString name : {"old.xlsx", "old.csv"}) {
            m_scratch.write(name, "older");
            const auto failure = failureOf([&] { write(name, {{"a"}, {.encoding = "windows-1252"}}, {row}); });
            QVERIFY(failure.value().message.contains("ine 5"));
            QCOMPARE(m_scratch.read(name), "older");
        }
    }
};

ROWFERRY_TEST(ExportTest);

} // namespace rowferry::test

#include "ExportTest.moc"
