#pragma once

// A test program holds several Qt Test classes. `tst_source` runs them all, `tst_source CsvScannerTest` one of them,
// and further arguments go to Qt Test. Each run has a history and settings of its own.

#include <QTest>

#include <functional>

namespace rowferry::test {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);

// Replaces the QCoreApplication, for tests of the window.
bool registerApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> create);

} // namespace rowferry::test

#define ROWFERRY_TEST(Class)                                                                                           \
    static const bool registered##Class = rowferry::test::registerTest(#Class, [] { return std::make_unique<Class>(); })
