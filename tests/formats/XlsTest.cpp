#include "tests/formats/Tables.h"
#include "tests/support/TestMain.h"

#include <QtEndian>

namespace rowferry::test {

namespace {

template <typename Number>
QByteArray packed(std::initializer_list<Number> numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), '\0');
    qToLittleEndian<Number>(numbers.begin(), static_cast<qsizetype>(numbers.size()), bytes.data());
    return bytes;
}

QByteArray biffRecord(quint16 type, const QByteArray& data = {})
{
    return packed<quint16>({type, static_cast<quint16>(data.size())}) + data;
}

QByteArray cellRecord(quint16 type, quint16 row, quint16 column, const QByteArray& value, quint16 style = 0)
{
    return biffRecord(type, packed<quint16>({row, column, style}) + value);
}

// An OLE file with one stream: its table in sector 0, its directory in sector 1, and the stream after them.
QByteArray compoundFileOf(const QByteArray& name, const QByteArray& stream)
{
    constexpr quint32 end = 0xFFFFFFFE;
    constexpr quint32 none = 0xFFFFFFFF;
    const auto entry = [](const QByteArray& name, quint32 child, quint32 sector, quint32 size) {
        QByteArray bytes;
        for (const char letter : name)
            bytes += packed<quint16>({static_cast<quint16>(letter)});
        bytes = bytes.leftJustified(64, '\0') + packed<quint16>({static_cast<quint16>(bytes.size() + 2), 0});
        return (bytes + packed({none, none, child})).leftJustified(116, '\0') + packed({sector, size, 0U});
    };
    const QByteArray header = QByteArray::fromHex("d0cf11e0a1b11ae1").leftJustified(30, '\0') + packed<quint16>({9});
    return (header.leftJustified(44, '\0') + packed({1U, 1U, 0U, 4096U, end, 0U, end, 0U, 0U}))
               .leftJustified(512, '\xFF')
        + packed({end, end, 3U, 4U, 5U, 6U, 7U, 8U, 9U, end}).leftJustified(512, '\xFF')
        + (entry("Root Entry", 1, end, 0) + entry(name, none, 2, 4096)).leftJustified(512, '\0')
        + stream.leftJustified(4096, '\0');
}

// Style 1 is a date.
QByteArray xlsOf(const QByteArray& cells, const QByteArray& moreGlobals = {}, quint16 version = 0x0600)
{
    const QByteArray begin = biffRecord(0x0809, packed<quint16>({version, 0}));
    const QByteArray end = biffRecord(0x000A);
    const auto globals = [&](qsizetype sheetOffset) {
        const QByteArray name = QByteArray::fromHex(version == 0x0600 ? "010053" : "0153");
        return begin + biffRecord(0x00E0, packed<quint16>({0, 0})) + biffRecord(0x00E0, packed<quint16>({0, 14}))
            + biffRecord(0x0085, packed({static_cast<quint32>(sheetOffset)}) + packed<quint16>({0}) + name)
            + moreGlobals + end;
    };
    return compoundFileOf("Workbook", globals(globals(0).size()) + begin + cells + end);
}

} // namespace

class XlsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsCells_data()
    {
        QTest::addColumn<QByteArray>("book");
        QTest::addColumn<QString>("table");
        const auto hex = QByteArray::fromHex;

        QTest::newRow("numbers out of order") << xlsOf(cellRecord(0x0203, 1, 0, packed({45366.0}), 1)
                                                       + cellRecord(0x027E, 0, 0, packed({1234U << 2 | 3})))
                                              << "1:12.34; 2:2024-03-15";
        QTest::newRow("packed run") << xlsOf(cellRecord(0x00BD, 0, 1, hex("16000000 0000 0000f83f 0200")))
                                    << "1:~|5|1.5";
        QTest::newRow("formulas") << xlsOf(
            cellRecord(0x0006, 0, 0, packed({1e6})) + cellRecord(0x0006, 0, 1, hex("000000000000ffff"))
            + biffRecord(0x0207, hex("0200006f6b")) + cellRecord(0x0006, 0, 2, hex("010001000000ffff")))
                                  << "1:1000000|ok|true";
        QTest::newRow("boolean and error")
            << xlsOf(cellRecord(0x0205, 0, 0, hex("0000")) + cellRecord(0x0205, 1, 0, hex("0701")))
            << "1:false; 2!Error in a cell";
        QTest::newRow("text that widens in its continuation")
            << xlsOf(cellRecord(0x00FD, 0, 0, packed({0U})),
                     biffRecord(0x00FC, packed({1U, 1U}) + hex("0200 00 e9")) + biffRecord(0x003C, hex("01 ac20")))
            << "1:é€";
        QTest::newRow("Excel 95") << xlsOf(cellRecord(0x0204, 0, 0, hex("0200 c4e0")),
                                           biffRecord(0x0042, packed<quint16>({1251})), 0x0500)
                                  << "1:Да";
    }

    void readsCells()
    {
        QFETCH(QByteArray, book);
        QTEST(tableOf("in.xls", book, {.headerRow = 0}).section("; ", 1), "table");
    }

    void namesWhatItCannotRead()
    {
        const QByteArray cell = cellRecord(0x0203, 0, 0, packed({1.0}));
        QVERIFY(tableOf("in.xlsx", compoundFileOf("EncryptedPackage", {})).contains("password"));
        QVERIFY(tableOf("in.xls", xlsOf(cell, biffRecord(0x002F))).contains("password"));
        QVERIFY(tableOf("in.xls", compoundFileOf("WordDocument", {})).contains("Word document"));
        QVERIFY(tableOf("in.xls", xlsOf(cell).chopped(1024)).contains("cut off"));
    }
};

ROWFERRY_TEST(XlsTest);

} // namespace rowferry::test

#include "XlsTest.moc"
