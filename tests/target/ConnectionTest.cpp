#include "core/model/storage/Files.h"
#include "core/target/connections/SavedConnections.h"
#include "tests/support/Scratch.h"
#include "tests/support/TestMain.h"

using namespace rowferry;
using namespace rowferry::test;

class ConnectionTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        QFile::remove(listPath());
        qunsetenv("ROWFERRY_DB_PASSWORD");
    }

    void splitsOffThePassword_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("password");
        const auto row = [](const char* name, const QString& given, const QString& url, const QString& password) {
            QTest::newRow(name) << given << url << password;
        };
        row("none", "postgresql://ann@db:5433/shop", "postgresql://ann@db:5433/shop", "");
        row("other scheme", "MariaDB://ann:x@db/shop", "mysql://ann@db/shop", "x");
        row("escaped", "mysql://a%40b:p%2F%25@db/my%20shop", "mysql://a%40b@db/my%20shop", "p/%");
        row("not escaped", "mysql://ann:p@s/s?w#:d%@db/shop", "mysql://ann@db/shop", "p@s/s?w#:d%");
        row("several hosts", "mysql://ann:x@a:1,[::1]:2,c/shop", "mysql://ann@a:1,[::1]:2,c/shop", "x");
        row("socket", "postgres://%2Frun%2Fpg/shop", "postgresql://%2Frun%2Fpg/shop", "");
        row("options", "mysql://ann:x@db/shop?ca=/a@b&tls=verify", "mysql://ann@db/shop?tls=verify&ca=/a%40b", "x");
        row("odbc", "odbc:DSN=shop; Pwd = x y;UID=ann;", "odbc:DSN=shop;UID=ann", "x y");
        row("odbc braces", "odbc:Driver={a;PWD=b};Password={x;}}y}", "odbc:Driver={a;PWD=b}", "x;}y");
        row("sqlite", "sqlite:/tmp/a b?c%20.db", "sqlite:/tmp/a b?c%20.db", "");
        row("sqlite slashes", "sqlite:///tmp/a.db", "sqlite:/tmp/a.db", "");
        row("sqlite relative", "sqlite:a.db", "sqlite:" + QDir::current().filePath("a.db"), "");
    }

    void splitsOffThePassword()
    {
        QFETCH(QString, given);
        Connection connection = Connection::fromUrl(given);
        QTEST(connection.url(), "url");
        QTEST(std::exchange(connection.password, {}), "password");
        QCOMPARE(Connection::fromUrl(connection.url()), connection);
    }

    void refusesWithoutQuoting_data()
    {
        QTest::addColumn<QString>("given");
        for (const char* given :
             {"oracle://ann:hunter2@db/shop", "mysql:ann:hunter2@db/shop", "mysql://ann:hunter2@db",
              "mysql://ann:hunter2/shop", "mysql://ann:hunter2@db:70000/shop", "mysql://ann@db/shop?tls=hunter2",
              "mysql://ann@db/shop?password=hunter2", "mysql://ann@db/shop?password=hunter2@x/y",
              "mysql://ann:hunter2@db/shop?tls=off&ca=x", "odbc:DSN=a;PWD={hunter2", "odbc:DSN=a;PWD=x;hunter2",
              "ann:hunter2@db/shop", "DSN=a;PWD=hunter2", "sqlite:"}) {
            QTest::newRow(given) << QString(given);
        }
    }

    void refusesWithoutQuoting()
    {
        QFETCH(QString, given);
        const auto failure = failureOf([&] { resolveConnection(given); });
        QVERIFY(failure);
        QCOMPARE(failure->kind, Failure::Kind::NeedsDecision);
        QVERIFY(!(failure->message + failure->details).contains("hunter2"));
    }

    void verifiesOtherMachinesUnlessTold()
    {
        const auto tlsOf = [](const QString& host, const QString& options = {}) {
            const Connection connection = Connection::fromUrl("mysql://" + host + "/shop" + options);
            return connection.tlsFor(connection.hosts[0]);
        };
        for (const char* local : {"", "localhost", "127.0.0.1", "[::1]", "%2Frun%2Fsocket"})
            QCOMPARE(tlsOf(local), Connection::Tls::Off);
        for (const char* other : {"db", "127.0.0.1.example", "localhost.example", "192.0.2.1"})
            QCOMPARE(tlsOf(other), Connection::Tls::Verify);
        QCOMPARE(tlsOf("db", "?tls=off"), Connection::Tls::Off);
        QCOMPARE(tlsOf("localhost", "?ca=ca.pem"), Connection::Tls::Verify);
    }

    void keepsSavedConnectionsPrivateAndWithoutPasswords()
    {
        const Connection shop = Connection::fromUrl("mysql://ann:hunter2@saved/shop");
        QVERIFY(!saveConnection("Shop", shop)); // Tests have no keychain.
        QVERIFY(saveConnection("archive", Connection::fromUrl("sqlite:/old.db")));
        QVERIFY(saveConnection("archive", Connection::fromUrl("sqlite:/new.db")));

        QCOMPARE(savedConnections().size(), 2);
        QCOMPARE(savedConnections()[0].connection.database, "/new.db");
        QCOMPARE(resolveConnection("Shop"), shop);
        QVERIFY(!readFile(listPath())->contains("hunter2"));
        QCOMPARE(QFile::permissions(listPath()) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());

        removeConnection("Shop");
        QVERIFY(failureOf([] { resolveConnection("Shop"); })->message.contains("\"Shop\""));
    }

    void leavesANewerListAlone()
    {
        const QByteArray newer = R"({"version": 2})";
        makePrivateFolder(QFileInfo(listPath()).path());
        replaceFile(listPath(), newer);
        QVERIFY(failureOf([] { saveConnection("a", Connection::fromUrl("sqlite:/a.db")); })->message.contains("newer"));
        QCOMPARE(readFile(listPath()), newer);
        QCOMPARE(resolveConnection("sqlite:/a.db").database, "/a.db");
    }

    void prefersTheNearestPassword()
    {
        qputenv("ROWFERRY_DB_PASSWORD", "environment");
        QCOMPARE(resolveConnection("mysql://ann@order/shop").password, "environment");
        QCOMPARE(withoutPassword("mysql://ann:typed@order/shop"), "mysql://ann@order/shop");
        QCOMPARE(resolveConnection("mysql://ann@order/shop").password, "typed");
        QCOMPARE(resolveConnection("mysql://ann:url@order/shop").password, "url");
        QCOMPARE(resolveConnection("mysql://ann@elsewhere/shop").password, "environment");
    }

private:
    static QString listPath() { return QFileInfo(settingsPath()).dir().filePath("connections.json"); }
};

ROWFERRY_TEST(ConnectionTest);

#include "ConnectionTest.moc"
