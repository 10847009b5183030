#include "core/model/Names.h"
#include "tests/mapping/Rehearsal.h"
#include "tests/support/TestMain.h"

#include <random>

namespace rowferry::test {

class SurveyTest : public QObject
{
    Q_OBJECT

    // More than planning reads of every file, in lines that end with `cells`.
    static QByteArray longStretch(const QByteArray& cells)
    {
        return (QByteArray(1000, 'x') + cells + '\n').repeated(9000);
    }

private slots:
    void choosesTypes_data()
    {
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QString>("kind");
        const auto rows = [](const char* kind, std::initializer_list<const char*> columns) {
            for (const char* values : columns)
                QTest::addRow("%s", values) << QByteArray(values) << kind;
        };
        rows("integer", {"0|1|", "-5| 7 ", "20240131|45322", "1,234,567|1,000", "950|1 200", "(1,234,567)|3", "$5|7"});
        rows("decimal", {"4|4.6", ".097|12.0", "1,234|2,5", "1.480,75 €|7", "+1.5|+2", "9007199254740993|0.5"});
        rows("float", {"1e5|2", "1.5E3|12E3", "0.30000000000000004|1"});
        rows("boolean", {"true|FALSE", "no|Yes"});
        rows("date", {"2024-01-31|1 Feb 2024", "04/06/2023|25/06/2023", "04/06/23|25/06/23"});
        rows("time", {"09:30|2 pm"});
        rows("timestamp", {"2024-01-31|2024-01-31 10:00", "2024-01-31T10:00Z|2024-01-31T10:00+01:00"});
        rows("text",
             {"|",
              "731|03715",
              "+4930123|1.5",
              "+49|33",
              "1234|12E3",
              "70000000000000000001",
              "100000000000000000000",
              "31415926535897932.38",
              "1,234|5",
              "1,5|1.5",
              "$5|€5",
              "5%",
              "612 345 678",
              "192.168.100.200",
              "1|NA",
              "NO|NO",
              "1|true",
              "04/06/2023",
              "25/06/2023|06/25/2023",
              "24/01/05|24/01/30",
              "1.2.10|1.13.10",
              "10.15.17",
              "2001|1999-",
              "2023-02-29",
              "2024-01-31|10:00",
              "2024-01-31T10:00Z|2024-01-31T10:00",
              "10:00:00.1234567"});
    }

    void choosesTypes()
    {
        QFETCH(QByteArray, values);
        const Rehearsal rehearsal({}, "k;v\nx;" + values.replace('|', "\nx;") + '\n');
        const Plan plan = rehearsal.plan();
        QTEST(nameOf(plan.columns.at(1).type.kind), "kind");
        QVERIFY(!plan.columns.at(1).typeReason.isEmpty());
        QCOMPARE(rehearsal.rows(plan).filter("x|"), rehearsal.rows(plan));
    }

    void noRowIsRejectedForAGuess_data()
    {
        QTest::addColumn<Target>("target");
        for (const Target target : {Target::Sqlite, Target::Postgresql, Target::Mariadb})
            QTest::newRow(nameOf(target)) << target;
    }

    void noRowIsRejectedForAGuess()
    {
        const QList<QByteArrayList> families{{"0",
                                              "-7",
                                              "1,234",
                                              "1.234",
                                              "2,5",
                                              "2.50",
                                              "1.234.567",
                                              "$5",
                                              "5 €",
                                              "(3.00)",
                                              "1e-40",
                                              "1.5E+300",
                                              "007",
                                              "",
                                              "9223372036854775808",
                                              "9007199254740993",
                                              "0.1234567890123456789",
                                              "1e-320",
                                              QByteArray(70, '9'),
                                              " 4 "},
                                             {"2024-01-31", "04/06/2023", "25/06/2023", "06/25/2023", "04/06/23",
                                              "99/12/31", "31/02/2023", "4 Jun 23", "", "2023-03-26 02:30",
                                              "2023-10-29T00:30Z", "0001-01-01T00:00+01:00", "10:00:00.123456",
                                              "1/2/2024 1:00:00.5 pm"}};
        constexpr int columnCount = 300;
        std::mt19937 random(1);
        QByteArrayList lines(4);
        for (int column = 0; column < columnCount; ++column) {
            const QByteArrayList& family = families[column % 2];
            lines[0] += 'c' + QByteArray::number(column) + ';';
            for (int line = 1; line < lines.size(); ++line)
                lines[line] += family[random() % family.size()] + ';';
        }
        QFETCH(Target, target);
        Rehearsal rehearsal({}, lines.join("end\n") + "end\n", "in.csv", target);
        for (const char* zone : {"", "Europe/Berlin"}) {
            rehearsal.profile.reading.timeZone = zone;
            const Plan plan = rehearsal.plan();
            QCOMPARE(rehearsal.rows(plan).filter("|end").size(), 3);
            QVERIFY(std::ranges::count_if(plan.columns, [](const PlannedColumn& c) { return c.type.isNumber(); }) > 10);
        }
    }

