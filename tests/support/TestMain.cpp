#include "tests/support/TestMain.h"

#include "core/model/Language.h"

#include <QTemporaryDir>

#include <map>

namespace rowferry::test {
namespace {

struct Registry
{
    std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    std::function<std::unique_ptr<QCoreApplication>(int&, char**)> createApplication = [](int& argc, char** argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
};

Registry& registry()
{
    static Registry instance;
    return instance;
}

} // namespace

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create)
{
    return registry().tests.emplace(name, std::move(create)).second;
}

bool registerApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> create)
{
    registry().createApplication = std::move(create);
    return true;
}

} // namespace rowferry::test

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("ROWFERRY_DB_PASSWORD");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // Keeps the developer's own keychain out of reach.

    const auto& [tests, createApplication] = rowferry::test::registry();
    const auto application = createApplication(argc, argv);
    QCoreApplication::setApplicationName("rowferry");
    rowferry::installLanguage();

    QStringList arguments = QCoreApplication::arguments();
    const QString only = tests.contains(arguments.value(1)) ? arguments.takeAt(1) : QString();
    // From the second class on, Qt Test's handler would answer a crash by raising it again for ever.
    arguments.insert(1, "-nocrashhandler");
    int failures = 0;
    for (const auto& [name, create] : tests) {
        if (only.isEmpty() || name == only)
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 && !tests.empty() ? 0 : 1;
}
