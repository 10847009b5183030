#pragma once

#include "tests/support/Scratch.h"

#include <QJsonDocument>
#include <QProcess>

namespace rowferry::test {

struct Finished
{
    int exit = -1; // Negative after a signal or a time-out.
    QString out;
    QString err;

    QJsonValue operator[](const char* key) const { return json()[QLatin1StringView(key)]; }
    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    QString said() const { return out + err; }
};

// Runs the real rowferry-cli in a folder of its own, which also holds its history and settings. A test program that
// uses this needs add_dependencies(tst_NAME rowferry-cli).
class CommandLine : public Scratch
{
public:
    CommandLine();

    QProcessEnvironment environment;

    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    static Finished finish(QProcess& process);

    Finished run(const QStringList& arguments) const { return finish(*start(arguments)); }
    Finished shell(const QString& script) const; // With rowferry-cli on the PATH.

    QString historyFolder() const;

private:
    std::unique_ptr<QProcess> launch(const QString& program, const QStringList& arguments) const;
};

} // namespace rowferry::test

#define COMPARE_EXIT(finished, status)                                                                                 \
    do {                                                                                                               \
        const rowferry::test::Finished& checked = (finished);                                                          \
        QVERIFY2(checked.exit == (status), qPrintable(QString("Exit %1: ").arg(checked.exit) + checked.said()));       \
    } while (false)