    void settlesConventions_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("rows");
        QTest::newRow("own later value") << QByteArray("n;x\n1,234;a\n2,5;b\n3.5;c\n")
                                         << "1.234 2.5 <Another decimal mark>";
        QTest::newRow("own beats format") << QByteArray("n,x\n1.234,a\n\"2,5\",b\n") << "1234 2.5";
        QTest::newRow("comma-separated") << QByteArray("n,x\n1.234,a\n\"1,234\",b\n") << "1.234 1234";
        QTest::newRow("unmapped column") << QByteArray("n;x\n1.234;2,5\n") << "1234";
        QTest::newRow("addresses say nothing") << QByteArray("n,x\n1.234,192.168.100.200\n") << "1.234";
        QTest::newRow("one currency") << QByteArray("n;x\n5;a\n5 €;b\n$5;c\n") << "5 5 <Another currency>";
        QTest::newRow("other dates") << QByteArray("d,x\n04/06/2023,06/25/2023\n") << "2023-04-06";
        QTest::newRow("day equals month") << QByteArray("d,x\n04/04/2023,a\n") << "2023-04-04";
        QTest::newRow("one typo") << QByteArray("d,x\n25/06/2023,a\n32/06/2023,b\n") << "2023-06-25 <No such day>";
    }

    void settlesConventions()
    {
        QFETCH(QByteArray, content);
        QTEST(Rehearsal("CREATE TABLE t (n NUMERIC, d DATE)", content).rows().join(' '), "rows");
    }

    void asksWhatStaysOpen()
    {
        Rehearsal rehearsal("CREATE TABLE t (due DATE, paid DATE, n NUMERIC)",
                            "Due\tPaid\tn\n04/06/2023\t05/07/2023\t1,234\n");
        const Plan plan = rehearsal.plan();
        QCOMPARE(plan.questions.size(), 3);
        QCOMPARE(plan.questions[0].text, "Due, line 2: is 04/06/2023 4 June 2023 or 6 April 2023?");
        QVERIFY(plan.questions[2].commandLineHint.contains("--decimal"));
        QCOMPARE(rehearsal.answer("6 April 2023").questions.size(), 1);
        QCOMPARE(rehearsal.rows(rehearsal.answer("Thousands: 1234")), QStringList{"2023-04-06|2023-05-07|1234"});
    }

    void asksWhenTheYearMayComeFirst()
    {
        Rehearsal rehearsal("CREATE TABLE t (d DATE)", "d\n24/01/05\n24/01/30\n");
        QCOMPARE(rehearsal.rows(rehearsal.answer("5 January 2024")), QStringList({"2024-01-05", "2024-01-30"}));
    }

    void readsOnOnlyWhileSomethingIsOpen_data()
    {
        QTest::addColumn<QByteArray>("early");
        QTest::addColumn<bool>("readsAll");
        QTest::addColumn<QString>("lastRow");
        QTest::newRow("plain") << QByteArray(",7,1.5,2024-01-31") << false << "<Another decimal mark>";
        QTest::newRow("empty") << QByteArray(",7,,") << true << "1000|2.5|2023-06-25";
        QTest::newRow("whole amounts") << QByteArray(",7,1,2024-01-31") << true << "1000|2.5|2023-06-25";
    }

    void readsOnOnlyWhileSomethingIsOpen()
    {
        QFETCH(QByteArray, early);
        const Rehearsal rehearsal("CREATE TABLE t (id INTEGER, n NUMERIC, d DATE)",
                                  "x,id,n,d\n" + longStretch(early) + "x,1.000,\"2,5\",25/06/2023\n");
        const Plan plan = rehearsal.plan();
        QTEST(plan.recordCount.has_value(), "readsAll");
        QTEST(rehearsal.rows(plan).last(), "lastRow");
    }

    void findsBothOrdersFarApart()
    {
        Rehearsal rehearsal("CREATE TABLE t (d DATE)",
                            "x,d\nx,25/06/2023\n" + longStretch(",04/06/2023") + "x,06/25/2023\n");
        QVERIFY(questionsOf(rehearsal.plan()).contains("06/25/2023 on line 9003"));
        rehearsal.options.depth = PlanningOptions::Depth::Sample;
        QCOMPARE(questionsOf(rehearsal.plan()), "");
    }

    void inspectsTheWholeFile()
    {
        const Rehearsal rehearsal({}, "x,n,zip\n" + longStretch(",4,12345") + "x,4.6,03715\n");
        const Inspection inspection = inspect(*rehearsal.open(), {});
        QCOMPARE(inspection.recordCount, 9001);
        QCOMPARE(inspection.types.at(1).scale, 1);
        QCOMPARE(rehearsal.plan().columns.at(2).typeReason, "Text, because 03715 starts with a zero");
    }
};

ROWFERRY_TEST(SurveyTest);

} // namespace rowferry::test

#include "SurveyTest.moc"
