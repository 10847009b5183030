// Runs a database server for bench.py until standard input closes. It prints the server's port, and then that of a
// proxy through which the server is 20 ms away.

#include "tests/support/LinkProxy.h"
#include "tests/support/TestServer.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace rowferry::test;
    const QCoreApplication application(argc, argv);
    const bool postgresql = QCoreApplication::arguments().contains("PostgreSQL");
    const TestServer server(postgresql ? TestServer::Kind::Postgresql : TestServer::Kind::Mariadb,
                            {.asInProduction = true});
    const LinkProxy far(server.port(), {.delay = std::chrono::milliseconds(10)});
    std::cout << server.port() << ' ' << far.port() << std::endl;
    std::cin.get();
}
