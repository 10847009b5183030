// Getting in: passwords, privileges, TLS, and servers that do not answer.

#include "tests/recovery/Drill.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestServer.h"

#include <QDirIterator>
#include <QTcpServer>

using namespace rowferry;
using namespace rowferry::test;

namespace {

QByteArray everythingUnder(const QString& folder)
{
    QByteArray content;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly))
            content += file.readAll();
    }
    return content;
}

QString withPassword(const Connection& connection, const QString& password)
{
    if (connection.kind == Connection::Kind::Odbc)
        return connection.url() + ";PWD={" + password + '}';
    return connection.url().replace("@", ':' + password + '@');
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void importsWithFewPrivileges_data() { addTargetRows({Target::Postgresql, Target::Mariadb, Target::Odbc}); }

    void importsWithFewPrivileges()
    {
        QFETCH(Target, target);
        Drill drill(target, upsertScenario(100));
        const Connection account = drill.database.addAccount("SELECT, INSERT, UPDATE");
        drill.url = withPassword(account, account.password);
        const Finished run = drill.import({"--chunk-rows", "10"});
        VERIFY_SAYS(run, 3, "one transaction");
        QCOMPARE(drill.result(), undisturbedResult(target, upsertScenario(100)));
        QVERIFY(!(run.said() + everythingUnder(drill.cli.path())).contains("s3cret"));
    }

    void namesAMissingPrivilege_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void namesAMissingPrivilege()
    {
        QFETCH(Target, target);
        Drill drill(target, insertScenario(10));
        drill.signIn(drill.database.addAccount("SELECT"));
        const Finished run = drill.import();
        VERIFY_SAYS(run, 1, "privilege");
        QCOMPARE(run["rejected"].toInt(), 0);
    }

    void namesAWrongPassword_data() { addTargetRows({Target::Postgresql, Target::Mariadb, Target::Odbc}); }

    void namesAWrongPassword()
    {
        QFETCH(Target, target);
        Drill drill(target, insertScenario(10));
        drill.url = withPassword(drill.database.addAccount("SELECT, INSERT"), "hunter2");
        const Finished run = drill.import();
        VERIFY_SAYS(run, 2, "password");
        QVERIFY(!(run.said() + everythingUnder(drill.cli.path())).contains("hunter2"));
        QVERIFY(!drill.hasProgressed());
    }

    void givesUpOnSilentServers()
    {
        QTcpServer silent; // It never reads or writes.
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        Drill drill(Target::Sqlite, insertScenario(10));
        std::vector<Process> runs;
        for (const char* scheme : {"postgresql", "mysql"}) {
            for (const quint16 port : {silent.serverPort(), freePort()}) {
                drill.url = QString("%1://ann:hunter2@127.0.0.1:%2/shop").arg(scheme).arg(port);
                runs.push_back(drill.startImport());
            }
        }
        for (const Process& process : runs) {
            const Finished run = endOf(process);
            VERIFY_SAYS(run, 1, "does not answer");
            QVERIFY(!run.said().contains("hunter2"));
        }
    }

    void triesTheNextHost_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void triesTheNextHost()
    {
        QFETCH(Target, target);
        Drill drill(target, insertScenario(10));
        Connection connection = drill.database.connection();
        connection.hosts.prepend({"127.0.0.1", freePort()});
        drill.url = connection.url();
        COMPARE_EXIT(drill.import(), 0);
        QCOMPARE(drill.contents().size(), 10);
    }

    void refusesAServerWithoutTls_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void refusesAServerWithoutTls()
    {
        QFETCH(Target, target);
        Drill drill(target, insertScenario(10));
        const QString url = drill.database.addAccount("SELECT, INSERT").url();
        // Had this been sent, the complaint would be about the password.
        drill.cli.environment.insert("ROWFERRY_DB_PASSWORD", "wrong");
        for (const char* options : {"?tls=verify", "?tls=require"}) {
            drill.url = url + options;
            VERIFY_SAYS(drill.import(), 1, "(TLS)");
        }
    }

    void verifiesTheCertificate_data() { addTargetRows({Target::Postgresql, Target::Mariadb}); }

    void verifiesTheCertificate()
    {
        QFETCH(Target, target);
        const Scratch folder;
        const Certificate own = Certificate::make(folder.path("own"), "IP:127.0.0.1");
        const Certificate other = Certificate::make(folder.path("other"), "IP:127.0.0.1");
        TestServer server(target == Target::Mariadb ? TestServer::Kind::Mariadb : TestServer::Kind::Postgresql, {own});
        Drill drill(server, insertScenario(10));
        const Connection account = drill.database.addAccount("SELECT, INSERT");
        const QString byAnotherName = account.url().replace("127.0.0.1", "localhost");

        drill.cli.environment.insert("ROWFERRY_DB_PASSWORD", "wrong");
        for (const QString& url :
             {account.url() + "?tls=verify", account.url() + "?tls=verify&ca=" + other.file,
              account.url() + "?ca=" + folder.path("missing"), byAnotherName + "?ca=" + own.file}) {
            drill.url = url;
            VERIFY_SAYS(drill.import(), 1, "(TLS)");
        }

        // From here on the server takes the account only over TLS.
        drill.database.execute(target == Target::Mariadb
                                   ? "ALTER USER " + account.user + " REQUIRE SSL"
                                   : "CREATE FUNCTION secure() RETURNS boolean LANGUAGE sql "
                                     "AS 'SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()';"
                                     "ALTER TABLE t ADD CHECK (secure())");
        drill.signIn(account);
        for (const QString& options : {"?tls=verify&ca=" + own.file, QString("?tls=require")}) {
            drill.url = account.url() + options;
            COMPARE_EXIT(drill.import(), 0);
        }
        QCOMPARE(drill.contents().size(), 20);
    }
};

ROWFERRY_TEST(AccessTest);

#include "AccessTest.moc"
