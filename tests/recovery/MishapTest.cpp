// What can go wrong around a running import: the server, the link, the disk, the file, and other people.

#include "tests/recovery/Drill.h"
#include "tests/support/LinkProxy.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestServer.h"

#include <QRegularExpression>

#include <csignal>
#include <list>

using namespace rowferry;
using namespace rowferry::test;

namespace {

// An import that reaches its server through a proxy.
struct ProxiedImport
{
    ProxiedImport(Target target, const Scenario& scenario, const LinkProxy::Options& options)
        : drill(target, scenario)
        , proxy(drill.database.server().port(), options)
    {
        drill.url.replace(QString::number(drill.database.server().port()), QString::number(proxy.port()));
    }

    Drill drill;
    LinkProxy proxy;
    Process run;
};

Scenario fourKeysScenario()
{
    return {.schema = "CREATE TABLE t (k INTEGER PRIMARY KEY, n INTEGER); INSERT INTO t VALUES (1, 0), (2, 0)",
            .content = "k,n\n1,5\n2,5\n3,5\n4,5\n",
            .options = {"--mode", "upsert"},
            .contents = "SELECT k, n FROM t ORDER BY k"};
}

bool someoneWaitsForALock(const TestDatabase& database)
{
    const bool isMysql = database.connection().kind == Connection::Kind::Mysql;
    const QString waits = isMysql
        ? "SHOW GLOBAL STATUS WHERE Variable_name = 'Innodb_row_lock_current_waits' AND Value = 1"
        : "SELECT 1 FROM pg_locks WHERE NOT granted";
    return !database.rows(waits).isEmpty();
}

} // namespace

class MishapTest : public QObject
{
    Q_OBJECT

private slots:
    void outlastsAServerCrash_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void outlastsAServerCrash()
    {
        QFETCH(Target, target);
        const Drill drill(target, upsertScenario(300));
        const Process run = drill.startImport(slowly + QStringList{"--retries", "6"});
        drill.waitForProgress();
        drill.database.server().kill();
        const bool wasRunning = !run->waitForFinished(0);
        drill.database.server().start();
        QVERIFY(wasRunning);
        COMPARE_EXIT(endOf(run), 3);
        QCOMPARE(drill.result(), undisturbedResult(target, upsertScenario(300)));
    }

    void resumesOnceTheServerIsBack_data() { addTargetRows({Target::Postgresql, Target::Mariadb, Target::Odbc}); }

    void resumesOnceTheServerIsBack()
    {
        QFETCH(Target, target);
        const Drill drill(target, insertScenario(300));
        const Process run = drill.startImport(slowly + QStringList{"--retries", "0"});
        drill.waitForProgress();
        drill.database.server().kill();
        const Finished failed = endOf(run);
        drill.database.server().start();
        COMPARE_EXIT(failed, 1);
        COMPARE_EXIT(drill.resume(), 3);
        QCOMPARE(drill.result(), undisturbedResult(target, insertScenario(300)));
    }

