#pragma once

#include <QStringList>

namespace rowferry::test {

// An import into the table t, with bad rows in its file, and how to see what it did.
struct Scenario
{
    QString schema;
    QString fileName = "in.csv"; // "-" for standard input.
    QByteArray content;
    QStringList options;
    QString contents; // Selects all that the import can change, in a fixed order and without generated ids.
    QString progress = "SELECT COUNT(*) FROM t WHERE n > 0"; // 0 until the import has committed something.
};

// The header, then records of which some are bad for Rowferry and some for the database.
QList<QStringList> notesTable(int recordCount);
QByteArray csvOf(const QList<QStringList>& table);

// Into a table with no key, where only the ledger can keep a row from going in twice.
Scenario insertScenario(int recordCount);

// With repeated keys, rows that exist already, and parents to look up or create.
Scenario upsertScenario(int recordCount);

} // namespace rowferry::test
