#include "tests/support/TestServer.h"
#include "tests/target/Workbench.h"

#include <QTcpServer>

#include <thread>

namespace rowferry::test {

using namespace std::chrono_literals;

// Connections that fail, and statements that would never end by themselves.
class InterruptionTest : public QObject
{
    Q_OBJECT

    static QString endlessStatement(Target target)
    {
        if (target == Target::Sqlite)
            return "WITH RECURSIVE c (n) AS (SELECT 1 UNION ALL SELECT n FROM c) SELECT count(*) FROM c";
        return target == Target::Mariadb ? "UPDATE t SET n = SLEEP(999)" : "SELECT pg_sleep(999)";
    }

    static std::jthread stopSoon(std::stop_source& source)
    {
        return std::jthread([&source] {
            std::this_thread::sleep_for(100ms);
            source.request_stop();
        });
    }

    static Connection withPort(Connection connection, quint16 from, quint16 to)
    {
        connection.database.replace("Port=" + QString::number(from), "Port=" + QString::number(to));
        for (Connection::Host& host : connection.hosts)
            host.port = to;
        return connection;
    }

    static void addTargets(const QList<Target>& targets)
    {
        QTest::addColumn<Way>("way");
        for (const Target target : targets)
            QTest::newRow(nameOf(target)) << Way{target};
    }

private slots:
    void aStatementCanBeEnded_data() { addTargets({allTargets.begin(), allTargets.end()}); }

    void aStatementCanBeEnded()
    {
        QFETCH(Way, way);
        Workbench bench(way, "CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1)");
        const auto runForever = [&] { bench.database->select(endlessStatement(way.target)); };

        bench.connect(bench.server.connection(), {.statementTimeout = 1s});
        const Failure late = failureOf(runForever).value();
        QVERIFY2(late.kind == Failure::Kind::Transient && late.message.contains("time-out"), late.what());

        std::stop_source source;
        bench.connect(bench.server.connection(), {.stop = source.get_token()});
        bench.insert("n", Given{{2}});
        const std::jthread stopper = stopSoon(source);
        QCOMPARE(failureOf(runForever).value().kind, Failure::Kind::Stopped);
        bench.database->rollback();
        QCOMPARE(bench.server.rows("SELECT n FROM t"), {"1"});
    }

    void saysWhyItCannotConnect_data() { addTargets({Target::Postgresql, Target::Mariadb, Target::Odbc}); }

    void saysWhyItCannotConnect()
    {
        QFETCH(Way, way);
        const TestDatabase server(way.target);
        server.execute("CREATE TABLE t (n INTEGER)");
        const Connection account = server.addAccount("SELECT");
        const auto failureOpening = [](const Connection& connection, const OpenOptions& options = {}) {
            return failureOf([&] { Database::open(connection, options); }).value();
        };

        for (const char* password : {"wr0ng}{;pass", ""}) {
            Connection wrong = account;
            wrong.password = password;
            const Failure failure = failureOpening(wrong);
            QVERIFY2(failure.remedy == Failure::Remedy::EnterPassword, failure.what());
            QVERIFY(!(failure.message + failure.details).contains("wr0ng"));
        }

        Connection missing = server.connection();
        missing.database.replace("target", "missing");
        QVERIFY(failureOpening(missing).message.contains("does not exist"));

        const quint16 port = server.server().port();
        const Failure closed = failureOpening(withPort(account, port, freePort()));
        QVERIFY2(closed.kind == Failure::Kind::Transient && closed.message.contains("does not answer"), closed.what());

        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        std::stop_source source;
        const std::jthread stopper = stopSoon(source);
        QCOMPARE(failureOpening(withPort(account, port, silent.serverPort()), {.stop = source.get_token()}).kind,
                 Failure::Kind::Stopped);
    }

    void triesEachHost()
    {
        const TestDatabase server(Target::Postgresql);
        Connection connection = server.connection();
        connection.hosts.prepend({"127.0.0.1", freePort()});
        QCOMPARE(Database::open(connection)->select("SELECT 7").at(0).at(0).toInt(), 7);
    }

    void aLostLinkBlamesNoRow_data() { addWays({Target::Postgresql, Target::Odbc}); }

    void aLostLinkBlamesNoRow()
    {
        QFETCH(Way, way);
        const Workbench bench(way, "CREATE TABLE t (n INTEGER)");
        bench.insert("n", Given{{1}});
        bench.server.execute("SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity "
                             "WHERE datname = current_database() AND pid <> pg_backend_pid()");
        QCOMPARE(failureOf([&] { bench.insert("n", Given{{2}}); }).value().kind, Failure::Kind::Transient);
        QVERIFY(failureOf([&] { bench.database->commit(); }));
        bench.database->rollback();
    }
};

ROWFERRY_TEST(InterruptionTest);

} // namespace rowferry::test

#include "InterruptionTest.moc"