    void settlesEveryCommitThatIsCut_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<QStringList>("options");
        for (const Target target : {Target::Postgresql, Target::Mariadb}) {
            QTest::newRow(nameOf(target)) << target << QStringList{"--chunk-rows", "20"};
            QTest::addRow("%s atomic", nameOf(target)) << target << QStringList{"--atomic", "--max-rejects", "99"};
        }
    }

    void settlesEveryCommitThatIsCut()
    {
        QFETCH(Target, target);
        QFETCH(QStringList, options);
        const Scenario scenario = insertScenario(50);
        ProxiedImport undisturbed(target, scenario, {});
        COMPARE_EXIT(undisturbed.drill.import(options), 3);
        const QStringList expected = undisturbed.drill.result();
        QVERIFY(undisturbed.proxy.commitsSeen() > 0);

        // All at once, since each waits before it tries again.
        std::list<ProxiedImport> imports;
        for (int commit = 1; commit <= undisturbed.proxy.commitsSeen(); ++commit) {
            using enum LinkProxy::Cut;
            for (const LinkProxy::Cut cut : {BeforeCommit, AfterCommit, DuringCommit}) {
                ProxiedImport& import = imports.emplace_back(target, scenario, LinkProxy::Options{cut, commit});
                import.run = import.drill.startImport(options);
            }
        }
        for (const ProxiedImport& import : imports) {
            COMPARE_EXIT(endOf(import.run), 3);
            QCOMPARE(import.drill.result(), expected);
        }
    }

    void neverRepeatsACommitItCannotCheck_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void neverRepeatsACommitItCannotCheck()
    {
        QFETCH(Target, target);
        const auto importWithoutLedger = [](ProxiedImport& import) {
            Connection account = import.drill.database.addAccount("SELECT, INSERT, UPDATE");
            account.hosts[0].port = import.proxy.port();
            import.drill.signIn(account);
            return import.drill.import();
        };
        ProxiedImport undisturbed(target, insertScenario(50), {});
        COMPARE_EXIT(importWithoutLedger(undisturbed), 3);

        ProxiedImport cut(target, insertScenario(50), {LinkProxy::Cut::AfterCommit, undisturbed.proxy.commitsSeen()});
        VERIFY_SAYS(importWithoutLedger(cut), 1, "unknown");
        COMPARE_EXIT(cut.drill.resume(), 2);
        QCOMPARE(cut.drill.contents(), undisturbed.drill.contents());
    }

    void stopsWhenTheHistoryIsFull_data()
    {
        QTest::addColumn<int>("kibibytes");
        for (const int kibibytes : {1, 8, 24, 40, 64})
            QTest::addRow("%d KiB", kibibytes) << kibibytes;
    }

    void stopsWhenTheHistoryIsFull()
    {
        QFETCH(int, kibibytes);
        Scenario scenario = insertScenario(400);
        scenario.content.replace(",none,", ",none," + QByteArray(5000, 'x')).replace("x\"two\nlines\"", "x");
        const Drill drill(Target::Postgresql, scenario);
        // Past this limit on a file's size, writing fails part of the way, as it does on a full disk.
        const QString limited = QString("trap '' XFSZ; ulimit -f %1; rowferry-cli ").arg(2 * kibibytes);
        VERIFY_SAYS(drill.cli.shell(limited + drill.importArguments({"--chunk-rows", "20"}).join(' ')), 1,
                    drill.cli.historyFolder());

        COMPARE_EXIT(drill.id().isEmpty() ? drill.import() : drill.resume(), 3);
        QCOMPARE(drill.result(), undisturbedResult(Target::Postgresql, scenario));
    }

    void letsOneOfTwoResumersWin_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<bool>("shareHistory");
        QTest::newRow("one history") << Target::Sqlite << true;
        // As after a restored backup, or on two machines: only the ledger stands between them.
        for (const Target target : {Target::Sqlite, Target::Postgresql, Target::Mariadb})
            QTest::addRow("%s, a copy of the history", nameOf(target)) << target << false;
    }

    void letsOneOfTwoResumersWin()
    {
        QFETCH(Target, target);
        QFETCH(bool, shareHistory);
        Drill drill(target, insertScenario(300));
        drill.interruptImport();
        const QStringList resume{"resume", drill.id(), "--max-rows-per-second", "500"};
        COMPARE_EXIT(drill.cli.shell("cp -a .data copy"), 0);
        const QProcessEnvironment ofFirst = drill.cli.environment;
        const Process firstRun = drill.cli.start(resume);
        if (!shareHistory)
            drill.cli.environment.insert("XDG_DATA_HOME", drill.cli.path("copy"));
        const Finished second = drill.cli.run(resume);
        const Finished first = endOf(firstRun);

        QVERIFY2((first.exit == 3) != (second.exit == 3), qPrintable(first.said() + second.said()));
        if (first.exit == 3)
            drill.cli.environment = ofFirst;
        // What the loser rejected before it was shut out is counted, but its rows are in the loser's history.
        const auto comparable = [&](const QStringList& result) {
            return shareHistory ? result : result.mid(0, result.indexOf(QRegularExpression(".*rowferry_line.*")));
        };
        QCOMPARE(comparable(drill.result()), comparable(undisturbedResult(target, insertScenario(300))));
    }

    void classifiesAgainAfterAnotherWriter_data()
    {
        QTest::addColumn<Target>("target");
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("inserted");
        for (const Target target : {Target::Postgresql, Target::Mariadb}) {
            QTest::addRow("%s insert", nameOf(target)) << target << "INSERT INTO t VALUES (3, 0)" << 1;
            QTest::addRow("%s delete", nameOf(target)) << target << "DELETE FROM t WHERE k = 2" << 3;
        }
    }

    void classifiesAgainAfterAnotherWriter()
    {
        QFETCH(Target, target);
        QFETCH(QString, change);
        QFETCH(int, inserted);
        const Drill drill(target, fourKeysScenario());
        drill.database.execute("BEGIN; " + change);
        const Process run = drill.startImport();
        QTRY_VERIFY_WITH_TIMEOUT(someoneWaitsForALock(drill.database), 60'000);
        drill.database.execute("COMMIT");

        const Finished finished = endOf(run);
        COMPARE_EXIT(finished, 0);
        QCOMPARE(finished["inserted"].toInt(), inserted);
        QCOMPARE(finished["updated"].toInt(), 4 - inserted);
        QCOMPARE(drill.contents(), QStringList({"1|5", "2|5", "3|5", "4|5"}));
    }

    void cancelsWhileItWaitsForALock_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void cancelsWhileItWaitsForALock()
    {
        QFETCH(Target, target);
        const Drill drill(target, fourKeysScenario());
        drill.database.execute("BEGIN; UPDATE t SET n = 1 WHERE k = 2");
        const Process run = drill.startImport();
        QTRY_VERIFY_WITH_TIMEOUT(someoneWaitsForALock(drill.database), 60'000);
        kill(static_cast<pid_t>(run->processId()), SIGINT);
        QCOMPARE(endOf(run)["status"].toString(), "cancelled");
        QTRY_VERIFY(!someoneWaitsForALock(drill.database));

        drill.database.execute("COMMIT");
        COMPARE_EXIT(drill.resume(), 0);
        QCOMPARE(drill.contents(), QStringList({"1|5", "2|5", "3|5", "4|5"}));
    }

    void refusesToResumeAChangedFile_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("a row that is in") << QByteArray("\n2,2,") << QByteArray("\n2,3,");
        QTest::newRow("a row that is to come") << QByteArray("\n298,3,") << QByteArray("\n298,4,");
        QTest::newRow("one more row") << QByteArray("\n298,") << QByteArray("\n0,0,new\n298,");
    }

    void refusesToResumeAChangedFile()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Drill drill(Target::Sqlite, insertScenario(300));
        drill.interruptImport();
        const QStringList committed = drill.contents();
        drill.cli.write("in.csv", drill.cli.read("in.csv").replace(before, after));

        VERIFY_SAYS(drill.resume(), 2, "changed");
        QCOMPARE(drill.contents(), committed);
    }

    void refusesToResumeWithoutItsLedger()
    {
        const Drill drill(Target::Sqlite, insertScenario(300));
        drill.interruptImport();
        drill.database.execute("DROP TABLE rowferry_ledger");
        const QStringList committed = drill.contents();
        COMPARE_EXIT(drill.resume(), 2);
        QCOMPARE(drill.contents(), committed);
    }
};

ROWFERRY_TEST(MishapTest);

#include "MishapTest.moc"
