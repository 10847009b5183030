#pragma once

#include "tests/support/CommandLine.h"
#include "tests/support/TestDatabase.h"

namespace rowferry::test {

// The command line, a database with the table t, and in.csv with two good rows and a bad one.
struct Shop : CommandLine
{
    explicit Shop(Target target = Target::Sqlite)
        : database(target)
    {
        database.execute("CREATE TABLE t (id INTEGER PRIMARY KEY, name VARCHAR(20) NOT NULL, qty INTEGER)");
        write("in.csv", "id,name,qty\n1,ash,5\n2,elm,many\n3,yew,7\n");
    }

    // `line` is split at spaces. Unless it says otherwise, it goes into t.
    QStringList importCall(const QString& line) const
    {
        return QStringList{"import", "--db", database.url(), "--table", "t", "--json"} + QProcess::splitCommand(line);
    }
    Finished import(const QString& line) const { return run(importCall(line)); }
    Finished call(const QString& line) const { return run(QProcess::splitCommand(line)); }

    QString table() const { return database.rows("SELECT * FROM t ORDER BY id").join(' '); }

    void writeRows(const QString& name, int count) const
    {
        QByteArray text = "id,name\n";
        for (int id = 1; id <= count; ++id)
            text += QByteArray::number(id) + ",item\n";
        write(name, text);
    }

    TestDatabase database;
};

} // namespace rowferry::test
