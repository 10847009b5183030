#include "tests/recovery/Drill.h"

#include <QTest>

namespace rowferry::test {

void Drill::prepare() const
{
    database.execute(m_scenario.schema);
    if (m_scenario.fileName != "-")
        cli.write(m_scenario.fileName, m_scenario.content);
}

QStringList Drill::importArguments(const QStringList& options) const
{
    return QStringList{"import", m_scenario.fileName, "--db", url, "--table", "t", "--json"} + m_scenario.options
        + options;
}

Process Drill::startImport(const QStringList& options) const
{
    Process process = cli.start(importArguments(options));
    if (m_scenario.fileName == "-")
        process->write(m_scenario.content);
    process->closeWriteChannel();
    return process;
}

Finished Drill::resume() const
{
    return cli.run({"resume", id(), "--max-rows-per-second", "1000000", "--json"});
}

void Drill::interruptImport() const
{
    const Process process = startImport({"--chunk-rows", "5", "--max-rows-per-second", "50"});
    waitForProgress();
    process->kill();
    endOf(process);
}

void Drill::signIn(const Connection& account)
{
    url = account.url();
    cli.environment.insert("ROWFERRY_DB_PASSWORD", account.password);
}

QJsonObject Drill::record() const
{
    return cli.run({"history", "--json"}).json()[0].toObject();
}

QString Drill::id() const
{
    return record()["id"].toString();
}

bool Drill::hasProgressed() const
{
    return database.rows(m_scenario.progress) != QStringList("0");
}

void Drill::waitForProgress() const
{
    if (!QTest::qWaitFor([this] { return hasProgressed(); }, 120'000))
        qFatal("The import commits nothing");
}

QStringList Drill::result() const
{
    const QJsonObject summary = record();
    QStringList lines;
    for (const char* name :
         {"status", "total", "read", "inserted", "updated", "unchanged", "deleted", "skipped", "rejected"})
        lines.append(name + (' ' + summary[name].toVariant().toString()));
    cli.run({"rejects", summary["id"].toString(), "--out", "rejects.csv"});
    return lines + leftovers() + contents() + QString(cli.read("rejects.csv")).split('\n');
}

// On a server the empty ledger stays, since other imports may be about to use it.
QStringList Drill::leftovers() const
{
    if (database.connection().kind == Connection::Kind::Sqlite)
        return database.rows("SELECT name FROM sqlite_master WHERE name LIKE '%rowferry%'");
    const bool isMysql = database.connection().kind == Connection::Kind::Mysql;
    const QStringList ledger = database.rows(isMysql ? "SHOW TABLES LIKE 'rowferry_ledger'"
                                                     : "SELECT 1 FROM pg_tables WHERE tablename = 'rowferry_ledger'");
    return ledger.isEmpty() ? ledger : database.rows("SELECT 'a row in the ledger' FROM rowferry_ledger");
}

QStringList undisturbedResult(Target target, const Scenario& scenario)
{
    const Drill drill(target, scenario);
    const Finished run = drill.import();
    if (run.exit != 3 || !drill.hasProgressed())
        qFatal("The undisturbed import should write some rows and reject others: %s", qPrintable(run.said()));
    return drill.result();
}

void addTargetRows(std::initializer_list<Target> targets)
{
    QTest::addColumn<Target>("target");
    for (const Target target : targets)
        QTest::newRow(nameOf(target)) << target;
}

} // namespace rowferry::test
