#include "tests/support/TestServer.h"

#include "tests/support/TestClient.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <QTcpServer>
#include <QVersionNumber>

#include <csignal>
#include <grp.h>
#include <map>
#include <sys/prctl.h>
#include <unistd.h>

namespace rowferry::test {
namespace {

// The servers refuse to run as root.
constexpr uid_t nobody = 65534;
constexpr int startUpMilliseconds = 120'000;

void handToServer(const QString& path)
{
    if (geteuid() == 0 && chown(qPrintable(path), nobody, nobody) != 0)
        qFatal("Cannot change the owner of %s", qPrintable(path));
}

QString postgresqlProgram(const QString& name)
{
    const QDir versions("/usr/lib/postgresql");
    QVersionNumber newest;
    for (const QString& version : versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        newest = std::max(newest, QVersionNumber::fromString(version));
    return newest.isNull() ? name : versions.filePath(newest.toString() + "/bin/" + name);
}

QString mysqlProgram()
{
    return qEnvironmentVariable("ROWFERRY_TEST_MYSQLD");
}

// PostgreSQL's workers would outlive a SIGKILL for a while; SIGQUIT ends them all without a checkpoint.
int crashSignal(TestServer::Kind kind)
{
    return kind == TestServer::Kind::Postgresql ? SIGQUIT : SIGKILL;
}

} // namespace

quint16 freePort()
{
    QTcpServer probe;
    if (!probe.listen(QHostAddress::LocalHost))
        qFatal("There is no free port");
    return probe.serverPort();
}

Certificate Certificate::make(const QString& path, const QString& names)
{
    Certificate certificate{path + ".crt", path + ".key"};
    QProcess openssl;
    openssl.start("openssl",
                  {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-days", "2",
                   "-subj", "/CN=" + QFileInfo(path).fileName(), "-addext", "subjectAltName=" + names, "-out",
                   certificate.file, "-keyout", certificate.keyFile});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("Cannot make a certificate: %s", openssl.readAllStandardError().constData());
    return certificate;
}

TestServer::TestServer(Kind kind, Options options)
    : m_kind(kind)
    , m_options(std::move(options))
{
    handToServer(m_folder.path());
    if (m_options.certificate) {
        QFile::copy(m_options.certificate->file, m_folder.filePath("server.crt"));
        QFile::copy(m_options.certificate->keyFile, m_folder.filePath("server.key"));
        handToServer(m_folder.filePath("server.key"));
    }
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_folder.filePath("log"), QIODevice::Append);
    m_process.setChildProcessModifier([kind] {
        if (geteuid() == 0 && (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0))
            _exit(1);
        prctl(PR_SET_PDEATHSIG, crashSignal(kind));
    });
    install();
    start();
}

TestServer::~TestServer()
{
    kill();
}

TestServer& TestServer::shared(Kind kind)
{
    static std::map<Kind, TestServer> servers;
    if (servers.empty())
        qAddPostRoutine([] { servers.clear(); });
    return servers.try_emplace(kind, kind, Options()).first->second;
}

QString TestServer::administrator() const
{
    return m_kind == Kind::Postgresql ? "postgres" : "root";
}

void TestServer::kill()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    ::kill(static_cast<pid_t>(m_process.processId()), crashSignal(m_kind));
    m_process.waitForFinished();
}

void TestServer::start()
{
    if (m_kind == Kind::Postgresql)
        launch(postgresqlProgram("postgres"), postgresqlArguments() + m_options.arguments);
    else
        launch(mysqlProgram().isEmpty() ? "/usr/sbin/mariadbd" : mysqlProgram(),
               mariadbArguments() + m_options.arguments);

    const QDeadlineTimer deadline(startUpMilliseconds);
    while (!TestClient::toServer(*this)) {
        if (m_process.waitForFinished(20) || deadline.hasExpired())
            fail("start");
    }
}

void TestServer::install()
{
    if (m_kind == Kind::Postgresql) {
        launch(postgresqlProgram("initdb"),
               {"-D", "data", "-A", "trust", "-U", administrator(), "-E", "UTF8", "--locale=C.UTF-8", "--no-sync"});
    } else if (mysqlProgram().isEmpty()) {
        launch("mariadb-install-db",
               mariadbStorageArguments()
                   + QStringList{"--auth-root-authentication-method=normal", "--skip-test-db", "--skip-name-resolve"});
    } else {
        launch(mysqlProgram(), mariadbStorageArguments() << "--initialize-insecure");
    }
    if (!m_process.waitForFinished(startUpMilliseconds) || m_process.exitCode() != 0)
        fail("be installed");

    if (m_kind == Kind::Postgresql) {
        QFile rules(m_folder.filePath("data/pg_hba.conf"));
        if (!rules.open(QIODevice::WriteOnly))
            fail("be configured");
        rules.write("host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n");
    }
}

void TestServer::launch(const QString& program, const QStringList& arguments)
{
    m_process.start(program, arguments);
    if (!m_process.waitForStarted())
        qFatal("Cannot run %s. ./dev test installs it.", qPrintable(program));
}

// A test's server does not wait for the disk: what it has written survives its own crash, which is all that a test
// causes.
QStringList TestServer::postgresqlArguments() const
{
    QStringList arguments{"-D",
                          "data",
                          "--port=" + QString::number(m_port),
                          "--listen_addresses=127.0.0.1",
                          "--unix_socket_directories=",
                          "--dynamic_shared_memory_type=mmap",
                          "--timezone=UTC"};
    if (!m_options.asInProduction)
        arguments += {"--fsync=off", "--full_page_writes=off", "--autovacuum=off", "--shared_buffers=32MB"};
    if (m_options.certificate) {
        arguments << "--ssl=on"
                  << "--ssl_cert_file=" + m_folder.filePath("server.crt")
                  << "--ssl_key_file=" + m_folder.filePath("server.key");
    }
    return arguments;
}

QStringList TestServer::mariadbStorageArguments() const
{
    QStringList arguments{"--no-defaults", "--datadir=" + m_folder.filePath("data"), "--tmpdir=" + m_folder.path()};
    if (m_options.asInProduction)
        return arguments << "--innodb-buffer-pool-size=1G";
    arguments += {"--innodb-buffer-pool-size=64M", "--innodb-flush-log-at-trx-commit=2", "--innodb-flush-method=nosync",
                  "--innodb-doublewrite=0", "--innodb-use-native-aio=0"};
    if (mysqlProgram().isEmpty())
        arguments << "--innodb-log-file-size=16M"
                  << "--debug-no-sync"
                  << "--aria-pagecache-buffer-size=4M";
    return arguments;
}

QStringList TestServer::mariadbArguments() const
{
    QStringList arguments = mariadbStorageArguments();
    arguments << "--port=" + QString::number(m_port) << "--bind-address=127.0.0.1"
              << "--socket=" + m_folder.filePath("socket") << "--character-set-server=utf8mb4"
              << "--loose-mysqlx=off"
              << "--skip-log-bin";
    if (m_options.certificate)
        arguments << "--ssl-cert=" + m_folder.filePath("server.crt") << "--ssl-key=" + m_folder.filePath("server.key");
    else if (!mysqlProgram().isEmpty())
        arguments << "--tls-version=";
    return arguments;
}

void TestServer::fail(const char* what) const
{
    QFile log(m_folder.filePath("log"));
    log.open(QIODevice::ReadOnly);
    qFatal("The database server could not %s:\n%s", what, log.readAll().right(3000).constData());
}

} // namespace rowferry::test
