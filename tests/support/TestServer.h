#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace rowferry::test {

quint16 freePort();

// The files with which a server proves who it is. It has signed its own certificate, so that is also the CA file.
struct Certificate
{
    QString file;
    QString keyFile;

    // `names` as OpenSSL writes them, such as "IP:127.0.0.1".
    static Certificate make(const QString& path, const QString& names);
};

// A database server on loopback, with its files in a temporary folder. It never outlives the test program, which
// anything that goes wrong here ends with a message. Use it from the main thread.
//
// With ROWFERRY_TEST_MYSQLD set to the path of MySQL's server program, that runs in MariaDB's place.
class TestServer
{
public:
    enum class Kind { Postgresql, Mariadb };

    struct Options
    {
        std::optional<Certificate> certificate; // Without one, the server offers no TLS.
        QStringList arguments;
        bool asInProduction = false; // Durable, and with memory to work in: for benchmarks.
    };

    TestServer(Kind kind, Options options);
    ~TestServer();

    static TestServer& shared(Kind kind); // Started when first needed.

    Kind kind() const { return m_kind; }
    quint16 port() const { return m_port; }
    QString administrator() const; // Needs no password. Every other account does.

    void kill(); // As a crash would.
    void start(); // Again, on the same port and files. Returns once it answers.

private:
    void install();
    void launch(const QString& program, const QStringList& arguments);
    QStringList postgresqlArguments() const;
    QStringList mariadbStorageArguments() const;
    QStringList mariadbArguments() const;
    [[noreturn]] void fail(const char* what) const;

    Kind m_kind;
    Options m_options;
    QTemporaryDir m_folder;
    quint16 m_port = freePort();
    QProcess m_process;
};

} // namespace rowferry::test
