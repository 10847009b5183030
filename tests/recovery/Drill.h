#pragma once

#include "tests/recovery/Scenarios.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestDatabase.h"

#include <QJsonObject>

namespace rowferry::test {

using Process = std::unique_ptr<QProcess>;

inline Finished endOf(const Process& process)
{
    return CommandLine::finish(*process);
}

// A scenario set up on a database, with a history of its own, ready to be run and disturbed.
class Drill
{
public:
    template <typename Where> // A Target or a TestServer.
    Drill(Where&& where, Scenario scenario)
        : database(std::forward<Where>(where))
        , m_scenario(std::move(scenario))
    {
        prepare();
    }

    QStringList importArguments(const QStringList& options = {}) const;
    Process startImport(const QStringList& options = {}) const;
    Finished import(const QStringList& options = {}) const { return endOf(startImport(options)); }
    Finished resume() const; // At full speed.
    // Kills an import that has committed some rows, far from its end.
    void interruptImport() const;
    void signIn(const Connection& account);

    QJsonObject record() const; // As the history has it. Empty if the import is not there.
    QString id() const;
    bool hasProgressed() const;
    void waitForProgress() const;
    QStringList contents() const { return database.rows(m_scenario.contents); }

    // The status and counts, the table, the rejected rows, and whatever of Rowferry's is left in the database.
    QStringList result() const;

    TestDatabase database;
    CommandLine cli;
    QString url = database.url();

private:
    void prepare() const;
    QStringList leftovers() const;

    Scenario m_scenario;
};

// The result() of an import that nothing disturbed.
QStringList undisturbedResult(Target target, const Scenario& scenario);

// Whether the run ended with that status and said those words.
#define VERIFY_SAYS(finished, status, words)                                                                           \
    do {                                                                                                               \
        const rowferry::test::Finished& heard = (finished);                                                            \
        COMPARE_EXIT(heard, status);                                                                                   \
        QVERIFY2(heard.said().contains(words), qPrintable(heard.said()));                                              \
    } while (false)

// The options for an import of a few hundred rows that lasts long enough to be disturbed.
inline const QStringList slowly{"--chunk-rows", "10", "--max-rows-per-second", "300"};

// Adds the column `target` and a row for each, to a test's data.
void addTargetRows(std::initializer_list<Target> targets);

} // namespace rowferry::test
