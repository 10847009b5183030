#include "core/values/Number.h"
#include "core/values/Looks.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

class NumberTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Decimal& value)
    {
        std::string text(value.textSize(value.decimals()), ' ');
        value.write(text.data(), value.decimals());
        return QString::fromStdString(text);
    }

    // Empty if it is no number.
    static QString read(const QString& text, DecimalMark mark)
    {
        Number number;
        return parseNumber(text.toStdString(), mark, number) ? textOf(number.value) : QString();
    }

    static Decimal valueOf(const QString& text)
    {
        Number number;
        parseNumber(text.toStdString(), DecimalMark::Point, number);
        return number.value;
    }

private slots:
    void readsSpellings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("withPoint");
        QTest::addColumn<QString>("withComma");
        const auto row = [](const char* text, const char* withPoint, const char* withComma) {
            QTest::addRow("%s", text) << text << withPoint << withComma;
        };
        row("00731", "731", "731");
        row("-0.0", "0", "");
        row("+5", "5", "5");
        row(".5", "0.5", "");
        row("-0,05", "", "-0.05");
        row("1,234", "1234", "1.234");
        row("0,234", "", "0.234");
        row("1234.567", "1234.567", "");
        row("1.234.567", "", "1234567");
        row("1,234,567.80", "1234567.8", "");
        row("1\u202F234,5", "", "1234.5");
        row("1'234.50", "1234.5", "");
        row("1.5e-3", "0.0015", "");
        row("1,5E+03", "", "1500");
        row("\u22127", "-7", "-7");
        row("($1,200.00)", "-1200", "");
        row("(5,00) €", "", "-5");
        row("-€ 5", "-5", "-5");
        row("12,50-", "", "-12.5");
        row("12,- €", "", "12");
        row("CHF 3.–", "3", "");
        row("31415926535897932384626.4338", "31415926535897932384626.4338", "");
        for (const char* text :
             {"-",  ".",   "$",  "()",     "1,23,456", "12 34", "1 234.567.890", "1.2.3", "--5", "-(5)",
              "5%", "$5€", "1e", "1e1000", "0x10",     "NaN",   "1_000",         "5 kg",  "1/2", "3-4"})
            row(text, "", "");
    }

    void readsSpellings()
    {
        QFETCH(QString, text);
        QTEST(read(text, DecimalMark::Point), "withPoint");
        QTEST(read(text, DecimalMark::Comma), "withComma");
    }

    void refusesMoreDigitsThanAnyColumnHolds()
    {
        QCOMPARE(read(QString(1000, u'7'), DecimalMark::Point).size(), 1000);
        QCOMPARE(read(QString(1001, u'7'), DecimalMark::Point), QString());
    }

    void fastPathAgreesWithTheGeneralOne()
    {
        std::mt19937 random(1);
        int plainCount = 0;
        for (int round = 0; round < 30'000; ++round) {
            std::string text(1 + random() % 9, ' ');
            std::ranges::generate(text, [&] { return "0012345678999-.,"[random() % 16]; });
            PlainNumber plain;
            if (!parsePlainNumber(text, plain))
                continue;
            ++plainCount;
            const DecimalMark mark = plain.mark == ',' ? DecimalMark::Comma : DecimalMark::Point;
            Number number;
            QVERIFY2(parseNumber(text, mark, number), text.c_str());
            QCOMPARE(textOf(number.value), textOf(valueOf(QString("%1e-%2").arg(plain.digits).arg(plain.decimals))));
            QCOMPARE(plain.isAmbiguous(), plain.mark != 0 && parseNumber(text, opposite(mark), number));
        }
        QVERIFY(plainCount > 5000);
    }

    void roundsHalfAwayFromZero_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("rounded");
        QTest::newRow("up") << "1.005" << 2 << "1.01";
        QTest::newRow("negative") << "-2.675" << 2 << "-2.68";
        QTest::newRow("carry") << "99.995" << 2 << "100";
        QTest::newRow("first digit") << "0.005" << 2 << "0.01";
        QTest::newRow("to zero") << "-0.0009" << 2 << "0";
        QTest::newRow("hundreds") << "1250" << -2 << "1300";
    }

    void roundsHalfAwayFromZero()
    {
        QFETCH(QString, text);
        QFETCH(int, place);
        Decimal value = valueOf(text);
        value.roundToPlace(place);
        QTEST(textOf(value), "rounded");
    }

    void knowsWhatBinaryTypesGiveBack()
    {
        QCOMPARE(valueOf("-9223372036854775808").toInteger(), std::numeric_limits<qint64>::min());
        QVERIFY(!valueOf("9223372036854775808").toInteger());
        QVERIFY(valueOf("0.30000000000000004").toExact<double>() == 0.1 + 0.2);
        QVERIFY(valueOf("1.000000000000000056e-01").toExact<double>() == 0.1);
        QVERIFY(!valueOf("9007199254740993").toExact<double>());
        QVERIFY(!valueOf("1e400").toExact<double>());
        QVERIFY(!valueOf("1e-400").toExact<double>());
        QVERIFY(valueOf("16777216").toExact<float>());
        QVERIFY(!valueOf("16777217").toExact<float>());
    }

    void comparesExactly()
    {
        const QStringList ascending{
            "-10", "-9.99", "-0.01", "0", "0.001", "0.01", "9007199254740992", "9007199254740993"};
        for (int left = 0; left < ascending.size(); ++left) {
            for (int right = 0; right < ascending.size(); ++right)
                QVERIFY(valueOf(ascending[left]).compare(valueOf(ascending[right])) == (left <=> right));
        }
    }

    void tellsWhatAFieldLooksLike()
    {
        QCOMPARE(looksOf(" \u00A0\t"), Looks::Empty);
        QCOMPARE(looksOf(" 1.480,75 "), Looks::Number);
        QCOMPARE(looksOf("31.01.2024"), Looks::Moment);
        QCOMPARE(looksOf("Yes"), Looks::Boolean);
        QCOMPARE(looksOf("March"), Looks::Text);
    }
};

ROWFERRY_TEST(NumberTest);

} // namespace rowferry::test

#include "NumberTest.moc"
