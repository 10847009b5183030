#include "core/source/Files.h"
#include "core/source/input/SourceFile.h"
#include "tests/source/Reading.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>

#include <archive.h>
#include <archive_entry.h>

namespace rowferry::test {

class InputTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray encoded(const QString& text, const char* encoding)
    {
        return QStringEncoder(encoding).encode(text);
    }

    static QByteArray manyRows(int count)
    {
        QByteArray text = "id,name\n";
        for (int row = 1; row <= count; ++row)
            text += QByteArray::number(row) + ",name " + QByteArray::number(row * 7919) + '\n';
        return text;
    }

    // `packing` is "zip" or a compression.
    static QByteArray packed(const QByteArray& packing, const QMap<QByteArray, QByteArray>& members)
    {
        QByteArray bytes(1024 * 1024, Qt::Uninitialized);
        size_t size = 0;
        archive* writer = archive_write_new();
        archive_write_set_format_by_name(writer, packing == "zip" ? "zip" : "raw");
        if (packing != "zip")
            archive_write_add_filter_by_name(writer, packing);
        archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
        for (auto member = members.begin(); member != members.end(); ++member) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, member.key());
            archive_entry_set_filetype(entry, AE_IFREG);
            archive_write_header(writer, entry);
            archive_write_data(writer, member->data(), member->size());
            archive_entry_free(entry);
        }
        archive_write_free(writer);
        return bytes.left(size);
    }

    QByteArrayList recordsOf(const QByteArray& content, const ReadOptions& options = {})
    {
        return readRecords(*openSource(m_scratch.write("input", content), options));
    }

