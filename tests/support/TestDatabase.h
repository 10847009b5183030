#pragma once

#include "core/target/Database.h"

namespace rowferry::test {

// Odbc reaches the PostgreSQL server through its ODBC driver.
enum class Target { Sqlite, Postgresql, Mariadb, Odbc };

inline constexpr std::array allTargets{Target::Sqlite, Target::Postgresql, Target::Mariadb, Target::Odbc};

const char* nameOf(Target target);

class TestServer;

// An empty database for one test. Servers start on loopback when first needed, and stop when the program ends.
// Anything that goes wrong here ends the test program with a message.
class TestDatabase
{
public:
    explicit TestDatabase(Target target);
    explicit TestDatabase(TestServer& server);
    ~TestDatabase();

    TestServer& server() const; // Not for SQLite.
    Connection connection() const;
    QString url() const;
    // A new account on a server, with a password, and with `privileges` (such as "SELECT, INSERT") on the tables that
    // exist now.
    Connection addAccount(const QString& privileges) const;
    std::unique_ptr<Database> open(const OpenOptions& options = {}) const;

    // These two share one connection, so a transaction can span calls.
    // One or several statements. "Names" may be double-quoted on every target; {id} is a generated primary key, and
    // {timestamp} the type of a zoneless time.
    void execute(const QString& sql) const;

    // Each row as its values with "|" between them, and NULL as "<null>".
    QStringList rows(const QString& sql) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace rowferry::test
