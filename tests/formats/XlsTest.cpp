#include "tests/formats/Tables.h"
#include "tests/support/TestMain.h"
#include "tests/support/XlsBuilder.h"

namespace rowferry::test {

class XlsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsCells_data()
    {
        QTest::addColumn<QByteArray>("book");
        QTest::addColumn<QString>("table");
        const auto hex = QByteArray::fromHex;

        QTest::newRow("numbers out of order") << xlsOfRecords(cellRecord(0x0203, 1, 0, packed({45366.0}), 1)
                                                              + cellRecord(0x027E, 0, 0, packed({1234U << 2 | 3})))
                                              << "1:12.34; 2:2024-03-15";
        QTest::newRow("packed run") << xlsOfRecords(cellRecord(0x00BD, 0, 1, hex("16000000 0000 0000f83f 0200")))
                                    << "1:~|5|1.5";
        QTest::newRow("formulas") << xlsOfRecords(
            cellRecord(0x0006, 0, 0, packed({1e6})) + cellRecord(0x0006, 0, 1, hex("000000000000ffff"))
            + biffRecord(0x0207, hex("0200006f6b")) + cellRecord(0x0006, 0, 2, hex("010001000000ffff")))
                                  << "1:1000000|ok|true";
        QTest::newRow("boolean and error")
            << xlsOfRecords(cellRecord(0x0205, 0, 0, hex("0000")) + cellRecord(0x0205, 1, 0, hex("0701")))
            << "1:false; 2!Error in a cell";
        QTest::newRow("text that widens in its continuation") << xlsOfRecords(
            cellRecord(0x00FD, 0, 0, packed({0U})),
            biffRecord(0x00FC, packed({1U, 1U}) + hex("0200 00 e9")) + biffRecord(0x003C, hex("01 ac20")))
                                                              << "1:é€";
        QTest::newRow("Excel 95") << xlsOfRecords(cellRecord(0x0204, 0, 0, hex("0200 c4e0")),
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
        QVERIFY(tableOf("in.xls", xlsOfRecords(cell, biffRecord(0x002F))).contains("password"));
        QVERIFY(tableOf("in.xls", compoundFileOf("WordDocument", {})).contains("Word document"));
        QVERIFY(tableOf("in.xls", xlsOfRecords(cell).chopped(1024)).contains("cut off"));
    }
};

ROWFERRY_TEST(XlsTest);

} // namespace rowferry::test

#include "XlsTest.moc"
