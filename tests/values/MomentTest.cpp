#include "core/values/DatePattern.h"
#include "core/values/MomentParser.h"
#include "core/values/TimeZone.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

class MomentTest : public QObject
{
    Q_OBJECT

    static QString textOf(const std::optional<Moment>& moment)
    {
        std::array<char, Moment::maxTextSize> text{};
        return moment ? QString::fromLatin1(text.data(), moment->write(text.data()) - text.data()) : QString();
    }

    static QString read(const std::string& text, DateOrder order = DateOrder::DayMonthYear)
    {
        const std::optional<WrittenMoment> written = parseMoment(text);
        const std::optional<Date> date = written ? written->dateIn(order, 1969) : std::nullopt;
        if (!written || (!date && written->shape != WrittenMoment::Shape::NoDate))
            return {};
        return textOf(Moment{date, written->clock});
    }

private slots:
    void readsSpellings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moment");
        const auto rows = [](const char* moment, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::addRow("%s", text) << text << moment;
        };
        rows("2024-03-01",
             {"2024/3/1", "2024.03.01", "20240301", "2024-Mar-01", "01/03/2024", "1. 3. 2024", "1-3-24", "01-MAR-24",
              "01MAR2024", "March 1st, 2024", "Mar. 1 2024", "Friday, 1 March 2024", "1. März 2024", "1. Mrz 24",
              "1er mars 2024", "1 de marzo de 2024", "1st of March 2024"});
        rows("2024-08-15", {"15 août 2024", "15 ago. 2024", "15 AOÛT 2024"});
        rows("1969-12-31", {"31/12/69"});
        rows("2068-12-31", {"31/12/68"});
        rows("2024-03-01 14:30:00",
             {"2024-03-01T14:30", "1.3.2024, 14:30 Uhr", "1/3/2024 2:30 PM", "1 Mar 2024 at 2:30p.m.",
              "20240301T143000", "20240301143000", "01MAR2024:14:30:00", "1 mars 2024 à 14h30"});
        rows("2024-03-01 00:05:00", {"1/3/2024 12:05 AM"});
        rows("2024-03-01 14:30:00.250000+00:00", {"2024-03-01T14:30:00.25Z", "Fri, 01 Mar 2024 14:30:00,250 GMT"});
        rows("2024-03-01 14:30:00-05:30", {"2024-03-01 14:30:00 -0530", "2024-03-01T14:30-05:30"});
        rows("12:00:00", {"12:00", "12 pm", "12:00:00.0000000000"});
        rows("",
             {"2023-02-29",
              "1900-02-29",
              "0000-01-01",
              "2024-13-01",
              "31/04/2024",
              "1/2-2024",
              "1/2/202",
              "2024-03",
              "March 2024",
              "5 jui 2024",
              "Jan 5 10:10:30",
              "24:00",
              "10:60",
              "13:00 pm",
              "09:00-11:00",
              "12",
              "2024-03-01 10",
              "2024-03-01x",
              "2024-03-01 14:30 EST",
              "2024-03-01T",
              "01022024"});
    }

    void readsSpellings()
    {
        QFETCH(QString, text);
        QTEST(read(text.toStdString()), "moment");
    }

    void orderAppliesOnlyWhereItIsOpen()
    {
        QCOMPARE(read("04/06/23", DateOrder::MonthDayYear), "2023-04-06");
        QCOMPARE(read("04/06/23", DateOrder::YearMonthDay), "2004-06-23");
        QCOMPARE(read("2023-06-04", DateOrder::MonthDayYear), "2023-06-04");
        QCOMPARE(read("4 June 2023", DateOrder::MonthDayYear), "2023-06-04");
    }

    void readsSerials()
    {
        QCOMPARE(textOf(parseSerial("45322")), "2024-01-31 00:00:00");
        QCOMPARE(textOf(parseSerial("45322,604166666664")), "2024-01-31 14:30:00");
        QCOMPARE(textOf(parseSerial("45322.99999999999")), "2024-02-01 00:00:00");
        QVERIFY(!parseSerial("2024") && !parseSerial("01234") && !parseSerial("453221"));
    }

    void fastPathAgreesWithTheGeneralOne()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string text = "2024-02-28 23:59:50";
            for (int edit = 0; edit < 2; ++edit)
                text[random() % text.size()] = "0123456789:-/;\xC3\xFF"[random() % 16];
            for (const std::string& part : {text, text.substr(0, 10), text.substr(11)}) {
                const bool isPlain = isPlainTimestamp(part) || isPlainDate(part) || isPlainTime(part);
                QVERIFY2(isPlain == (read(part).toStdString() == part), part.c_str());
            }
        }
    }

    void followsPatterns_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moment");
        QTest::newRow("compact") << "DDMMYYYY"
                                 << "01032024"
                                 << "2024-03-01";
        QTest::newRow("compact and short") << "YYYYMMDD"
                                           << "2024111"
                                           << "";
        QTest::newRow("lower case") << "dd/mm/yy hh:mm"
                                    << "1/3/24 9:05"
                                    << "2024-03-01 09:05:00";
        QTest::newRow("percent") << "%d %b %Y %I.%M %p"
                                 << "1 Mar 2024 2.30 pm"
                                 << "2024-03-01 14:30:00";
        QTest::newRow("no day") << "MMM-YY"
                                << "Mar-24"
                                << "2024-03-01";
        QTest::newRow("literals") << "YYYY年M月D日 'um' H"
                                  << "2024年3月1日 um 7"
                                  << "2024-03-01 07:00:00";
        QTest::newRow("time") << "HHmm"
                              << "0730"
                              << "07:30:00";
        QTest::newRow("no such day") << "DD.MM.YYYY"
                                     << "30.02.2024"
                                     << "";
        QTest::newRow("more text") << "DD.MM.YYYY"
                                   << "01.02.2024 10:00"
                                   << "";
    }

    void followsPatterns()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, text);
        QCOMPARE(DatePattern(pattern).fault(), std::nullopt);
        QTEST(textOf(DatePattern(pattern).parse(text.toStdString(), 1969)), "moment");
    }

    void namesTheFaultInAPattern()
    {
        QVERIFY(DatePattern("DD.MM.JJJJ").fault().value().contains("\"JJJJ\""));
        for (const char* pattern : {"", "DD.MM", "DD.DD.MM.YYYY", "%Y-%m-%q", "%Y-%m %", "YYYY-MM 'x"})
            QVERIFY2(DatePattern(pattern).fault(), pattern);
    }

    void zoneRefusesSkippedAndRepeatedHours()
    {
        const auto at = [](const char* text) {
            return QDateTime::fromString(text + QString("Z"), Qt::ISODate).toSecsSinceEpoch();
        };
        const TimeZone berlin = TimeZone::named("Europe/Berlin").value();
        QCOMPARE(berlin.toUtc(at("2023-03-26T01:59:59")), at("2023-03-26T00:59:59"));
        QCOMPARE(berlin.toUtc(at("2023-03-26T02:00:00")), std::nullopt);
        QCOMPARE(berlin.toUtc(at("2023-03-26T03:00:00")), at("2023-03-26T01:00:00"));
        QCOMPARE(berlin.toUtc(at("2023-10-29T02:30:00")), std::nullopt);
        QCOMPARE(berlin.toLocal(at("2023-10-29T01:30:00")), std::nullopt);
        QCOMPARE(berlin.toLocal(at("2023-10-29T02:00:00")), at("2023-10-29T03:00:00"));
        QCOMPARE(berlin.toUtc(at("8000-07-01T12:00:00")), at("8000-07-01T10:00:00"));
        QCOMPARE(TimeZone::named("UTC+2").value().fixedOffset(), 7200);
        QCOMPARE(TimeZone::named("").value().fixedOffset(), 0);
        QVERIFY(!TimeZone::named("Europe/Atlantis") && !TimeZone::named("PST"));
    }
};

ROWFERRY_TEST(MomentTest);

} // namespace rowferry::test

#include "MomentTest.moc"