private slots:
    void unpacks_data()
    {
        QTest::addColumn<QByteArray>("packing");
        for (const char* packing : {"gzip", "zstd", "xz", "bzip2", "zip"})
            QTest::newRow(packing) << QByteArray(packing);
    }

    void unpacks()
    {
        QFETCH(QByteArray, packing);
        const QByteArray text = manyRows(20000);
        const QByteArrayList expected = recordsOf(text);
        const QByteArray bytes = packed(packing, {{"in.csv", text}});

        const auto source = openSource(m_scratch.write("packed", bytes), {});
        QCOMPARE(readRecords(*source), expected);
        const auto reader = source->read({}, 100000, {});
        const size_t firstCount = reader->next()->parse().size();
        QCOMPARE(readRecords(*source, 4096, reader->next()->start), expected.mid(firstCount));

        for (const qsizetype kept : {qsizetype{12}, bytes.size() / 2, bytes.size() - 3}) {
            const Failure failure = failureOf([&] { recordsOf(bytes.left(kept)); }).value();
            QCOMPARE(failure.kind, Failure::Kind::Fatal);
            QVERIFY(failure.message.contains("cut short"));
        }
    }

    void checksGzipToItsEnd()
    {
        QByteArray bytes = packed("gzip", {{"a", manyRows(20000)}});
        QCOMPARE(recordsOf(bytes + packed("gzip", {{"b", "0,joined\n"}})).back(), "20002:0|joined");
        bytes[bytes.size() - 6] = char(~bytes[bytes.size() - 6]);
        QVERIFY(failureOf([&] { recordsOf(bytes); }).value().message.contains("line 20002"));
    }

    // Members of an odd size, so that a block of the file ends at every place within one.
    void readsManyGzipMembers()
    {
        QByteArray member = packed("gzip", {{"name.csv", "1,2\n"}});
        member.append(member.size() % 2 == 0 ? 1 : 0, '\0');
        const SourceFile file(m_scratch.write("joined.gz", member.repeated(70000)));
        QCOMPARE(file.open()->readUpTo(1000000), QByteArray("1,2\n").repeated(70000));
    }

    void capsExpansion()
    {
        const QByteArray bomb = packed("zstd", {{"a", QByteArray(16 * 1024 * 1024, 'x')}}).repeated(17);
        const SourceFile file(m_scratch.write("bomb.zst", bomb));
        QVERIFY(failureOf([&] { file.open(17 * 16 * 1024 * 1024); }).value().message.contains("expands"));
    }

    void findsDataFileInZip()
    {
        const QByteArray zip =
            packed("zip", {{"README.txt", "Hello"}, {"__MACOSX/._a.csv", "x"}, {"d/a.csv", "n\n1\n"}});
        QCOMPARE(recordsOf(zip), QByteArrayList{"2:1"});
    }

    void decodes_data()
    {
        const QString text = "a|b\n1|表ポ\n";
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<ReadOptions>("options");
        QTest::newRow("marked UTF-8") << "\xEF\xBB\xBF" + text.toUtf8() << ReadOptions{};
        QTest::newRow("marked UTF-16") << "\xFF\xFE" + encoded(text, "UTF-16LE") << ReadOptions{};
        QTest::newRow("UTF-16") << encoded(text, "UTF-16BE") << ReadOptions{.encoding = "UTF-16BE"};
        QTest::newRow("a separator inside a character")
            << encoded(text, "Shift_JIS") << ReadOptions{.encoding = "Shift_JIS"};
    }

    void decodes()
    {
        QFETCH(QByteArray, content);
        QFETCH(ReadOptions, options);
        QCOMPARE(openSource(m_scratch.write("input", content), options)->info().columns, QStringList({"a", "b"}));
        QCOMPARE(recordsOf(content, options), QByteArrayList{"2:1|表ポ"});
    }

    void neverReplacesBytes_data()
    {
        QTest::addColumn<QByteArray>("encoding");
        QTest::addColumn<QByteArray>("bad");
        QTest::newRow("UTF-8") << QByteArray("UTF-8") << QByteArray("\xFC");
        QTest::newRow("Shift_JIS") << QByteArray("Shift_JIS") << QByteArray("\x83");
        QTest::newRow("UTF-16") << QByteArray("UTF-16LE") << QByteArray("\x01\xD8");
    }

    void neverReplacesBytes()
    {
        QFETCH(QByteArray, encoding);
        QFETCH(QByteArray, bad);
        const ReadOptions options{.encoding = encoding};
        const QByteArray badRow = encoded("0,x", encoding) + bad;
        const QByteArray lineEnd = encoded("\n", encoding);

        const Failure failure =
            failureOf([&] { recordsOf(encoded(manyRows(2), encoding) + badRow + lineEnd, options); }).value();
        QCOMPARE(failure.remedy, Failure::Remedy::ChooseEncoding);
        QCOMPARE(failure.line, 4);

        const QByteArrayList records = recordsOf(
            encoded(manyRows(20000), encoding) + badRow + lineEnd + encoded("1,y\n", encoding) + badRow, options);
        QCOMPARE(records.last(3), QByteArrayList({"20002!Wrong encoding", "20003:1|y", "20004!Wrong encoding"}));
    }

    void namesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<ReadOptions>("options");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* cause, const QByteArray& content, const ReadOptions& options = {}) {
            QTest::newRow(cause) << content << options << cause;
        };
        add("is empty", "");
        add("blank lines", "\n,\n");
        add("binary", QByteArray("\177ELF\2\1\3\0\4\5", 10));
        add("PDF", "%PDF-1.4\n");
        add("HTML", "<html><table><tr><td>1</td></tr></table></html>");
        add("UTF-16", encoded("a,b\n1,2\n", "UTF-16LE"));
        add("several data files", packed("zip", {{"a.csv", "1"}, {"b.csv", "2"}}));
        add("more columns", QByteArray("a,").repeated(20000) + "a\n");
        add("klingon", "a\n", {.encoding = "klingon"});
        add("--widths", "a\n", {.format = Format::FixedWidth});
        add("--header-row", "a\n", {.headerRow = 5});
        add("--delimiter", "a\n", {.delimiter = "\""});
        add("not a workbook", "a\n", {.format = Format::Xlsx});
    }

    void namesWhatItCannotRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(ReadOptions, options);
        QFETCH(QString, cause);
        const Failure failure = failureOf([&] { openSource(m_scratch.write("in.xls", content), options); }).value();
        QCOMPARE(failure.kind, Failure::Kind::NeedsDecision);
        QVERIFY2(failure.message.contains(cause), qPrintable(failure.message));
    }

    void namesMissingFile()
    {
        QVERIFY(
            failureOf([&] { openSource(m_scratch.path("gone.csv"), {}); }).value().message.contains("does not exist"));
    }

    void knowsFileNames()
    {
        QVERIFY(looksLikeDataFile("a.CSV") && looksLikeDataFile("b.2024.jsonl.gz") && looksLikeDataFile("c.zip"));
        QVERIFY(!looksLikeDataFile("a.pdf") && !looksLikeDataFile("~$b.xlsx") && !looksLikeDataFile("c.tar.gz"));
        QCOMPARE(dataFileBaseName("/data/orders.csv.gz"), "orders");
    }

    void showsLineInEncoding()
    {
        QCOMPARE(lineInEncoding(m_scratch.write("in.csv", "city\r\nZ\xFCrich \x80\r\n"), 2, "windows-1252"),
                 "Zürich €");
    }
};

ROWFERRY_TEST(InputTest);

} // namespace rowferry::test

#include "InputTest.moc"
