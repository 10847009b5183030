#include "core/model/Language.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestDatabase.h"
#include "tests/support/TestMain.h"

#include <QUrl>

namespace rowferry::test {

class LanguageTest : public QObject
{
    Q_OBJECT

    // `variables` is such as "LANG=de_DE.UTF-8 LANGUAGE=fr".
    static void setLocale(CommandLine& cli, const QString& variables)
    {
        for (const char* name : {"LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_NUMERIC"})
            cli.environment.remove(name);
        for (const QString& variable : variables.split(' ', Qt::SkipEmptyParts))
            cli.environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }

private slots:
    void followsTheSettingThenTheSystem_data()
    {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("firstWord");
        QTest::newRow("no locale") << QString() << QString() << "Usage:";
        QTest::newRow("C") << "LC_ALL=C LANG=de_DE.UTF-8 LANGUAGE=de" << QString() << "Usage:";
        QTest::newRow("C.UTF-8") << "LC_ALL=C.UTF-8 LANG=de_DE.UTF-8" << QString() << "Usage:";
        QTest::newRow("German") << "LANG=de_DE.UTF-8" << QString() << "Aufruf:";
        QTest::newRow("Swiss German") << "LANG=de_CH.UTF-8" << QString() << "Aufruf:";
        QTest::newRow("German messages") << "LANG=C LC_MESSAGES=de_DE.UTF-8" << QString() << "Aufruf:";
        QTest::newRow("German numbers") << "LANG=en_GB.UTF-8 LC_NUMERIC=de_DE.UTF-8" << QString() << "Usage:";
        QTest::newRow("not translated") << "LANG=nl_NL.UTF-8" << QString() << "Usage:";
        QTest::newRow("second choice") << "LANG=nl_NL.UTF-8 LANGUAGE=nl:de" << QString() << "Aufruf:";
        QTest::newRow("English first") << "LANG=de_DE.UTF-8 LANGUAGE=en:de" << QString() << "Usage:";
        QTest::newRow("set to German") << "LANG=C"
                                       << "de"
                                       << "Aufruf:";
        QTest::newRow("set to English") << "LANG=de_DE.UTF-8"
                                        << "en"
                                        << "Usage:";
        QTest::newRow("set to nonsense") << "LANG=de_DE.UTF-8"
                                         << "xx"
                                         << "Aufruf:";
    }

    void followsTheSettingThenTheSystem()
    {
        QFETCH(QString, variables);
        QFETCH(QString, setting);
        CommandLine cli;
        setLocale(cli, variables);
        chooseLanguage(setting);
        cli.environment.insert("XDG_CONFIG_HOME", qEnvironmentVariable("XDG_CONFIG_HOME"));
        const Finished help = cli.run({"--help"});
        QTEST(help.out.section(' ', 0, 0), "firstWord");
        QCOMPARE(help.err, "");
    }

    void englishHasPlurals()
    {
        const CommandLine cli;
        QVERIFY(cli.run({"history", "--keep-days", "1"}).said().contains(" 1 day."));
        QVERIFY(cli.run({"history", "--keep-days", "1200"}).said().contains(" 1,200 days."));
    }

    // The cause of a failed connection is read from libpq's message, so that must not be translated.
    void driversStayInEnglish()
    {
        CommandLine cli;
        setLocale(cli, "LC_ALL=C.UTF-8 LANGUAGE=de");
        cli.write("t.csv", "id\n1\n");
        const QString noServer = "postgresql://clerk@" + QUrl::toPercentEncoding(cli.path()) + "/shop";
        const Finished failed = cli.run({"import", "t.csv", "--db", noServer, "--retries", "0"});
        QVERIFY2(failed.err.contains("connection to server on socket"), qPrintable(failed.said()));
    }

    void dataIsTheSameInEveryLanguage_data()
    {
        QTest::addColumn<QString>("variables");
        for (const Language& language : languages)
            QTest::newRow(language.code.toLatin1()) << "LANG=" + QLocale(language.code).name() + ".UTF-8";
    }

    void dataIsTheSameInEveryLanguage()
    {
        QFETCH(QString, variables);
        CommandLine cli;
        setLocale(cli, variables);
        TestDatabase database(Target::Sqlite);
        database.execute("CREATE TABLE t (id INTEGER PRIMARY KEY, weight REAL, day DATE)");
        cli.write("t.csv", "id,weight,day\n1200,1234.5,2024-03-04\nmany,2.25,2024-03-05\n");

        const Finished done = cli.run({"import", "t.csv", "--db", database.url(), "--rejects", "out.csv", "--json"});
        COMPARE_EXIT(done, 3);
        QCOMPARE(done["status"].toString(), "completed");
        QCOMPARE(done["inserted"].toInt(), 1);
        QCOMPARE(database.rows("SELECT id || ' ' || weight || ' ' || day FROM t"), {"1200 1234.5 2024-03-04"});
        QVERIFY(cli.read("out.csv").contains("rowferry_line"));
    }
};

ROWFERRY_TEST(LanguageTest);

} // namespace rowferry::test

#include "LanguageTest.moc"
