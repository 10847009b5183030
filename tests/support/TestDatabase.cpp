#include "tests/support/TestDatabase.h"

#include "tests/support/Scratch.h"
#include "tests/support/TestClient.h"
#include "tests/support/TestServer.h"

namespace rowferry::test {
namespace {

// Making a PostgreSQL database takes several times as long as emptying one, so the shared server's are used again.
QStringList emptiedDatabases;

QString uniqueName(const QString& prefix)
{
    static int count = 0;
    return prefix + QString::number(++count);
}

std::unique_ptr<TestClient> reach(const TestServer& server, const QString& database = {})
{
    std::unique_ptr<TestClient> client = TestClient::toServer(server, database);
    if (!client)
        qFatal("The test's database server does not answer");
    return client;
}

} // namespace

const char* nameOf(Target target)
{
    return std::array{"sqlite", "postgresql", "mariadb", "odbc"}.at(static_cast<size_t>(target));
}

struct TestDatabase::State
{
    Target target = Target::Sqlite;
    TestServer* server = nullptr;
    bool serverIsShared = false;
    QString name; // For SQLite, the file's path.
    std::optional<Scratch> scratch;
    std::unique_ptr<TestClient> client;

    void createOnServer()
    {
        name = uniqueName("target");
        reach(*server)->run("CREATE DATABASE " + name);
    }

    QStringList run(QString sql)
    {
        const size_t dialect = target == Target::Sqlite ? 0 : target == Target::Mariadb ? 1 : 2;
        sql.replace(
            "{id}",
            std::array{"INTEGER PRIMARY KEY", "INTEGER AUTO_INCREMENT PRIMARY KEY", "SERIAL PRIMARY KEY"}[dialect]);
        sql.replace("{timestamp}", std::array{"DATETIME", "DATETIME", "TIMESTAMP"}[dialect]);
        if (!client || !client->isAlive())
            client = server ? reach(*server, name) : TestClient::toFile(name);
        return client->run(sql);
    }

    // Looking for the tables that refer to one means opening all on the server, so none should be left.
    void dropFromMariadb()
    {
        client.reset();
        reach(*server)->run("SET foreign_key_checks = 0, lock_wait_timeout = 60; DROP DATABASE " + name);
    }

    void emptyPostgresql()
    {
        run(R"(ROLLBACK; RESET ALL; RESET ROLE;
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid())");
        for (const QString& schema : run("SELECT quote_ident(nspname) FROM pg_namespace "
                                         "WHERE nspname !~ '^pg_' AND nspname <> 'information_schema'")) {
            run("DROP SCHEMA " + schema + " CASCADE");
        }
        run("CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC; ALTER DATABASE " + name + " RESET ALL");
        emptiedDatabases.append(name);
    }
};

TestDatabase::TestDatabase(Target target)
    : m_state(std::make_unique<State>())
{
    m_state->target = target;
    if (target == Target::Sqlite) {
        m_state->name = m_state->scratch.emplace().write("target.db", {});
        return;
    }
    const bool isMariadb = target == Target::Mariadb;
    m_state->server = &TestServer::shared(isMariadb ? TestServer::Kind::Mariadb : TestServer::Kind::Postgresql);
    m_state->serverIsShared = true;
    if (isMariadb || emptiedDatabases.isEmpty())
        m_state->createOnServer();
    else
        m_state->name = emptiedDatabases.takeLast();
}

TestDatabase::TestDatabase(TestServer& server)
    : m_state(std::make_unique<State>())
{
    m_state->target = server.kind() == TestServer::Kind::Mariadb ? Target::Mariadb : Target::Postgresql;
    m_state->server = &server;
    m_state->createOnServer();
}

TestDatabase::~TestDatabase()
{
    if (!m_state->serverIsShared)
        return;
    if (m_state->target == Target::Mariadb)
        m_state->dropFromMariadb();
    else
        m_state->emptyPostgresql();
}

TestServer& TestDatabase::server() const
{
    return *m_state->server;
}

Connection TestDatabase::connection() const
{
    if (m_state->target == Target::Sqlite)
        return {.kind = Connection::Kind::Sqlite, .database = m_state->name};
    if (m_state->target == Target::Odbc) {
        return {.kind = Connection::Kind::Odbc,
                .database = QString("Driver={PostgreSQL Unicode};Server=127.0.0.1;Port=%1;Database=%2;CommLog=0;UID=%3")
                                .arg(QString::number(server().port()), m_state->name, server().administrator())};
    }
    return {.kind = m_state->target == Target::Mariadb ? Connection::Kind::Mysql : Connection::Kind::Postgresql,
            .database = m_state->name,
            .hosts = {{"127.0.0.1", server().port()}},
            .user = server().administrator()};
}

QString TestDatabase::url() const
{
    return connection().url();
}

Connection TestDatabase::addAccount(const QString& privileges) const
{
    Connection account = connection();
    const QString user = uniqueName("account");
    account.password = "s3cret;p@ss/w0rd";
    if (m_state->target == Target::Odbc)
        account.database.replace("UID=" + server().administrator(), "UID=" + user);
    else
        account.user = user;

    if (m_state->target == Target::Mariadb) {
        execute(QString("CREATE USER %1 IDENTIFIED BY '%2'").arg(user, account.password));
        for (const QString& table : rows("SHOW TABLES"))
            execute(QString("GRANT %1 ON \"%2\" TO %3").arg(privileges, table, user));
    } else {
        execute(QString("CREATE USER %1 PASSWORD '%2'; GRANT %3 ON ALL TABLES IN SCHEMA public TO %1;"
                        "GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO %1")
                    .arg(user, account.password, privileges));
    }
    return account;
}

std::unique_ptr<Database> TestDatabase::open(const OpenOptions& options) const
{
    return Database::open(connection(), options);
}

void TestDatabase::execute(const QString& sql) const
{
    m_state->run(sql);
}

QStringList TestDatabase::rows(const QString& sql) const
{
    return m_state->run(sql);
}

} // namespace rowferry::test
