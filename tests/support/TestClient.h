#pragma once

#include <QStringList>

#include <memory>

namespace rowferry::test {

class TestServer;

// Runs a test's own SQL through the databases' C libraries, so that what it sees does not depend on the code under
// test.
class TestClient
{
public:
    static std::unique_ptr<TestClient> toFile(const QString& path);
    // As the administrator. Null if the server does not answer.
    static std::unique_ptr<TestClient> toServer(const TestServer& server, const QString& database = {});
    virtual ~TestClient() = default;

    // One or several statements, and the rows of the last, as TestDatabase::rows() gives them.
    virtual QStringList run(const QString& sql) = 0;
    virtual bool isAlive() = 0;
};

} // namespace rowferry::test
